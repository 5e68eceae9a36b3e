#include "bench/Experiment.h"

#include "base/Strings.h"
#include "bench/AgentCounts.h"
#include "bench/PlotJson.h"
#include "bench/SummaryColumns.h"
#include "solvers/Catalogue.h"

namespace pathscope {

namespace {

/// Collects a command's words, and leaves out each option that has its default.
struct CommandWords
{
    std::vector<std::string> words{"pathscope", "bench"};

    template <typename Value>
    void add(const char* option, const Value& value, const Value& usual = {})
    {
        if (value != usual)
            words.insert(words.end(), {option, fmt::format("{}", value)});
    }

    void addEach(const char* option, const std::vector<std::string>& values)
    {
        for (const std::string& value : values)
            add(option, value);
    }
};

std::string plotCommandOf(const Report::Plot& plot, const std::string& csvPath)
{
    CommandWords command{{"pathscope", "plot", csvPath}};
    for (const Json keys = toJson(plot); const auto& item : keys.items()) {
        const std::string option = "--" + item.key();
        if (item.value().is_boolean())
            command.words.push_back(option);
        else
            for (const Json& value : item.value())
                command.add(option.c_str(),
                            value.is_string() ? value.get<std::string>() : writeJson(value));
    }
    return shellCommand(command.words);
}

} // namespace

Paths Report::files() const
{
    Paths paths = tables;
    std::ranges::transform(plots, std::back_inserter(paths), &Plot::path);
    return paths;
}

bool Report::needsCounting() const
{
    return std::ranges::any_of(columns, pathscope::needsCounting, metricIdIn)
           || std::ranges::any_of(plots, pathscope::needsCounting,
                                  [](const Plot& plot) { return plot.settings.metric; });
}

Arrangement Report::arrangementFor(const BenchRows& rows) const
{
    return {grouping.value_or(areOfAgents(rows) ? Grouping::Agents : Grouping::None), pooled};
}

PlotSettings Report::settingsOf(const Plot& plot) const
{
    PlotSettings settings = plot.settings;
    // What runs across a plot cannot divide it into panels too.
    const bool isAcross =
        settings.isAgainstBuckets({})
            ? isByBucket(grouping.value_or(Grouping::None))
            : settings.kind == PlotKind::Success && settings.metric.empty()
                  && (grouping == Grouping::Agents || grouping == Grouping::MapAndAgents);
    if (!settings.grouping && !isAcross)
        settings.grouping = grouping;
    if (settings.pooled.empty())
        settings.pooled = pooled;
    return settings;
}

std::string commandOf(const Experiment& experiment)
{
    const BenchSetup& setup = experiment.setup;
    CommandWords command;
    std::ranges::copy(setup.scenarios, std::back_inserter(command.words));
    command.add("--map", setup.mapFile);
    command.add("--random", setup.randomQueries);
    command.add("--seed", setup.seed, BenchSetup().seed);
    command.add("--agents", agentCountsText(setup.agentCounts));
    command.add("--sample", setup.sample);
    command.add("--moves", setup.diagonals ? (*setup.diagonals ? 8 : 4) : 0);
    command.add("--sensor", setup.sensor.value_or(-1), -1.0);
    std::ranges::move(setup.opening.arguments(), std::back_inserter(command.words));
    for (const Entrant& entrant : experiment.entrants) {
        command.add(entrant.isProgram ? "--program" : "-a", entrant.text);
        command.addEach("--label", entrant.labels);
    }
    command.addEach("--set", experiment.assignments);
    command.add("--interpreter", experiment.interpreter);

    const BenchOptions& options = experiment.options;
    const BenchOptions usual;
    command.add("--repeat", options.repeat, usual.repeat);
    if (options.countsEvents)
        command.words.emplace_back("--count-events");
    if (options.givesUp)
        command.words.emplace_back("--give-up");
    command.add("--time-limit", options.limits.seconds, usual.limits.seconds);
    command.add("--memory-limit", options.limits.memoryBytes >> 20, usual.limits.memoryBytes >> 20);
    command.add("--jobs", options.jobs, usual.jobs);
    command.add("--csv", experiment.csvPath);

    const Report& report = experiment.report;
    if (report.grouping)
        command.add("--group-by", groupingIds[std::size_t(*report.grouping)]);
    command.add("--pool", report.pooled);
    command.add("--columns", joined(report.columns, ","));
    command.addEach("--table", report.tables);
    std::string sequel;
    for (const Report::Plot& plot : report.plots) {
        const auto& [settings, path] = plot;
        const bool isPlain = settings == PlotSettings{settings.kind, settings.metric};
        if (isPlain || experiment.csvPath.empty())
            command.add("--plot",
                        fmt::format("{}{}{}={}", plotKindIds[std::size_t(settings.kind)],
                                    settings.metric.empty() ? "" : ":", settings.metric, path));
        else
            sequel += " && " + plotCommandOf({report.settingsOf(plot), path}, experiment.csvPath);
    }
    return shellCommand(command.words) + sequel;
}

Experiment withPaths(Experiment experiment, const std::function<std::string(std::string)>& change,
                     const std::function<bool(const std::string&)>& isPath)
{
    const auto visit = [&](std::string& path) { path = path.empty() ? path : change(path); };
    // Without a slash, these would be looked for on the PATH or among the ids.
    const auto asPath = [&](const std::string& path) {
        const std::string changed = change(path);
        const bool losesSlash =
            path.find('/') != std::string::npos && changed.find('/') == std::string::npos;
        return losesSlash ? "./" + changed : changed;
    };
    std::ranges::for_each(experiment.setup.scenarios, visit);
    visit(experiment.setup.mapFile);
    experiment.setup.opening.forEachPath(visit);
    visit(experiment.csvPath);
    std::ranges::for_each(experiment.report.tables, visit);
    for (Report::Plot& plot : experiment.report.plots)
        visit(plot.path);
    if (isPath(experiment.interpreter) || experiment.interpreter.find('/') != std::string::npos)
        experiment.interpreter = asPath(experiment.interpreter);
    for (Entrant& entrant : experiment.entrants) {
        if (entrant.isProgram) {
            entrant.text = withWordsChanged(entrant.text, [&](const std::string& word) {
                return isPath(word) ? asPath(word) : word;
            });
        } else if (const auto parts = splitSpecification(entrant.text); parts.isPath()) {
            entrant.text = asPath(parts.name) + parts.settings;
        }
    }
    return experiment;
}

} // namespace pathscope
