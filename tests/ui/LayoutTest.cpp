#include "support/WindowDriver.h"
#include "ui/panels/Panel.h"

#include <QApplication>
#include <QDockWidget>
#include <QSettings>
#include <QTabBar>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

double shareOfMap(WindowDriver& driver)
{
    const QSize map = driver.canvas().size();
    const QSize window = driver.window().size();
    return double(map.width() * map.height()) / (window.width() * window.height());
}

QVariantMap valuesOf(const QSettings& settings)
{
    QVariantMap values;
    for (const QString& key : settings.allKeys())
        values[key] = settings.value(key);
    return values;
}

void clickTab(WindowDriver& driver, const QString& title)
{
    for (QTabBar* bar : driver.window().findChildren<QTabBar*>()) {
        for (int tab = 0; bar->isVisible() && tab < bar->count(); ++tab) {
            if (bar->tabText(tab) == title)
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
        }
    }
    driver.settle();
}

int heightOnShow(WindowDriver& driver, const QString& panel)
{
    const QWidget& dock = *driver.find<Panel>(panel).parentWidget();
    return dock.isVisible() ? (dock.geometry() & driver.window().rect()).height() : 0;
}

} // namespace

class LayoutTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void theMapHasHalfOfASmallWindowAndShowsItsNumbers()
    {
        WindowDriver driver;
        driver.show({Map(12, 8), {}, Point{1, 1}, Point{10, 6}});
        QVERIFY(shareOfMap(driver) >= 0.5);
        QVERIFY(driver.find<Panel>("inspector").width() >= 320);
        const QImage numbered = driver.canvas().grab().toImage();
        driver.trigger("view.labels");
        QVERIFY(driver.canvas().grab().toImage() != numbered);
    }

    void tabsBelowTheMapFoldAndUnfoldAndAreRemembered()
    {
        QVariantMap saved;
        int height = 0;
        {
            WindowDriver driver;
            driver.settle();
            clickTab(driver, "Events");
            height = heightOnShow(driver, "events");
            QVERIFY(height > 140);
            clickTab(driver, "Plots");
            QCOMPARE(heightOnShow(driver, "plots"), height);
            clickTab(driver, "Plots");
            QVERIFY(shareOfMap(driver) >= 0.5);
            driver.press(Qt::Key_U, Qt::ControlModifier);
            QCOMPARE(heightOnShow(driver, "plots"), height);
            driver.window().close();
            QTRY_VERIFY(!driver.window().isVisible());
            saved = valuesOf(QSettings());
            saved.remove("window/geometry");
        }
        WindowDriver driver(saved);
        driver.settle();
        QCOMPARE(heightOnShow(driver, "plots"), height);
        driver.trigger("view.resetLayout");
        QVERIFY(shareOfMap(driver) >= 0.5);
    }

    void aLayoutFromAnEarlierReleaseGivesAUsableWindow()
    {
        WindowDriver driver(
            valuesOf({sourcePath("tests/ui/earlier-layout.conf"), QSettings::IniFormat}));
        driver.startUp();
        QVERIFY(shareOfMap(driver) >= 0.5);
        QVERIFY(driver.find<QDockWidget>("dock.terrain").isHidden());
        QVERIFY(heightOnShow(driver, "inspector") > 300);
        clickTab(driver, "Runs");
        QVERIFY(heightOnShow(driver, "runs") > 140);
    }

    void runsMakesRoomForEveryRun()
    {
        WindowDriver driver;
        driver.show(mazeOf("^..$"));
        for (const QString id : {"dijkstra", "bfs", "dfs", "greedy", "theta"})
            driver.trigger("compare.with." + id);
        const auto& table = driver.find<QTableView>("runs.table");
        QCOMPARE(table.model()->rowCount(), 6);
        QVERIFY(heightOnShow(driver, "runs") > table.height());
        QVERIFY(table.viewport()->rect().contains(table.visualRect(table.model()->index(5, 0))));
        QVERIFY(driver.find<QWidget>("curveKey").accessibleName().startsWith("Frontier size: "));
    }

    void aMazeHasNoControlsForTerrain()
    {
        WindowDriver driver;
        const auto offered = [&] {
            return int(!driver.find<QDockWidget>("dock.terrain").isHidden())
                   + std::ranges::count_if(
                       QStringList{"panel.terrain", "map.costs", "import.features", "layers"},
                       [&](const QString& id) { return driver.action(id).isVisible(); });
        };
        driver.startUp();
        QCOMPARE(offered(), 0);
        driver.trigger("example.terrain");
        driver.trigger("view.resetLayout");
        QCOMPARE(offered(), 5);
        driver.trigger("example.maze");
        QCOMPARE(offered(), 0);
    }

    void anErrorMovesNoMapAndGoesWithWhatMendsIt()
    {
        WindowDriver driver;
        const auto& notice = driver.find<QWidget>("notice");
        // The good file does not answer for the bad one.
        driver.open({scratch("missing.map"), sourcePath("resources/samples/maze.maze")});
        QVERIFY(notice.isVisible());
        const Viewport view = driver.canvas().viewport();
        driver.press(Qt::Key_Left);
        QVERIFY(notice.isVisible());
        driver.press(Qt::Key_B);
        driver.drag({{2, 2}});
        QVERIFY(!notice.isVisible());
        QVERIFY(driver.canvas().viewport() == view);
    }

    void placesWestAndSouthHaveNoMinusSign()
    {
        WindowDriver driver;
        Problem slope{Map(2, 2)};
        Georeference& place = slope.map.terrain.emplace(2, 2).georeference;
        place = {Georeference::Unit::Degrees, {1, 1}};
        place.transform = {{-123, 1, 0, -45, 0, -1}};
        driver.show(slope);
        driver.studio().view.hover(Point{0, 0});
        const QString text = driver.find<QLabel>("status.pointer").text();
        QVERIFY2(text.contains(QRegularExpression(" 45\\.50*° S, 122\\.50*° W")), qPrintable(text));
    }

    void anUntickedBoxShowsInTheDark()
    {
        const WindowDriver driver({{"theme", "dark"}});
        QMenu menu;
        menu.addAction(" ")->setCheckable(true);
        QCheckBox box;
        for (QWidget* widget : std::initializer_list<QWidget*>{&menu, &box}) {
            const QImage picture = widget->grab().toImage();
            int brightest = 0;
            for (int x = 0; x < picture.width(); ++x)
                brightest = std::max(brightest, qGray(picture.pixel(x, picture.height() / 2)));
            QVERIFY(brightest > 120);
        }
    }
};

QTEST_MAIN(LayoutTest)
#include "LayoutTest.moc"
