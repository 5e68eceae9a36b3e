#include "support/Searches.h"

#include "formats/Maze.h"
#include "formats/Scenario.h"
#include "grid/generators/Random.h"
#include "solvers/Solver.h"

namespace pathscope::testing {

Problem mazeOf(std::string_view text)
{
    LineReader lines = LineReader::ofText(text, "maze");
    return must(readMaze(lines));
}

Problem openProblem(const QString& path)
{
    return must(openWholeFile(path.toStdString())).problem;
}

std::vector<Problem> sampleOfScenario(const QString& path, int count, double dearest, int seed)
{
    LineReader lines = must(LineReader::open(path.toStdString()));
    std::vector<ScenarioRow> rows = must(readScenario(lines)).rows;
    std::erase_if(rows, [&](const ScenarioRow& row) { return row.cost > dearest; });
    Random(seed).shuffle(rows);
    const std::string mapPath = findScenarioMaps(path.toStdString(), rows.at(0).map).at(0);
    const Map map = openProblem(QString::fromStdString(mapPath)).map;
    std::vector<Problem> problems(count);
    for (int index = 0; index < count; ++index)
        problems[index] = {map, {.diagonals = true}, rows.at(index).start, rows.at(index).goal};
    return problems;
}

Algorithm algorithmOf(const QString& specification)
{
    static QHash<QString, Algorithm> known;
    if (!known.contains(specification))
        known[specification] = must(findAlgorithm(specification.toStdString()));
    return known[specification];
}

std::vector<CatalogueEntry> pathPlugins()
{
    std::vector<CatalogueEntry> entries = scanPlugins();
    std::erase_if(entries,
                  [](const CatalogueEntry& entry) { return must(entry.algorithm).needsAgents(); });
    return entries;
}

QString quickly(const std::string& id)
{
    return QString::fromStdString(id == "rrt-star" ? id + ":samples=50" : id);
}

Outcome solveUnrecorded(const Algorithm& algorithm, const Problem& problem, const Limits& limits)
{
    std::string printed;
    return solve(algorithm, problem, limits, {}, printed);
}

RunPointer recordOnce(const Algorithm& algorithm, const Problem& problem)
{
    const auto run = makeRun(algorithm, problem);
    run->finish(makeSolver(algorithm, problem, {}, {})
                    ->search(problem.start.value(), problem.goal, run.get()));
    return run;
}

RunPointer recordRun(const QString& specification, const Problem& problem, const Limits& limits)
{
    const Algorithm algorithm = algorithmOf(specification);
    must(checkSearchable(algorithm, problem));
    const auto run = makeRun(algorithm, problem);
    record(algorithm, *run, limits, {});
    return run;
}

} // namespace pathscope::testing
