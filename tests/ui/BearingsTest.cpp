// What keeps a user from being misled about which run, node or moment is on show.
#include "support/WindowDriver.h"
#include "ui/tree/TreeView.h"
#include "ui/widgets/Plot.h"

#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

Problem openField()
{
    return {Map(12, 8), {}, Point{4, 4}, Point{11, 4}};
}

} // namespace

class BearingsTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void aRunKeepsItsColourInTheDifferenceWhicheverIsActive()
    {
        WindowDriver driver;
        driver.show(openField());
        driver.trigger("compare.with.dijkstra");
        driver.trigger("compare.difference");
        for (const int row : {0, 1, 0}) {
            driver.clickRow("runs.table", row);
            driver.settle();
            QCOMPARE(driver.colourAt({1, 4}), seriesColour(1).rgb());
        }
    }

    void aChosenNodeOutlastsOnlyARerunOfItsAlgorithm()
    {
        WindowDriver driver;
        driver.show(openField());
        driver.chooseAlgorithm("heading-astar");
        ViewState& view = driver.studio().view;
        const Node node = driver.track().run()->nodes().firstOwn() + 3;
        view.choose(node);
        driver.document().runs().choose(algorithmOf("heading-astar:turn=2"));
        driver.settle();
        QCOMPARE(view.chosenNode(), node);
        driver.chooseAlgorithm("rrt-star");
        QVERIFY(view.chosenNode() == noNode && !view.pinnedCell());

        const auto* const area = driver.find<QWidget>("search").findChild<QScrollArea*>();
        QVERIFY(driver.window().height() < 700 || area->verticalScrollBar()->maximum() == 0);
    }

    void theTimelineSaysWhenItStandsWithinAnIteration()
    {
        WindowDriver driver;
        driver.show(openField());
        const auto& counter = driver.find<QLabel>("counter");
        driver.studio().playback.seekTo(2);
        QVERIFY(counter.text().startsWith("Iteration 2 of"));
        driver.studio().playback.stepEvent(Playback::Direction::Forward);
        QVERIFY(counter.text().startsWith("Within iteration 3 of"));
        driver.studio().playback.stepEvent(Playback::Direction::Backward);
        QVERIFY(counter.text().startsWith("Iteration 2 of"));
    }

    void aTraceWithoutPlacesOpensAtOnceAndLeavesAllRoomToItsTree()
    {
        WindowDriver driver;
        driver.open({sourcePath("tests/fuzz/seeds/posthoc/puzzle.trace.yaml")});
        QVERIFY(driver.find<TreeView>("treeView").isVisible() && !driver.canvas().isVisible());
        driver.showPanel(PanelId::Route);
        QVERIFY(
            driver.find<Plot>("route-profile").findChild<QLabel*>()->text().contains("no route"));

        driver.show(mazeOf("^#.\n..$\n"));
        QVERIFY(driver.canvas().isVisible());
        QCOMPARE(driver.colourAt({1, 0}), driver.studio().view.style().theme->wall);
    }
};

QTEST_MAIN(BearingsTest)
#include "BearingsTest.moc"
