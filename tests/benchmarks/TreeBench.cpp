#include "benchmarks/StallMeter.h"
#include "exporter/Export.h"
#include "render/TreePainter.h"
#include "support/WindowDriver.h"
#include "ui/tree/TreeView.h"

#include <QApplication>
#include <QWheelEvent>

namespace pathscope::testing {

namespace {

/// A flood of it has a million nodes.
constexpr int millionSide = 1056;

void benchTreeDrawing(const std::string& shape, const RunPointer& run)
{
    const Scene scene{.moment = Cursor(run).momentAt(EventLog::mostEvents)};
    SearchTree tree;
    const double layout = secondsOf([&] { tree = SearchTree(*scene.moment); }, 3);
    const std::string size =
        fmt::format("{} nodes on {} levels", tree.nodeCount(), tree.levelCount());
    observed("Laying out " + shape, fmt::format("{:.0f} ms", layout * 1000), size);

    const TreeViewport whole = TreeViewport::fitting(tree.wholeExtent(), {900, 800}, 1);
    double slowest = 0;
    for (TreeViewport view = whole; view.scale.y() < 0.99 * roomiestTreeScale.y();) {
        slowest = std::max(slowest, secondsOf([&] { renderTree(tree, scene, view); }, 3));
        view.zoom(2, view.pixelOf(tree, SearchTree::Index(tree.items().size() / 2)),
                  Qt::Horizontal | Qt::Vertical, whole);
    }
    atMost("Drawing it at the slowest zoom, against laying it out", slowest / layout, 0.5,
           versus(slowest, layout));
}

void benchTreeVideo(const std::string& work, const RunPointer& run)
{
    const auto secondsWith = [&](bool showsTree) {
        return secondsOf([&] {
            must(exportMedia({run}, {.duration = 10, .showsTree = showsTree},
                             scratch("tree.mp4").toStdString(), {}));
        });
    };
    const double with = secondsWith(true);
    const double without = secondsWith(false);
    atMost("A video with the tree against one without, " + work, with / without, 4,
           versus(with, without));
}

void benchTreeStalls()
{
    WindowDriver driver;
    driver.show(floodProblem(millionSide));
    driver.chooseAlgorithm("dijkstra");
    auto& view = driver.find<TreeView>("treeView");
    const QPoint middle(150, 150);
    StallMeter meter;

    meter.begin("open");
    driver.showPanel(PanelId::Tree);
    meter.begin("zoom");
    for (int notch = 0; notch < 60; ++notch) {
        QWheelEvent wheel(middle, middle, {}, {0, notch < 35 ? 120 : -120}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(&view, &wheel);
        QTest::qWait(16);
    }
    meter.begin("pan");
    QTest::mousePress(&view, Qt::LeftButton, {}, middle);
    for (int move = 0; move < 60; ++move) {
        QTest::mouseMove(&view, middle + QPoint(move, move));
        QTest::qWait(16);
    }
    QTest::mouseRelease(&view, Qt::LeftButton, {}, middle);
    meter.begin("fold");
    driver.trigger("tree.onlyBranch");
    driver.trigger("tree.unfoldAll");
    meter.begin("play");
    driver.trigger("tree.fit");
    driver.studio().playback.seekTo(800'000);
    driver.studio().playback.play(Playback::Direction::Forward);
    QTest::qWait(2500);
    driver.studio().playback.pause();
    meter.begin("discard");
    driver.show(floodProblem(16));
    meter.report("The window's longest stall with a tree of a million nodes");
}

} // namespace

void benchTree()
{
    const RunPointer flood = recordRun("dijkstra", floodProblem(millionSide));
    benchTreeDrawing("a bushy tree", flood);
    Problem maze = generated("backtracker", 1415);
    maze.goal.reset();
    benchTreeDrawing("a deep tree", recordRun("bfs", maze));
    benchTreeVideo("2,000 nodes", recordRun("astar", generated("prim", 65)));
    benchTreeVideo("a million nodes", flood);
    benchTreeStalls();
}

} // namespace pathscope::testing
