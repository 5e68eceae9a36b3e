#include "io/Plans.h"

#include "base/Strings.h"
#include "formats/Scenario.h"
#include "grid/Agents.h"
#include "io/Opening.h"
#include "io/Registry.h"

#include <filesystem>

namespace pathscope {

namespace {

Result<> openMapUnderPlan(const std::string& path, OpenOptions options, OpenedPlan& opened,
                          const Task& task)
{
    options.mapFile.clear();
    options.map.reset();
    options.plan = {};
    return openFile(path, options, task).map([&](const Opened& file) {
        opened.map = file.problem.map;
        std::ranges::copy(file.notices, std::back_inserter(opened.notes));
    });
}

/// Empty if there is none.
std::string firstMapAmong(const Paths& paths)
{
    const auto found = std::ranges::find_if(paths, [](const std::string& path) {
        const auto format = detectFormat(path);
        return format && (*format)->holds(FileFormat::Content::Map);
    });
    return found == paths.end() ? std::string() : *found;
}

/// A plan that says nothing of its goals is taken to be for these, if it has just their starts.
bool beginsAtStartsOf(const Plan& plan, const std::vector<Agent>& agents)
{
    return !plan.isLifelong()
           && std::ranges::equal(plan.paths, agents, {}, &AgentPath::start, &Agent::start);
}

void adoptMapName(const std::string& mapFile, PlanFile& file)
{
    if (mapFile.empty())
        return;
    const std::string named = foreignFileNameOf(file.mapName);
    file.mapName = fileNameOf(mapFile);
    if (!named.empty()
        && std::filesystem::path(named).stem() != std::filesystem::path(mapFile).stem())
        file.notes.push_back(Text::tr("the plan is for {0}, but {1} is used", named, file.mapName));
}

} // namespace

bool isPlanFile(const std::string& path)
{
    return PlanFormat::of(detectFormat(path).value_or(nullptr)) != nullptr;
}

Result<OpenedPlan> openPlan(const std::string& path, const OpenOptions& options, const Task& task)
{
    const auto detected = detectFormat(path);
    PATHSCOPE_TRY(detected);
    const PlanFormat* const format = PlanFormat::of(*detected);
    if (!format)
        return fail(Text::tr("this is no plan for many agents"), path);
    const std::string& scenario = options.plan.scenarioFile;
    OpenedPlan opened;
    std::string mapFile = options.mapFile;
    if (mapFile.empty() && options.map)
        opened.map = options.map->map;
    else if (mapFile.empty() && !scenario.empty())
        mapFile = firstMapAmong(formatWithId("scenario").companionsOf(scenario, {}));
    if (!mapFile.empty())
        PATHSCOPE_TRY(openMapUnderPlan(mapFile, options, opened, task));

    auto file = inFile(
        path, format->readPlan(path, options.plan, opened.map ? &*opened.map : nullptr, task));
    PATHSCOPE_TRY(file);
    if (!opened.map && !file->mapName.empty()) {
        mapFile = firstMapAmong(findScenarioMaps(path, file->mapName));
        if (!mapFile.empty())
            PATHSCOPE_TRY(openMapUnderPlan(mapFile, options, opened, task));
    }
    if (!scenario.empty()) {
        auto agents =
            readFirstAgents(scenario, file->plan.agentCount(), opened.map ? &*opened.map : nullptr);
        PATHSCOPE_TRY(agents);
        file->agents = std::move(*agents);
    } else if (file->agents.empty() && options.map
               && beginsAtStartsOf(file->plan, options.map->agents)) {
        file->agents = options.map->agents;
    }
    adoptMapName(mapFile, *file);
    file->notes.insert(file->notes.begin(), opened.notes.begin(), opened.notes.end());
    return OpenedPlan{std::move(*file), std::move(opened.map)};
}

Result<Opened> PlanFormat::open(const std::string& path, const OpenOptions& options,
                                const Task& task) const
{
    auto file = openPlan(path, options, task);
    PATHSCOPE_TRY(file);
    if (!file->map)
        return fail(file->mapName.empty()
                        ? Text::tr("a plan needs its map, and this one names none")
                        : Text::tr("a plan needs its map, and {0} is not beside it",
                                   excerpt(file->mapName)));
    Outcome outcome;
    if (file->agents.empty() && !file->plan.isLifelong())
        outcome.notices.push_back(
            Text::tr("without a scenario, the ends of its paths count as starts and goals"));
    const Problem problem =
        withAgents(*file->map, file->agents.empty() ? file->plan.ends() : file->agents);
    outcome.endWithPlan(std::move(file->plan), problem.map, problem.agents);
    const auto run = std::make_shared<Run>(
        problem, RunInfo{.origin = RunInfo::Origin::File, .name = fileNameOf(path)});
    run->finish(std::move(outcome));
    return Opened{{problem, {{run}}}, file->notes};
}

Result<std::vector<Agent>> readFirstAgents(const std::string& scenarioPath, int count,
                                           const Map* map)
{
    const auto scenario = openScenario(scenarioPath);
    PATHSCOPE_TRY(scenario);
    std::vector<Agent> agents;
    for (const ScenarioRow& row : scenario->rows) {
        if (row.index >= count)
            break;
        if (const auto fits = map ? row.checkFits(*map) : Result<>(); !fits)
            return fail(fits.error().cause, scenarioPath, row.line);
        agents.push_back({row.start, row.goal});
    }
    if (std::ssize(agents) == count)
        return agents;
    // To skip a row would give each later agent another's ends.
    if (scenario->skipped.count > 0)
        return tl::unexpected(scenario->skipped.first);
    return fail(
        Text::tr("the plan has {0} agents, but this scenario has {1} rows", count, agents.size()),
        scenarioPath);
}

Result<const PlanFormat*> planFormatToWrite(const std::string& path)
{
    if (const auto* const format = PlanFormat::of(formatToWrite(path, &formatWithId("by-time"))))
        return format;
    return fail(Text::tr("a plan is written by agent as .paths, or by time as .plan or .txt"),
                path);
}

Result<std::vector<std::string>> savePlan(const PlanFile& file, const std::string& path,
                                          const Task& task)
{
    return planFormatToWrite(path).and_then([&](const PlanFormat* format) {
        return writeFile(path,
                         [&](const ByteSink& sink) { return format->writePlan(file, sink, task); })
            .map([&] { return format->lossesOf(file); });
    });
}

} // namespace pathscope
