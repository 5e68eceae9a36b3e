#include "support/Searches.h"

#include "formats/Maze.h"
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
