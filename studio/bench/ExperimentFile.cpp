#include "base/Json.h"
#include "base/Strings.h"
#include "bench/Experiment.h"
#include "formats/Files.h"
#include "io/OpenOptionsJson.h"

#include <filesystem>
#include <set>

namespace pathscope {

namespace {

namespace fs = std::filesystem;

/// An object that someone has typed. It keeps the first complaint, which names its key.
class TypedObject
{
public:
    explicit TypedObject(const Json& json)
    {
        if (!json.is_object())
            m_status =
                fail(Text::tr("{0} should be an object in braces", excerpt(writeJson(json))));
        for (const auto& item : json.items()) {
            std::string key = lowered(trimmed(item.key()));
            std::ranges::replace(key, '_', '-');
            m_unread[key] = item.value();
        }
    }

    /// Null if it is absent.
    Json take(const std::string& key)
    {
        m_known.push_back(key);
        const auto found = m_unread.extract(key);
        return found ? found.mapped() : Json();
    }

    /// A list of one may be written without brackets.
    Json takeList(const std::string& key)
    {
        const Json value = take(key);
        return value.is_array() || value.is_null() ? value : Json::array({value});
    }

    void read(const std::string& key, std::string& text)
    {
        if (const Json value = take(key); check(key, value, value.is_string(), Text::tr("a text")))
            text = value;
    }

    void read(const std::string& key, std::vector<std::string>& texts)
    {
        for (const Json& value : takeList(key)) {
            if (check(key, value, value.is_string(), Text::tr("a text")))
                texts.push_back(value);
        }
    }

    void read(const std::string& key, bool& flag)
    {
        if (const Json value = take(key); check(key, value, value.is_boolean(), "true, false"))
            flag = value;
    }

    template <typename Number>
    void read(const std::string& key, Number& number, double least, double most = INT32_MAX)
    {
        const Json value = take(key);
        const double given = value.is_number() ? value.get<double>() : NAN;
        if (check(key, value, given >= least && given <= most && double(Number(given)) == given,
                  std::is_integral_v<Number>
                      ? Text::tr("a whole number from {0} to {1}", least, most)
                      : Text::tr("a number from {0} to {1}", least, most)))
            number = Number(given);
    }

    void complain(const Result<>& result) { m_status = m_status ? result : m_status; }

    Result<> finish() const
    {
        if (m_status && !m_unread.empty())
            return fail(Text::tr("{0} is not one of {1}", excerpt(m_unread.begin()->first),
                                 joined(m_known)));
        return m_status;
    }

    /// Passes `isGood` on, and complains if a value that is given is not.
    bool check(const std::string& key, const Json& value, bool isGood, const std::string& wanted)
    {
        if (!value.is_null() && !isGood)
            complain(fail(Text::tr("{0} is {1}, but should be: {2}", key, excerpt(writeJson(value)),
                                   wanted)));
        return isGood;
    }

private:
    std::map<std::string, Json> m_unread;
    std::vector<std::string> m_known;
    Result<> m_status;
};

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

void readSetup(TypedObject& object, BenchSetup& setup)
{
    object.read("scenarios", setup.scenarios);
    object.read("map", setup.mapFile);
    object.read("random", setup.randomQueries, 0);
    object.read("seed", setup.seed, 0);
    object.read("sample", setup.sample, 0);
    const Json moves = object.take("moves");
    if (object.check("moves", moves, moves == 4 || moves == 8, "4, 8"))
        setup.diagonals = moves == 8;
    if (const Json opening = object.take("opening"); !opening.is_null())
        setup.opening = openOptionsFromJson(opening);
}

void readOptions(TypedObject& object, BenchOptions& options)
{
    object.read("repeat", options.repeat, 1, BenchOptions::mostRepeats);
    object.read("count-events", options.countsEvents);
    object.read("time-limit", options.limits.seconds, 1e-6);
    std::size_t megabytes = 0;
    object.read("memory-limit", megabytes, 1);
    options.limits.memoryBytes = megabytes > 0 ? megabytes << 20 : options.limits.memoryBytes;
    object.read("jobs", options.jobs, 1, BenchOptions::mostJobs);
}

Result<Report::Plot> plotFrom(const Json& json)
{
    TypedObject object(json);
    Report::Plot plot;
    std::string kind;
    object.read("kind", kind);
    object.read("metric", plot.metric);
    object.read("output", plot.path);
    object.complain(plotKindOfId(kind).map([&](PlotKind chosen) { plot.kind = chosen; }));
    if (plot.path.empty())
        object.complain(fail(Text::tr("each of the plots needs an \"output\"")));
    return object.finish().map([&] { return plot; });
}

void readReport(TypedObject& object, Report& report)
{
    std::string grouping(groupingIds[0]);
    object.read("group-by", grouping);
    object.complain(
        groupingOfId(grouping).map([&](Grouping chosen) { report.arrangement.grouping = chosen; }));
    object.read("pool", report.arrangement.pooled);
    object.read("columns", report.columns);
    object.read("tables", report.tables);
    for (const Json& entry : object.takeList("plots"))
        object.complain(
            plotFrom(entry).map([&](const Report::Plot& plot) { report.plots.push_back(plot); }));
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
    for (const auto& [kind, metric, path] : report.plots) {
        plots.push_back({{"kind", plotKindIds[std::size_t(kind)]}, {"output", path}});
        if (!metric.empty())
            plots.back()["metric"] = metric;
    }
    return {{"scenarios", setup.scenarios},
            {"map", setup.mapFile},
            {"random", setup.randomQueries},
            {"seed", setup.seed},
            {"sample", setup.sample},
            {"moves", setup.diagonals ? Json(*setup.diagonals ? 8 : 4) : Json()},
            {"opening", toJson(setup.opening)},
            {"algorithms", algorithms},
            {"set", assignments},
            {"interpreter", interpreter},
            {"repeat", options.repeat},
            {"count-events", options.countsEvents},
            {"time-limit", std::min<double>(options.limits.seconds, INT32_MAX)},
            {"memory-limit", options.limits.memoryBytes >> 20},
            {"jobs", options.jobs},
            {"csv", csvPath},
            {"group-by", groupingIds[std::size_t(report.arrangement.grouping)]},
            {"pool", report.arrangement.pooled},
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
               return readJson(text, experimentFrom);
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
