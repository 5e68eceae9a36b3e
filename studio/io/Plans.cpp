#include "io/Plans.h"

#include "formats/Scenario.h"
#include "io/Opening.h"
#include "io/Registry.h"

#include <filesystem>

namespace pathscope {

namespace {

Result<> openMapUnderPlan(OpenOptions options, OpenedPlan& opened, const Task& task)
{
    const std::string path = std::exchange(options.mapFile, {});
    if (options.map)
        opened.map = options.map->map;
    if (path.empty())
        return {};
    return openFile(path, options, task).map([&](const Opened& file) {
        opened.map = file.problem.map;
        opened.notes = file.notices;
    });
}

void adoptMapName(const std::string& mapFile, PlanFile& file)
{
    if (mapFile.empty())
        return;
    const std::string named = file.mapName.substr(file.mapName.find_last_of("/\\") + 1);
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

Result<OpenedPlan> openPlan(const std::string& path, const PlanOptions& options,
                            OpenOptions mapOptions, const Task& task)
{
    const auto detected = detectFormat(path);
    PATHSCOPE_TRY(detected);
    const PlanFormat* const format = PlanFormat::of(*detected);
    if (!format)
        return fail(Text::tr("this is no plan for many agents"), path);
    OpenedPlan opened;
    const std::string mapFile = mapOptions.mapFile;
    PATHSCOPE_TRY(openMapUnderPlan(std::move(mapOptions), opened, task));
    const Map* const map = opened.map ? &*opened.map : nullptr;

    auto file = inFile(path, format->readPlan(path, options, map, task));
    PATHSCOPE_TRY(file);
    if (!options.scenarioFile.empty()) {
        auto agents = readFirstAgents(options.scenarioFile, file->plan.agentCount(), map);
        PATHSCOPE_TRY(agents);
        file->agents = std::move(*agents);
    }
    adoptMapName(mapFile, *file);
    file->notes.insert(file->notes.begin(), opened.notes.begin(), opened.notes.end());
    return OpenedPlan{std::move(*file), std::move(opened.map)};
}

Result<std::vector<Agent>> readFirstAgents(const std::string& scenarioPath, int count,
                                           const Map* map)
{
    const auto scenario = LineReader::open(scenarioPath).and_then([](LineReader lines) {
        return readScenario(lines);
    });
    PATHSCOPE_TRY(scenario);
    std::vector<Agent> agents;
    for (const ScenarioRow& row : scenario->rows) {
        if (row.index >= count)
            break;
        if (map && row.mapSize != Point{map->width(), map->height()})
            return fail(
                Text::tr("the row is for a map of {0} x {1} cells, but its map has {2} x {3}",
                         row.mapSize.x, row.mapSize.y, map->width(), map->height()),
                scenarioPath, row.line);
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
    return fail(Text::tr("a plan is written by agent as .paths, or by time as .plan or .txt; "
                         "there are no pictures, videos or other files of plans yet"),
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
