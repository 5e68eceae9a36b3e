#include "ui/commands/BenchmarkCommands.h"

#include "io/Registry.h"
#include "ui/Words.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/panels/BenchmarkExport.h"
#include "ui/widgets/Questions.h"

namespace pathscope {

namespace {

void showSearch(Document& document, const Problem& problem, const Algorithm& algorithm)
{
    Project project{.problem = problem, .view = Scheduler::liveView()};
    project.add({.recipe = recipeOf(algorithm)});
    document.runs().install({algorithm});
    document.reset(project);
}

bool mayReplace(const Benchmark& benchmark, QWidget& parent)
{
    return !benchmark.hasUnsavedRows()
           || askChoice(parent, Ui::tr("The benchmark's rows have not been exported."),
                        Ui::tr("The next benchmark takes their place."), {Ui::tr("Go On")});
}

/// Empty unless opening a file as it is gives the document's map.
std::string fileOfMap(const Saver& saver)
{
    const std::string path = pathFromQt(saver.path());
    const auto format = saver.isModified() ? fail({}) : detectFormat(path);
    return format && (*format)->description().choices.empty() ? path : std::string();
}

/// Those that have just run are known, even if they are not in the list of algorithms.
void addPlugins(std::span<const Contender> contenders, std::vector<Algorithm>& known)
{
    for (const Contender& contender : contenders) {
        if (contender.algorithm.isProgram()
            || std::ranges::count(known, contender.algorithm.source(), &Algorithm::source) > 0)
            continue;
        Algorithm& plain = known.emplace_back(contender.algorithm);
        std::ranges::transform(plain.parameters, plain.values.begin(), &Parameter::defaultValue);
    }
}

/// With the algorithms that are on show.
Experiment experimentOn(const QStringList& scenarios, const Document& document)
{
    Experiment experiment{
        {.randomQueries = scenarios.isEmpty() ? BenchmarkStart::usualRandomQueries : 0}};
    for (const QString& path : scenarios)
        experiment.setup.scenarios.push_back(pathFromQt(path));
    if (const Problem& problem = document.problem(); problem.hasAgents())
        experiment.setup.agentCounts = {int(problem.agents.size())};
    for (const Track* shown : document.runs().shown()) {
        if (!shown->algorithm())
            continue;
        if (const Entrant entrant = entrantOf(*shown->algorithm());
            std::ranges::count(experiment.entrants, entrant) == 0)
            experiment.entrants.push_back(entrant);
    }
    return experiment;
}

} // namespace

BenchmarkCommands::BenchmarkCommands(Actions& actions, Benchmark& benchmark,
                                     const AlgorithmLibrary& library, Document& document,
                                     Playback& playback, const Saver& saver, SaveFlow& saving,
                                     Activities& activities)
{
    const auto propose = [&](const std::function<Experiment()>& experiment) {
        const auto ask = [&, experiment] {
            if (!mayReplace(benchmark, actions.window()))
                return;
            BenchmarkStart start{experiment(), library.installed(), library.interpreter(),
                                 document.problem(), fileOfMap(saver)};
            addPlugins(benchmark.contenders(), start.algorithms);
            if (const auto request = askBenchmark(actions.window(), std::move(start)))
                benchmark.start(*request);
        };
        if (library.hasScanned())
            ask();
        else
            QObject::connect(&library, &AlgorithmLibrary::scanned, &benchmark, ask,
                             Qt::ConnectionType(Qt::SingleShotConnection | Qt::QueuedConnection));
    };
    createFor = [&, propose](const QStringList& scenarios) {
        propose([&, scenarios] {
            const auto& last = benchmark.lastExperiment();
            return scenarios.isEmpty() && last ? *last : experimentOn(scenarios, document);
        });
    };
    openExperiment = [&, propose](const QString& path) {
        activities.start(
            Ui::tr("Opening the experiment"),
            [path](const Task&) { return pathscope::openExperiment(pathFromQt(path)); },
            [propose](const Result<Experiment>& opened) { propose([opened] { return *opened; }); });
    };
    openResults = [&](const std::vector<std::string>& paths) {
        if (mayReplace(benchmark, actions.window()))
            benchmark.open(paths);
    };
    openRow = [&](const BenchRow& row) {
        benchmark.findSearch(row, [&](const Problem& problem, const Algorithm& algorithm) {
            saving.whenSafeToDiscard([&, problem, algorithm] {
                showSearch(document, problem, algorithm);
                playback.seekToFirstFault();
            });
        });
    };
    create = actions.add("bench.new",
                         {Ui::tr("New &Benchmark…"),
                          Ui::tr("Run algorithms on scenarios or random queries"), "speedometer2",
                          Qt::CTRL | Qt::SHIFT | Qt::Key_B},
                         [ask = createFor] { ask({}); });
    cancel = actions.add("bench.cancel", {Ui::tr("Cancel the Benchmark"), {}, "stop-fill"},
                         [&] { benchmark.cancel(); });
    exportResults = actions.adopt(
        "bench.export",
        {Ui::tr("E&xport Results…"), Ui::tr("Save the rows, the summary or the plot"), "download"},
        new QAction(&actions.window()));

    QObject::connect(&benchmark, &Benchmark::completed, cancel,
                     [&](const BenchResults& results, const Report& report) {
                         for (const Report::Plot& plot : report.plots)
                             exportPlot(results, report.settingsOf(plot), plot.settings.page,
                                        plot.path, activities);
                     });
    const auto enable = [&benchmark, stop = cancel, save = exportResults] {
        stop->setEnabled(benchmark.isRunning());
        save->setEnabled(!benchmark.results().rows.empty());
    };
    QObject::connect(&benchmark, &Benchmark::changed, cancel, enable);
    enable();
}

} // namespace pathscope
