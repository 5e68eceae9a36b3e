// The window with several runs side by side, and each panel in turn beside the tree.
#include "benchmarks/Harness.h"
#include "benchmarks/StallMeter.h"
#include "grid/Agents.h"

namespace pathscope::testing {

namespace {

void visitPanels(WindowDriver& driver, StallMeter& meter)
{
    using enum PanelId;
    const std::pair<const char*, PanelId> panels[] = {
        {"tree", Tree},         {"inspector", Inspector},
        {"frontier", Frontier}, {"explanation", Explanation},
        {"runs", Runs},         {"checks", Checks},
        {"events", Events},     {"plots", Plots}};
    Playback& playback = driver.studio().playback;
    for (const auto& [name, panel] : panels) {
        meter.begin(name);
        driver.showPanel(panel);
        scrub(driver, 12);
        playback.play(Playback::Direction::Forward);
        QTest::qWait(400);
        playback.pause();
    }
}

/// Until all four are searched, checked and drawn.
double comparingSeconds(int side)
{
    WindowDriver driver;
    Problem problem = floodProblem(side);
    problem.start = {0, 0};
    problem.goal = {side - 1, side - 1};
    for (const Point corner : {*problem.start, *problem.goal})
        problem.map.tiles.set(corner, Tile::Floor);
    driver.show(problem);
    StallMeter meter;
    meter.begin("compare");
    const double seconds = secondsOf([&] {
        for (const QString id : {"dijkstra", "bfs", "bidirectional-astar"})
            driver.trigger("compare.with." + id);
    });
    if (driver.canvases().size() != 4)
        qFatal("the runs are not side by side");
    visitPanels(driver, meter);
    meter.report(fmt::format("The window's longest stall with four runs on {0}x{0}", side));
    return seconds;
}

/// Its tree grows for as long as a live search may take.
void benchConstraintTree()
{
    WindowDriver driver;
    const Map map = generated("random", 32).map;
    driver.show(withAgents(map, must(scatterAgents(map, 150, 1))));
    StallMeter meter;
    meter.begin("search");
    driver.chooseAlgorithm("cbs");
    visitPanels(driver, meter);
    meter.report(fmt::format("The same with a tree of {} nodes from cbs",
                             driver.track().run()->nodes().ownCount()));
}

} // namespace

void benchPanels()
{
    const double small = comparingSeconds(724);
    const double large = comparingSeconds(2290);
    atMost("Comparing four runs on ten times the cells", large / small, 20, versus(large, small));
    benchConstraintTree();
}

} // namespace pathscope::testing
