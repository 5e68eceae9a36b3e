#include "io/AgentProblems.h"

#include "formats/Scenario.h"
#include "grid/Agents.h"
#include "io/Plans.h"
#include "io/Registry.h"

namespace pathscope {

namespace {

Result<Opened> openMapOfRow(const std::string& scenarioPath, const ScenarioRow& row,
                            OpenOptions options, const Task& task)
{
    const std::string given = std::exchange(options.mapFile, {});
    Result<Opened> opened =
        fail(Text::tr("the map {0} is not beside the scenario", row.map), scenarioPath, row.line);
    if (options.map && row.checkFits(options.map->map))
        opened = Opened{{*options.map}};
    for (const std::string& path :
         given.empty() ? findScenarioMaps(scenarioPath, row.map) : Paths{given}) {
        const auto file = openFile(path, options, task);
        PATHSCOPE_TRY(file);
        const auto fits = row.checkFits(file->problem.map);
        if (fits)
            return Opened{{file->problem}, file->notices};
        opened = fail(fits.error().cause, scenarioPath, row.line);
    }
    return opened;
}

/// Its map, with the first rows as agents, or all if there are fewer.
Result<Opened> openScenarioRows(const std::string& path, int count, const OpenOptions& options,
                                const Task& task)
{
    const auto scenario = openScenario(path);
    PATHSCOPE_TRY(scenario);
    const std::vector<ScenarioRow>& rows = scenario->rows;
    if (rows.empty())
        return tl::unexpected(scenario->skipped.first);
    for (const ScenarioRow& row : rows) {
        if (row.index < count && row.map != rows.front().map)
            return fail(Text::tr("this row is for another map than the first"), path, row.line);
    }
    auto opened = openMapOfRow(path, rows.front(), options, task);
    PATHSCOPE_TRY(opened);
    const auto taken = int(std::min(std::size_t(count), rows.size() + scenario->skipped.count));
    auto agents = readFirstAgents(path, taken, &opened->problem.map);
    PATHSCOPE_TRY(agents);
    opened->problem.agents = std::move(*agents);
    return opened;
}

Result<std::vector<Agent>> chosenAgents(const Problem& problem, AgentChoice choice)
{
    if (choice.seed || !problem.hasAgents())
        return scatterAgents(problem.map, choice.count, choice.seed.value_or(1));
    if (choice.count > std::ssize(problem.agents))
        return fail(Text::tr("{0} agents are asked for, but it has {1}", choice.count,
                             problem.agents.size()));
    return std::vector(problem.agents.begin(), problem.agents.begin() + choice.count);
}

} // namespace

Result<Opened> openWithAgents(const std::string& path, AgentChoice choice,
                              const OpenOptions& options, const Task& task)
{
    const auto format = inFile(path, detectFormat(path));
    PATHSCOPE_TRY(format);
    auto opened = (*format)->holds(FileFormat::Content::Scenario)
                      ? openScenarioRows(path, choice.count, options, task)
                      : openWholeFile(path, options, task);
    PATHSCOPE_TRY(opened);
    auto agents = inFile(path, chosenAgents(opened->problem, choice));
    PATHSCOPE_TRY(agents);
    opened->problem = withAgents(opened->problem.map, std::move(*agents));
    // So that 8 moves are refused, rather than ignored.
    opened->problem.rules.diagonals = options.rules.diagonals.value_or(false);
    return opened;
}

} // namespace pathscope
