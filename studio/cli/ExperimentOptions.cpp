#include "cli/ExperimentOptions.h"

#include "base/Strings.h"
#include "bench/AgentCounts.h"
#include "cli/Arguments.h"

#include <numeric>

namespace pathscope::cli {

namespace {

/// Labels that were all given after the last algorithm may be meant for each in turn.
Result<> spreadLabels(std::vector<Entrant>& entrants)
{
    std::vector<std::size_t> counts;
    for (const Entrant& entrant : entrants)
        PATHSCOPE_TRY(variantCountOf(entrant).map([&](std::size_t n) { counts.push_back(n); }));
    const std::vector<std::string> labels = entrants.back().labels;
    if (labels.size() > 1 && labels.size() == entrants.size() && labels.size() == counts.back())
        return fail("these labels fit both the last sweep and all the algorithms; put a label "
                    "after each -a");
    if (labels.size() == entrants.size())
        std::ranges::fill(counts, 1);
    if (labels.size() != std::reduce(counts.begin(), counts.end()))
        return {};
    auto label = labels.begin();
    for (std::size_t index = 0; index < entrants.size(); label += std::ptrdiff_t(counts[index++]))
        entrants[index].labels = {label, label + std::ptrdiff_t(counts[index])};
    return {};
}

Result<Report::Plot> parsePlot(const std::string& text)
{
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos)
        return fail("write it as KIND=OUT or KIND:COLUMN=OUT");
    const std::string subject = text.substr(0, equals);
    const std::size_t colon = subject.find(':');
    return plotKindOfId(subject.substr(0, colon)).map([&](PlotKind kind) {
        return Report::Plot{{kind, colon == std::string::npos ? "" : subject.substr(colon + 1)},
                            text.substr(equals + 1)};
    });
}

} // namespace

void ExperimentOptions::define(CLI::App& app)
{
    m_app = &app;
    // First, since options are applied in the order that they are defined.
    addOption(app, "--experiment", "FILE",
              "Run a .experiment file, or again what made the results beside a .csv.json",
              [this](const std::string& path) {
                  return openExperiment(path).map([this](Experiment opened) {
                      m_experiment = std::move(opened);
                      m_algorithms.interpreter = m_experiment.interpreter;
                      m_algorithms.limits = m_experiment.options.limits;
                  });
              });
    defineQueries(app);
    app.option_defaults()->group("Algorithms");
    defineRuns(app);
    app.option_defaults()->group("Results");
    defineResults(app);
    app.option_defaults()->group("Terrain");
    defineOpenArguments(app, m_experiment.setup.opening);
    defineTerrainArguments(app, m_experiment.setup.opening.terrain);
}

void ExperimentOptions::defineQueries(CLI::App& app)
{
    BenchSetup& setup = m_experiment.setup;
    app.add_option("SCEN", setup.scenarios,
                   "Scenario files, maps for --random, or folders of either; or CSV files of "
                   "results, to join");
    app.add_option("--map", setup.mapFile, "Instead of the map that a scenario names")
        ->type_name("MAP");
    addMoves(app, setup.diagonals);
    defineSensor(app, setup.sensor);
    addOption(app, "--agents", "K,...",
              "Move each of these numbers of agents, as in 5,10..100..10: a scenario's first rows, "
              "or scattered by --random (default: -a lacam)",
              [&setup](const std::string& text) {
                  return parseAgentCounts(text).map(
                      [&](std::vector<int> counts) { setup.agentCounts = std::move(counts); });
              });
    addWhole(app, "--random", "Draw this many queries on each map", setup.randomQueries, 1);
    addWhole(app, "--seed", "For --random (default: 1)", setup.seed);
    addWhole(app, "--sample", "Take this many evenly spaced rows of each scenario", setup.sample,
             1);
    addOption(app, "--shard", "K/N", "Take the Kth of N parts, from 1",
              [&setup](const std::string& text) -> Result<> {
                  const auto parts = split(text, "/");
                  setup.shard = parts.size() == 2 ? parseNumber<int>(parts[0]).value_or(0) : 0;
                  setup.shardCount = parts.size() == 2 ? parseNumber<int>(parts[1]).value_or(0) : 0;
                  return setup.shard >= 1 && setup.shard <= setup.shardCount
                             ? Result<>()
                             : fail("write it as K/N, with K from 1 to N");
              });
}

