#include "support/WindowDriver.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QColorDialog>
#include <QComboBox>
#include <QDockWidget>
#include <QPushButton>
#include <QToolButton>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

constexpr Point inZone{3, 3};
constexpr Point onRoad{4, 7};

void showSketch(WindowDriver& driver)
{
    driver.show({Map(20, 12), {}, Point{0, 0}, Point{19, 0}});
    driver.studio().library.addPlugin(testPlugin("sketch"));
    waitUntil([&] { return driver.track().name() == "Sketch"; }, "the plugin");
    driver.settle();
}

bool isBare(WindowDriver& driver, Point cell)
{
    return driver.colourAt(cell) == driver.studio().view.style().theme->floor;
}

QPoint pixelAt(WindowDriver& driver, RealPoint point)
{
    return driver.canvas().viewport().centreOf(point).toPoint();
}

void chooseColour(WindowDriver& driver, const QString& layer, QColor colour)
{
    driver.onDialog([colour](QDialog& dialog) {
        dynamic_cast<QColorDialog&>(dialog).setCurrentColor(colour);
        dialog.accept();
    });
    driver.find<QToolButton>("layers.colour." + layer).click();
    driver.settle();
}

QMenu& openedHeatMenu(WindowDriver& driver)
{
    QMenu& menu = *driver.action("heat").menu();
    menu.popup({});
    menu.close();
    return menu;
}

} // namespace

class LayersTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void thePanelAndFieldsAreOfferedOnlyWithARunThatHasThem()
    {
        WindowDriver driver;
        const auto& dock = driver.find<QDockWidget>("dock.layers");
        driver.show(mazeOf("^..\n..$\n"));
        QVERIFY(dock.isHidden() && !driver.action("panel.layers").isVisible());
        QCOMPARE(std::ranges::count_if(openedHeatMenu(driver).actions(), &QAction::isVisible), 6);

        showSketch(driver);
        QVERIFY(!dock.isHidden() && driver.action("panel.layers").isVisible());
        QCOMPARE(openedHeatMenu(driver).actions().back()->text(), "depth");
        const QByteArray layout = driver.window().saveState();

        driver.chooseAlgorithm("astar");
        QVERIFY(dock.isHidden());
        QCOMPARE(std::ranges::count_if(openedHeatMenu(driver).actions(), &QAction::isVisible), 6);
        driver.window().restoreState(layout);
        driver.settle();
        QVERIFY(dock.isHidden());
    }

    void choicesOutlastANewSearchAndAreSavedAndExported()
    {
        const QString project = scratch("sketch.pathscope");
        {
            WindowDriver driver;
            showSketch(driver);
            driver.showPanel(PanelId::Layers);
            QVERIFY(!isBare(driver, inZone) && !isBare(driver, onRoad));
            driver.find<QCheckBox>("layers.show.roads").click();
            chooseColour(driver, "zones", Qt::green);
            openedHeatMenu(driver);
            driver.trigger("heat.depth");
            QVERIFY(!driver.action("heat.none").isChecked());

            const RunPointer before = driver.track().run();
            driver.press(Qt::Key_B);
            driver.drag({{10, 11}});
            QVERIFY(driver.track().run() != before && isBare(driver, onRoad));
            driver.answerFileDialog(project);
            driver.trigger("file.save");
        }
        WindowDriver driver;
        driver.open({project});
        QVERIFY(isBare(driver, onRoad));
        QVERIFY(qGreen(driver.colourAt(inZone)) > qRed(driver.colourAt(inZone)) + 30);
        QCOMPARE(driver.canvas().grab().toImage().pixel(pixelAt(driver, {8.25, 9.25})),
                 heatColour(1, themes().front()));

        driver.onDialog([&](QDialog& dialog) {
            driver.find<QComboBox>("format", &dialog).setCurrentText("PNG figure");
            driver.find<QPushButton>("copyCommand", &dialog).click();
            dialog.accept();
        });
        driver.answerFileDialog(scratch("window.png"));
        driver.trigger("export.figure");
        const QString command = QApplication::clipboard()->text();
        for (const char* option : {"--heat=depth", "--hide=layer:roads", "zones=#00ff00"})
            QVERIFY2(command.contains(option), qPrintable(command));
        const Finished repeated = shell("$P" + command.mid(9));
        QVERIFY2(repeated.status == 0, qPrintable(repeated.errors));
        QCOMPARE(QImage(scratch("sketch.png")), QImage(scratch("window.png")));
    }

    void aClickNearARealNodeChoosesItAndShowsItsShapes()
    {
        WindowDriver driver;
        showSketch(driver);
        driver.press(Qt::Key_V);
        constexpr Point inShapeOfRoot{18, 9};
        QVERIFY(isBare(driver, inShapeOfRoot));
        QTest::mouseClick(&driver.canvas(), Qt::LeftButton, {},
                          pixelAt(driver, {2.25, 9.25}) + QPoint(4, -4));
        driver.settle();
        const SearchState& state = driver.track().moment()->state;
        QCOMPARE(state.nodes().labelOf(driver.studio().view.inspectedNode(state)), "root");
        QVERIFY(!isBare(driver, inShapeOfRoot));

        QTest::mouseMove(&driver.canvas(), pixelAt(driver, {8.25, 9.25}));
        driver.settle();
        QCOMPARE(state.nodes().labelOf(driver.studio().view.inspectedNode(state)), "leaf");
        QVERIFY(isBare(driver, inShapeOfRoot));
    }
};

QTEST_MAIN(LayersTest)
#include "LayersTest.moc"
