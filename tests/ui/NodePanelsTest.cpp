#include "support/WindowDriver.h"
#include "ui/widgets/Plot.h"
#include "ui/widgets/Widgets.h"

#include <QLineEdit>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

void showRun(WindowDriver& driver, const QString& specification, const Problem& problem)
{
    driver.document().reset({problem, {{recordRun(specification, problem)}}});
    driver.settle();
}

void pick(WindowDriver& driver, const QString& box, const QString& text)
{
    auto& choice = driver.find<QComboBox>(box);
    const int index = choice.findText(text, Qt::MatchStartsWith);
    if (index < 0)
        qFatal("%s does not offer %s", qPrintable(box), qPrintable(text));
    choice.setCurrentIndex(index);
    driver.settle();
}

void type(WindowDriver& driver, const QString& line, const QString& text)
{
    driver.find<QLineEdit>(line).setText(text);
    driver.settle();
}

void seekTo(WindowDriver& driver, std::uint64_t iteration)
{
    driver.studio().playback.seekTo(iteration);
    driver.settle();
}

} // namespace

class NodePanelsTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void theOpenListIsInThePluginsOrderWithItsFields()
    {
        WindowDriver driver;
        showRun(driver, testPlugin("talkative"), mazeOf("....\n.^..\n...$"));
        driver.showPanel(PanelId::Frontier);
        seekTo(driver, 1);
        const QStringList rows = driver.tableText("openList");
        QCOMPARE(rows.size(), 4);
        QCOMPARE(rows.front(), "1,2 odd|1; -2|1|1|0|1|<b>left</b>");
        QCOMPARE(rows.back(), "1,0 odd|1; 0|1|1|0|1|<b>left</b>");

        driver.clickRow("openList", 3);
        driver.showPanel(PanelId::Inspector);
        const QString text = driver.find<QLabel>("inspector.cell").text();
        QVERIFY(text.contains("parent 1,1 even") && text.contains("key: 1; 0")
                && text.contains("column: 1"));
        QCOMPARE(driver.tableText("neighbours").front(), "1,0 odd|added|1|1|1");
        QCOMPARE(driver.tableText("history").front(), "1|column = 1|–");
    }

    void eventsAreFilteredByKindNodeAndField()
    {
        WindowDriver driver;
        showRun(driver, testPlugin("talkative"), mazeOf("^..$"));
        driver.showPanel(PanelId::Events);
        const auto rows = [&] { return driver.tableText("events.table"); };
        QCOMPARE(rows().size(), driver.track().run()->log().size());
        pick(driver, "events.kind", "expand");
        QCOMPARE(rows().size(), 4);
        type(driver, "events.node", "odd");
        QCOMPARE(rows().size(), 2);
        type(driver, "events.node", " 2, 0 ");
        QCOMPARE(rows().size(), 1);
        driver.clickRow("events.table", 0);
        QCOMPARE(driver.studio().playback.iteration(), 3U);
        QCOMPARE(driver.studio().view.pinnedCell(), (Point{2, 0}));

        type(driver, "events.node", "");
        pick(driver, "events.kind", "All");
        pick(driver, "events.field", "column");
        QCOMPARE(rows().size(), 4);
        type(driver, "events.value", "1");
        QCOMPARE(rows().size(), 3);
        pick(driver, "events.field", "side");
        pick(driver, "events.relation", "=");
        type(driver, "events.value", "right");
        QCOMPARE(rows().filter("|side = right").size(), 2);
        QCOMPARE(rows().size(), 2);
    }

    void aLongLogComesInPagesThatFollowTheClock()
    {
        WindowDriver driver;
        showRun(driver, "dijkstra", {Map(60, 60), {}, Point{0, 0}});
        driver.showPanel(PanelId::Events);
        const auto count = [&] { return driver.find<QLabel>("events.count").text().remove(','); };
        QCOMPARE(count(), "6001 to 7200 of 7200");
        driver.find<QPushButton>("events.earlier").click();
        driver.settle();
        QCOMPARE(count(), "4001 to 6000 of 7200");
        seekTo(driver, 5);
        QCOMPARE(count(), "1 to 2000 of 7200");
    }

    void playbackStopsAtAFieldAndAtANode()
    {
        WindowDriver driver;
        showRun(driver, "astar", mazeOf("^.....$"));
        driver.showPanel(PanelId::Breakpoints);
        QCOMPARE(driver.find<QComboBox>("breakpoint.type").count(), 6);
        showRun(driver, testPlugin("talkative"), mazeOf("^.....$"));
        pick(driver, "breakpoint.type", "When a field is at least");
        pick(driver, "breakpoint.field", "column");
        type(driver, "breakpoint.value", "5");
        driver.find<QPushButton>("breakpoint.add").click();
        pick(driver, "breakpoint.type", "At the node");
        type(driver, "breakpoint.node", "1,0 odd");
        driver.find<QPushButton>("breakpoint.add").click();

        Playback& playback = driver.studio().playback;
        playback.setSpeedIndex(8);
        const auto playToEvent = [&](Playback::Direction direction) {
            playback.play(direction);
            waitUntil([&] { return playback.direction() == Playback::Direction::Paused; },
                      "a stop");
            const Run& run = *driver.track().run();
            return run.nodes().nameOf(run.log()[playback.positionIn(driver.track()) - 1].node());
        };
        seekTo(driver, 3);
        QCOMPARE(playToEvent(Playback::Direction::Forward), "5,0 odd");
        QCOMPARE(playToEvent(Playback::Direction::Backward), "1,0 odd");
    }

    void costIsPlottedAgainstTimeAndFieldsAgainstIterations()
    {
        WindowDriver driver;
        showRun(driver, testPlugin("talkative"), mazeOf("^..$"));
        driver.showPanel(PanelId::Plots);
        const PlotData& plotted = driver.find<Plot>("plot").plotData();
        QCOMPARE(plotted.curves.at(0).y, (QList<double>{5, 3, 3}));
        QCOMPARE(plotted.curves.at(1).y, (QList<double>{5.0 / 3, 3}));
        pick(driver, "plot.measure", "column");
        QCOMPARE(plotted.curves.at(0).x, (QList<double>{1, 2, 3, 4}));
        QCOMPARE(plotted.curves.at(0).y, (QList<double>{0, 1, 2, 3}));
        driver.showPanel(PanelId::Runs);
        QVERIFY(driver.tableText("runs.table").front().endsWith("|5|1"));
    }

    void faultsAreFilteredByKindAndAClickZoomsToOne()
    {
        WindowDriver driver;
        const auto run =
            std::make_shared<Run>(Problem{Map(200, 200), {}, Point{150, 40}}, RunInfo());
        const auto at = [&](int x) { return run->nodes().geometry().cellAt({x, 40}); };
        must(run->log().append(std::array{Event(EventKind::Expand, at(150)),
                                          Event(EventKind::Generate, at(151), at(150), 5),
                                          Event(EventKind::Generate, at(190), at(150), 1)}));
        run->finish({.status = Status::Flooded});
        driver.document().reset({run->problem(), {{run}}});
        driver.showPanel(PanelId::Checks);
        const QStringList all = driver.tableText("faults");
        pick(driver, "faults.kind", "illegal-move");
        QCOMPARE(driver.tableText("faults"), all.filter("|illegal-move|"));
        QVERIFY(all.size() > driver.tableText("faults").size());
        driver.clickRow("faults", 0);
        const Point cell = {190, 40};
        QVERIFY(driver.canvas().viewport().scale >= 40);
        QVERIFY((driver.pixelOf(cell) - driver.canvas().rect().center()).manhattanLength() < 8);
    }
};

QTEST_MAIN(NodePanelsTest)
#include "NodePanelsTest.moc"