void ExperimentOptions::defineRuns(CLI::App& app)
{
    BenchOptions& options = m_experiment.options;
    m_algorithms.define(app, true);
    app.get_option("--algorithm")
        ->description("Ids (default: astar) or plugins' paths. Each may end in :NAME=VALUE,... "
                      "or sweep, as in 'astar:weight={1,1.5,2}' and 'rrt-star:seed={1..5}'");
    addRepeated(app, "--label", "TEXT", "Name the algorithm before it; {NAME} is a swept value",
                m_labels);
    addWhole(app, "--repeat", "Time each search this often, in rounds, and take the median",
             options.repeat, 1, BenchOptions::mostRepeats);
    app.add_flag("--count-events", options.countsEvents,
                 "Run each search once more, for its re-expansions and peak frontier");
    app.add_flag("--give-up", options.givesUp,
                 "Once an algorithm fails, count it as failed for more agents of that scenario");
    addWhole(app, "--jobs", "Searches at once (default: one per usable core)", options.jobs, 1,
             BenchOptions::mostJobs);
}

void ExperimentOptions::defineResults(CLI::App& app)
{
    Report& report = m_experiment.report;
    app.add_option("--csv", m_experiment.csvPath,
                   "Write each row here as it finishes, and the conditions to OUT.json")
        ->type_name("OUT");
    addRepeated(app, "--table", "OUT", "Write the summary as .md, .tex or .csv", report.tables);
    addOption(app, "--plot", "KIND[:COLUMN]=OUT", "Draw a plot, as the command plot does",
              [this](const std::string& text) {
                  return parsePlot(text).map(
                      [this](const Report::Plot& plot) { m_plots.push_back(plot); });
              });
    addOption(app, "--group-by", "NAME",
              "Compare within each: " + joined({groupingIds.begin(), groupingIds.end()}, " | "),
              [&report](const std::string& text) {
                  return groupingOfId(text).map(
                      [&](Grouping grouping) { report.grouping = grouping; });
              });
    app.add_option("--pool", report.pooled,
                   "Take algorithms that differ only in this parameter, such as seed, as one")
        ->type_name("PARAMETER");
    app.add_option("--columns", report.columns,
                   "The summary's, such as wrong,p90:search_seconds,mean:cost_ratio,speed_up")
        ->type_name("LIST")
        ->delimiter(',')
        ->allow_extra_args(false);
}

Result<std::vector<Entrant>> ExperimentOptions::entrants() const
{
    std::vector<Entrant> entrants;
    auto specification = m_algorithms.specifications.begin();
    auto program = m_algorithms.programs.begin();
    auto label = m_labels.begin();
    for (const CLI::Option* option : m_app->parse_order()) {
        if (option->check_lname("algorithm"))
            entrants.push_back({*specification++});
        else if (option->check_lname("program"))
            entrants.push_back({*program++, true});
        else if (option->check_lname("label") && entrants.empty())
            return fail("--label must follow the -a or --program that it names");
        else if (option->check_lname("label"))
            entrants.back().labels.push_back(*label++);
    }
    if (entrants.empty())
        return m_experiment.entrants;
    if (entrants.back().labels.size() == m_labels.size())
        PATHSCOPE_TRY(spreadLabels(entrants));
    return entrants;
}

bool ExperimentOptions::isVariation() const
{
    const auto isGiven = [this](const char* name) { return m_app->count(name) > 0; };
    const auto changesTheRows = [](const CLI::Option* option) {
        const std::string& group = option->get_group();
        return group != "Results" && !option->check_lname("experiment")
               && !option->check_lname("jobs") && !option->check_lname("interpreter");
    };
    return isGiven("--experiment")
           && (isGiven("--csv")
               || (!isGiven("--resume")
                   && std::ranges::any_of(m_app->parse_order(), changesTheRows)));
}

void ExperimentOptions::dropOutputsOfTheFile(Experiment& experiment) const
{
    const std::size_t before = experiment.report.files().size() + experiment.csvPath.size();
    if (m_app->count("--csv") == 0)
        experiment.csvPath.clear();
    if (m_app->count("--table") == 0)
        experiment.report.tables.clear();
    experiment.report.plots.clear();
    if (experiment.report.files().size() + experiment.csvPath.size() < before)
        printNotices(
            {"this is not the experiment as it was kept, so its own outputs are left alone"});
}

Result<Experiment> ExperimentOptions::experiment() const
{
    return entrants().map([this](std::vector<Entrant> chosen) {
        Experiment experiment = m_experiment;
        experiment.entrants = std::move(chosen);
        std::ranges::copy(m_algorithms.assignments, std::back_inserter(experiment.assignments));
        if (isVariation())
            dropOutputsOfTheFile(experiment);
        if (!m_plots.empty())
            experiment.report.plots = m_plots;
        experiment.interpreter = m_algorithms.interpreter;
        experiment.options.limits = m_algorithms.limits;
        return experiment;
    });
}

} // namespace pathscope::cli
