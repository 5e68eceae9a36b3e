#include "platform/Installation.h"
#include "ui/Words.h"
#include "ui/commands/Commands.h"
#include "ui/commands/Loading.h"

namespace pathscope {

void addExamples(Studio& studio)
{
    const auto choose = [&studio](const char* id) {
        studio.library.find(id).map(
            [&](const Algorithm& algorithm) { studio.document.chooseAlgorithm(algorithm); });
    };
    const auto add = [&studio](const QString& id, const QString& text, const QString& file,
                               const Sequel& then) {
        studio.actions.add("example." + id, {text}, [=, &studio] {
            emit studio.openingBegan();
            whenSafeToDiscard(studio, [=, &studio] { loadSample(studio, file, then); });
        });
    };
    add("maze", Ui::tr("A &Maze"), "maze.maze", [=] { choose("astar"); });
    add("comparison", Ui::tr("A &Comparison of Four Algorithms"), "caves.map", [=, &studio] {
        choose("dijkstra");
        for (const char* id : {"astar", "bidirectional-astar", "jps"})
            studio.library.find(id).map(
                [&](const Algorithm& algorithm) { studio.document.compareWith(algorithm); });
        emit studio.panelWanted("runs");
    });
    add("terrain", Ui::tr("A &Terrain with an Observer"), "terrain.pathscope", [=, &studio] {
        choose("astar");
        emit studio.panelWanted("terrain");
        emit studio.panelWanted("route");
    });
    add("faulty", Ui::tr("A &Faulty Algorithm to Debug"), "scattered.map", [&studio] {
        const std::string plugin =
            installedPath("lib/pathscope/examples/faulty-astar").append(librarySuffix);
        studio.activities.start(
            Ui::tr("Opening %1").arg("faulty-astar"),
            [plugin](const Task& task) { return describePlugin(plugin, task); },
            [&studio](const Result<Algorithm>& algorithm) {
                studio.document.chooseAlgorithm(*algorithm);
                emit studio.panelWanted("checks");
                studio.inform(Ui::tr("This A* promises the cheapest path and misses it. Click a "
                                     "fault below to see why."));
            });
    });
}

} // namespace pathscope
