// Each feature on a usual input and on one with ten times the cells. Linear work takes ten times
// as long; caches make up to twice that ordinary.
#include "analysis/Checks.h"
#include "analysis/Queries.h"
#include "benchmarks/Harness.h"
#include "exporter/Export.h"
#include "grid/Edits.h"
#include "grid/Patch.h"
#include "grid/Viewshed.h"
#include "grid/generators/Generators.h"
#include "io/Saving.h"
#include "render/SceneRenderer.h"

namespace pathscope::testing {

namespace {

using Times = std::vector<std::pair<std::string, double>>;

void timeFiles(Times& times, const Project& project, std::initializer_list<const char*> suffixes)
{
    for (const std::string suffix : suffixes) {
        const std::string path = scratch("scaling").toStdString() + suffix;
        times.emplace_back("write " + suffix, secondsOf([&] { must(saveData(project, path)); }));
        times.emplace_back("read " + suffix, secondsOf([&] { must(openWholeFile(path)); }));
    }
}

Times timeEverything(int side)
{
    Times times;
    const auto time = [&](const std::string& name, auto work) {
        times.emplace_back(name, secondsOf(work));
    };
    for (const Generator& generator : generators())
        time("generate " + std::string(generator.id),
             [&] { must(generate(generator.id, {side, side})); });

    const Problem maze = generated("random", side);
    const auto timeEdit = [&](const char* name, auto edit) {
        time(name, [&] {
            Problem edited = maze;
            edit(edited);
            Patch(edited, maze).swapWith(edited);
        });
    };
    timeEdit("fill", [&](Problem& problem) { floodFill(problem, maze.start.value(), Tile::Wall); });
    timeEdit("invert", invertWalls);
    timeEdit("resize", [&](Problem& problem) { reframe(problem, {-5, -5, side, side}); });

    RunPointer run;
    time("record", [&] { run = recordRun("dijkstra", maze); });
    time("check", [&] { must(checkRun(*run)); });
    time("plot series", [&] { SeriesBuilder(run).update(); });
    time("divergence", [&] { firstDivergence(*run, *run, {}); });
    time("heat map figure", [&] {
        must(renderFigure({run}, {.format = MediaFormat::Png, .style = {.heatMap = HeatMap::G}},
                          {}));
    });
    for (const MediaFormat format : {MediaFormat::Svg, MediaFormat::Pdf})
        time("figure " + std::string(mediaSuffixes[std::size_t(format)]), [&] {
            must(exportMedia({run}, {.format = format}, scratch("figure").toStdString(), {}));
        });
    timeFiles(times, {maze, {{run}}}, {".maze", ".map", ".pathscope"});
    const RunPointer shorter = longRun(side, side * side / 10.0);
    timeFiles(times, {shorter->problem(), {{shorter}}}, {".trace.json"});

    Problem land = generated("terrain", side);
    land.map.terrain.value().observers = {{{side / 2, side / 2}, 30}};
    time("viewshed", [&] { sightOf(land.map.terrain.value()); });
    time("terrain search", [&] { recordRun("astar", land); });
    const std::string heights = scratch("scaling.tif").toStdString();
    time("write .tif", [&] { must(formatWithId("heights").save({land}, heights, {})); });
    time("read .tif", [&] { must(openWholeFile(heights)); });
    timeFiles(times, {land}, {".mem"});
    return times;
}

} // namespace

void benchScaling()
{
    observed(
        "Start-up: solve a small maze",
        fmt::format(
            "{:.0f} ms",
            1000
                * secondsOf(
                    [] { runCommand({"solve", sourcePath("resources/samples/maze.maze")}); }, 9)),
        "");
    timeEverything(64); // Loads the modules and fonts.
    const Times small = timeEverything(701);
    const Times large = timeEverything(2217);
    for (std::size_t index = 0; index < small.size(); ++index)
        atMost("Ten times the cells: " + small[index].first,
               large[index].second / std::max(small[index].second, 0.002), 20,
               versus(large[index].second, small[index].second));
}

} // namespace pathscope::testing
