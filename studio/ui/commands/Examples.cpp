#include "ui/Words.h"
#include "ui/commands/Commands.h"

namespace pathscope {

void addExamples(Studio& studio)
{
    const auto add = [&studio](const QString& id, const QString& text, const QString& file,
                               const std::vector<std::string>& algorithms,
                               const OpenFlow::Sequel& then = {}) {
        std::vector<Recipe> recipes;
        recipes.reserve(algorithms.size());
        for (const std::string& algorithm : algorithms)
            recipes.push_back({.id = algorithm, .name = algorithm});
        studio.actions.add("example." + id, {text}, [=, &studio] {
            emit studio.notices.outdated();
            studio.opening.openSample(file, recipes, [=, &studio] {
                studio.scheduler.setLive(true);
                if (then)
                    then();
            });
        });
    };
    add("maze", Ui::tr("A &Maze"), "maze.maze", {"astar"});
    add("comparison", Ui::tr("A &Comparison of Four Algorithms"), "caves.map",
        {"dijkstra", "astar", "bidirectional-astar", "jps"},
        [&studio] { emit studio.panelWanted("runs"); });
    add("terrain", Ui::tr("A &Terrain with an Observer"), "terrain.pathscope", {"astar"},
        [&studio] {
            emit studio.panelWanted("terrain");
            emit studio.panelWanted("route");
        });
    add("faulty", Ui::tr("A &Faulty Algorithm to Debug"), "scattered.map", {"faulty-astar"},
        [&studio] {
            emit studio.panelWanted("checks");
            studio.notices.inform(Ui::tr("This A* promises the cheapest path and misses it. Click "
                                         "a fault below to see why."));
        });
}

} // namespace pathscope
