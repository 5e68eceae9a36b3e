#include "bench/AgentCounts.h"
#include "bench/PlotJson.h"
#include "bench/TypedObject.h"
#include "formats/Files.h"
#include "io/OpenOptionsJson.h"

#include <filesystem>
#include <set>

namespace pathscope {

namespace {

namespace fs = std::filesystem;

Result<Entrant> entrantFrom(const Json& json)
{
    if (json.is_string())
        return Entrant{json};
    TypedObject object(json);
    Entrant entrant;
    std::string command;
    object.read("algorithm", entrant.text);
    object.read("program", command);
    object.read("label", entrant.labels);
    PATHSCOPE_TRY(object.finish());
    if (entrant.text.empty() == command.empty())
        return fail(Text::tr("each of the algorithms needs either \"algorithm\" or \"program\""));
    return command.empty() ? entrant : Entrant{command, true, entrant.labels};
}

void readAgentCounts(TypedObject& object, std::vector<int>& counts)
{
    std::vector<std::string> items;
    for (const Json& item : object.takeList("agents"))
        items.push_back(item.is_string() ? item.get<std::string>() : writeJson(item));
    if (!items.empty())
        object.complain(parseAgentCounts(joined(items, ",")).map([&](std::vector<int> given) {
            counts = std::move(given);
        }));
}

void readSetup(TypedObject& object, BenchSetup& setup)
{
    object.read("scenarios", setup.scenarios);
    object.read("map", setup.mapFile);
    object.read("random", setup.randomQueries, 0);
    object.read("seed", setup.seed, 0);
    object.read("sample", setup.sample, 0);
    readAgentCounts(object, setup.agentCounts);
    const Json moves = object.take("moves");
    if (object.check("moves", moves, moves == 4 || moves == 8, "4, 8"))
        setup.diagonals = moves == 8;
    double sensor = -1;
    object.read("sensor", sensor, 0);
    if (sensor >= 0)
        setup.sensor = sensor;
    if (const Json opening = object.take("opening"); !opening.is_null())
        object.complain(typedOpenOptionsFromJson(opening).map(
            [&](const OpenOptions& given) { setup.opening = given; }));
}

void readOptions(TypedObject& object, BenchOptions& options)
{
    object.read("repeat", options.repeat, 1, BenchOptions::mostRepeats);
    object.read("count-events", options.countsEvents);
    object.read("give-up", options.givesUp);
    object.read("time-limit", options.limits.seconds, 1e-6);
    std::size_t megabytes = 0;
    object.read("memory-limit", megabytes, 1);
    options.limits.memoryBytes = megabytes > 0 ? megabytes << 20 : options.limits.memoryBytes;
    object.read("jobs", options.jobs, 1, BenchOptions::mostJobs);
}

void readReport(TypedObject& object, Report& report)
{
    std::string grouping;
    object.read("group-by", grouping);
    if (!grouping.empty())
        object.complain(
            groupingOfId(grouping).map([&](Grouping chosen) { report.grouping = chosen; }));
    object.read("pool", report.pooled);
    object.read("columns", report.columns);
    object.read("tables", report.tables);
    for (const Json& entry : object.takeList("plots"))
        object.complain(plotFromJson(entry).map(
            [&](const Report::Plot& plot) { report.plots.push_back(plot); }));
}

Result<Experiment> experimentFrom(const Json& json)
{
    TypedObject object(json);
    Experiment experiment;
    readSetup(object, experiment.setup);
    for (const Json& entry : object.takeList("algorithms"))
        object.complain(entrantFrom(entry).map(
            [&](const Entrant& entrant) { experiment.entrants.push_back(entrant); }));
    object.read("set", experiment.assignments);
    object.read("interpreter", experiment.interpreter);
    readOptions(object, experiment.options);
    object.read("csv", experiment.csvPath);
    readReport(object, experiment.report);
    return object.finish().map([&] { return experiment; });
}

Json jsonOfEntrant(const Entrant& entrant)
{
    if (!entrant.isProgram && entrant.labels.empty())
        return entrant.text;
    Json json{{entrant.isProgram ? "program" : "algorithm", entrant.text}};
    if (!entrant.labels.empty())
        json["label"] = entrant.labels.size() == 1 ? Json(entrant.labels[0]) : Json(entrant.labels);
    return json;
}

Json jsonOfExperiment(const Experiment& experiment)
{
    const auto& [setup, entrants, assignments, interpreter, options, csvPath, report] = experiment;
    Json algorithms = Json::array();
    std::ranges::transform(entrants, std::back_inserter(algorithms), jsonOfEntrant);
    Json plots = Json::array();
    for (const Report::Plot& plot : report.plots)
        plots.push_back(toJson(plot));
    return {{"scenarios", setup.scenarios},
            {"map", setup.mapFile},
            {"random", setup.randomQueries},
            {"seed", setup.seed},
            {"sample", setup.sample},
            {"agents", agentCountsText(setup.agentCounts)},
            {"moves", setup.diagonals ? Json(*setup.diagonals ? 8 : 4) : Json()},
            {"sensor", setup.sensor ? Json(std::min<double>(*setup.sensor, INT32_MAX)) : Json()},
            {"opening", toJson(setup.opening)},
            {"algorithms", algorithms},
            {"set", assignments},
            {"interpreter", interpreter},
            {"repeat", options.repeat},
            {"count-events", options.countsEvents},
            {"give-up", options.givesUp},
            {"time-limit", std::min<double>(options.limits.seconds, INT32_MAX)},
            {"memory-limit", options.limits.memoryBytes >> 20},
            {"jobs", options.jobs},
            {"csv", csvPath},
            {"group-by", report.grouping ? groupingIds[std::size_t(*report.grouping)] : ""},
            {"pool", report.pooled},
            {"columns", report.columns},
            {"tables", report.tables},
            {"plots", plots}};
}

Result<Experiment> experimentOf(const BenchRecord& record)
{
    std::set<std::string> sweeps;
    for (const BenchPart& part : record.parts)
        sweeps.insert(part.sweep);
    if (sweeps.size() != 1)
        return fail(Text::tr("these results were joined from benchmarks of different queries"));
    Experiment experiment{.setup = record.parts[0].setup, .options = record.parts[0].options};
    experiment.setup.shard = experiment.setup.shardCount = 1;
    for (const BenchRecord::Entry& entry : record.algorithms) {
        if (entry.entrant.text.empty())
            return fail(Text::tr("these results do not say where {0} came from", entry.label));
        experiment.entrants.push_back(entry.entrant);
        experiment.interpreter =
            entry.interpreter.empty() ? experiment.interpreter : entry.interpreter;
    }
    return experiment;
}

} // namespace

Result<Experiment> openExperiment(const std::string& path)
{
    if (hasSuffix(path, ".json")) {
        if (const auto record = BenchRecord::openBeside(path.substr(0, path.size() - 5)))
            return inFile(path, experimentOf(*record));
    }
    const fs::path folder = fs::path(absolutePathOf(path)).parent_path();
    const auto anchored = [&](const std::string& own) { return absolutePathOf(folder / own); };
    return inFile(path, readWholeText(path, 1 << 20).and_then([](const std::string& text) {
               return readJson(text, [&](const Json& json) {
                   return TypedObject::checkKeysDiffer(text).and_then(
                       [&] { return experimentFrom(json); });
               });
           }))
        .map([&](const Experiment& experiment) {
            return withPaths(experiment, anchored,
                             [&](const std::string& word) { return isFile(anchored(word)); });
        });
}

Result<> saveExperiment(const Experiment& experiment, const std::string& path)
{
    if (!hasSuffix(path, ".experiment"))
        return wrongSuffix(path, ".experiment");
    const fs::path folder = fs::path(absolutePathOf(path)).parent_path();
    const auto relative = [&](const std::string& given) {
        const fs::path own = absolutePathOf(given);
        // What shares only the root with the folder, such as /usr/bin, does not move with it.
        const bool isNear =
            std::distance(folder.begin(), std::ranges::mismatch(folder, own).in1) > 1;
        return (isNear ? own.lexically_relative(folder) : own).string();
    };
    Json json = jsonOfExperiment(withPaths(experiment, relative, isFile));
    for (const Json usual = jsonOfExperiment({}); const auto& item : usual.items()) {
        if (json[item.key()] == item.value())
            json.erase(item.key());
    }
    return writeFile(path, writeJson(json, 2) + '\n');
}

} // namespace pathscope
