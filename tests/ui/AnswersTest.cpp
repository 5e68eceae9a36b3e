#include "support/WindowDriver.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QTableView>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

/// In cells of 0.001 degrees. It climbs 2 m a cell to the east, and has no data at 20,5.
Problem ramp()
{
    Problem problem{Map(140, 130), {true, true}, Point{101, 115}, Point{138, 115}};
    Terrain& terrain = problem.map.terrain.emplace(140, 130);
    terrain.georeference = {
        Georeference::Unit::Degrees, {0.001, 0.001}, {{1, 0.001, 0, 42, 0, -0.001}}, "WGS84"};
    problem.map.area().forEach([&](Point cell) { terrain.heights.set(cell, float(2 * cell.x)); });
    Area{18, 3, 23, 8}.forEach([&](Point cell) { terrain.heights.set(cell, NAN); });
    return problem;
}

QString summaryText(WindowDriver& driver)
{
    QStringList texts;
    for (const QLabel* label : driver.find<QWidget>("route.summary").findChildren<QLabel*>())
        texts << label->text();
    return texts.join('|');
}

QString remarkOf(WindowDriver& driver)
{
    return driver.find<QLabel>("status.remark").text();
}

} // namespace

class AnswersTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void theRoutePanelShowsWhatAppliesToTheMap()
    {
        WindowDriver driver;
        driver.show(mazeOf("^..\n..$"));
        driver.showPanel(PanelId::Route);
        QCOMPARE(summaryText(driver), "Length|3|Steps|3|Cost|3");
        driver.show(ramp());
        QVERIFY2(summaryText(driver).contains("Ascent|74 m|Descent|0 m|Steepest step|1.4°|Cost|"),
                 qPrintable(summaryText(driver)));
        driver.show(mazeOf("^#$"));
        QVERIFY(!driver.find<QWidget>("route.summary").isVisible());
    }

    void aLongWalkIsGivenInHoursAndKilometres()
    {
        // 12 km on the level take 12,000 x 0.6 x exp(0.175) = 8,577 s.
        Problem walk{Map(13, 1), {}, Point{0, 0}, Point{12, 0}};
        Terrain& terrain =
            walk.map.terrain.emplace(13, 1,
                                     TerrainSettings{readyProfile("tobler").value(),
                                                     {Georeference::Unit::Metres, {1000, 1000}}});
        terrain.cover.set({5, 0}, terrain.profile.coverOfTag("grass").value());
        WindowDriver driver;
        driver.show(walk);
        driver.showPanel(PanelId::Route);
        QCOMPARE(driver.find<QLabel>("result.headline").text(), "Solved, 2 h 23 min on the way");
        for (const char* figure :
             {"Length|12.00 km", "Time|2 h 23 min", "Slope|22 min 57 s", "Grass|1.00 km"})
            QVERIFY2(summaryText(driver).contains(figure), qPrintable(summaryText(driver)));
    }

    void exportDataOffersTheRouteFirstAndThenTheLastChoice()
    {
        WindowDriver driver;
        driver.show(ramp());
        const auto firstOffer = [&] {
            QString offer;
            driver.onDialog([&](QDialog& dialog) {
                offer = driver.find<QComboBox>("fileTypeCombo", &dialog).currentText();
                dialog.reject();
            });
            driver.trigger("export.data");
            return offer;
        };
        QCOMPARE(firstOffer(), "Route as GeoJSON (*.geojson)");
        driver.answerFileDialog(scratch("walk.gpx"));
        driver.trigger("export.data");
        QCOMPARE(firstOffer(), "Route as GPX (*.gpx)");
        driver.show(mazeOf("^.$"));
        QVERIFY(firstOffer().startsWith("Text maze"));
    }

    void aLongMessageLeavesTheParametersInView()
    {
        Problem walled = ramp();
        Area{120, 0, 121, 130}.forEach([&](Point cell) { walled.map.tiles.set(cell, Tile::Wall); });
        WindowDriver driver;
        driver.show(walled);
        QVERIFY(driver.find<QLabel>("result.notes").isVisible());
        QTRY_COMPARE(driver.find<QWidget>("search")
                         .findChild<QScrollArea*>()
                         ->verticalScrollBar()
                         ->maximum(),
                     0);
    }

    void theFirstWindowLeavesRoomForItsTitleBar()
    {
        QSettings().remove("window");
        const MainWindow window;
        QVERIFY(window.height() + 40 <= window.screen()->availableSize().height());
    }

    void typedPlacesAreCheckedAndAreOneUndoStep()
    {
        WindowDriver driver;
        driver.show(ramp());
        bool refusedTheVoid = false;
        driver.onDialog([&](QDialog& dialog) {
            const auto type = [&](const char* name, const QString& text) {
                driver.find<QLineEdit>(name, &dialog).setText(text);
            };
            QPushButton* const place =
                dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
            type("places.start", "41.9945, 1.0205");
            refusedTheVoid = !place->isEnabled()
                             && driver.find<QLabel>("places.start.verdict", &dialog).text()
                                    == "The start 20,5 is on a cell with no data";
            type("places.start", "41.9895, 1.0025");
            type("places.observer", "1.0505°E 41.9595°N");
            place->isEnabled() ? place->click() : dialog.reject();
        });
        driver.trigger("map.places");
        QVERIFY(refusedTheVoid);
        QVERIFY(driver.problem().start == Point(2, 10) && driver.problem().goal == ramp().goal);
        QVERIFY(driver.problem().map.terrain.value().observers.at(0).cell == Point(50, 40));
        driver.trigger("edit.undo");
        QVERIFY(driver.problem().start == ramp().start && !driver.window().isWindowModified());
    }

    void aMazeIsOfferedOnlyCells()
    {
        WindowDriver driver;
        driver.show(mazeOf("^..\n..$"));
        bool isPlain = false;
        driver.onDialog([&](QDialog& dialog) {
            isPlain =
                !dialog.findChild<QComboBox*>() && !dialog.findChild<QWidget*>("places.observer");
            driver.find<QLineEdit>("places.goal", &dialog).setText("2, 0");
            dialog.accept();
        });
        driver.trigger("map.places");
        QVERIFY(isPlain && driver.problem().goal == Point(2, 0));
    }

    void theStatusBarGivesARobotItsMetresAndNoHeight()
    {
        Problem room{Map(4, 4)};
        room.map.terrain.emplace(4, 4).georeference = {
            Georeference::Unit::Metres, {0.05, 0.05}, {{-2, 0.05, 0, -0.5, 0, -0.05}}};
        WindowDriver driver;
        driver.show(room);
        driver.studio().view.hover(Point{0, 0});
        QCOMPARE(driver.find<QLabel>("status.pointer").text(), "0,0   ·   x -1.975, y -0.525");
    }

    void aToolThatCannotActSaysWhy_data()
    {
        QTest::addColumn<Qt::Key>("key");
        QTest::addColumn<QPoint>("cell");
        QTest::addColumn<QString>("remark");
        QTest::newRow("start") << Qt::Key_S << QPoint(60, 60) << "start 60,60 is on a wall";
        QTest::newRow("observer") << Qt::Key_O << QPoint(20, 5) << "is on a cell with no data";
        QTest::newRow("sculpt") << Qt::Key_U << QPoint(20, 5) << "no height to change";
        QTest::newRow("sculpt outside") << Qt::Key_U << QPoint(-2, 50) << "off the map";
        QTest::newRow("road outside") << Qt::Key_P << QPoint(-2, 50) << "off the map";
        QTest::newRow("brush") << Qt::Key_B << QPoint(101, 115) << "No wall goes on the start";
        QTest::newRow("rectangle") << Qt::Key_R << QPoint(138, 115) << "No wall goes on the goal";
        QTest::newRow("eraser") << Qt::Key_E << QPoint(20, 5) << "nothing makes it passable";
        QTest::newRow("fill") << Qt::Key_F << QPoint(60, 60) << "wall already";
    }

    void aToolThatCannotActSaysWhy()
    {
        QFETCH(const Qt::Key, key);
        QFETCH(const QPoint, cell);
        QFETCH(const QString, remark);
        Problem problem = ramp();
        problem.map.tiles.set({60, 60}, Tile::Wall);
        WindowDriver driver;
        driver.show(problem);
        driver.press(key);
        const QRect canvas(driver.canvas().mapToGlobal(QPoint()), driver.canvas().size());
        driver.drag({{cell.x(), cell.y()}});
        QVERIFY2(remarkOf(driver).contains(remark), qPrintable(remarkOf(driver)));
        QVERIFY(!driver.window().isWindowModified());
        QCOMPARE(QRect(driver.canvas().mapToGlobal(QPoint()), driver.canvas().size()), canvas);
        driver.press(Qt::Key_B);
        driver.drag({{80, 30}});
        QCOMPARE(remarkOf(driver), "");
    }

    void drawingOnAKeptRunSaysWhereTheEditWent()
    {
        WindowDriver driver;
        driver.show(mazeOf("^...\n....\n...$"));
        driver.trigger("compare.keep");
        RunList& runs = driver.document().runs();
        for (const Track* track : runs.all())
            runs.setShown(track->id(), true);
        driver.press(Qt::Key_B);
        QCOMPARE(driver.canvases().size(), 2);
        for (int pane = 0; pane < 2; ++pane) {
            Canvas* const canvas = driver.canvases()[pane];
            QTest::mouseClick(canvas, Qt::LeftButton, {},
                              canvas->viewport().centreOf(Point{1 + pane, 1}).toPoint());
            driver.settle();
            QCOMPARE(remarkOf(driver).endsWith("the edit goes to the pane of A*."),
                     !runs.shown()[pane]->isLive());
        }
    }

    void theInspectorExplainsTheLastIterationAndFitsItsDock()
    {
        WindowDriver driver;
        driver.show(ramp());
        driver.showPanel(PanelId::Inspector);
        QVERIFY(driver.find<QLabel>("inspector.event").text().endsWith("the search stops."));
        QCOMPARE(driver.tableText("neighbours").filter("|unused|").size(), 8);
        driver.trigger("play.previous");
        QVERIFY(!driver.find<QLabel>("inspector.event").text().contains("stops"));
        const auto& table = driver.find<QTableView>("neighbours");
        QVERIFY(table.model()->index(0, 1).data(Qt::ToolTipRole).toString().contains(": "));
        QCOMPARE(table.horizontalScrollBar()->maximum(), 0);
    }
};

QTEST_MAIN(AnswersTest)
#include "AnswersTest.moc"
