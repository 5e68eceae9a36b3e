#include "ui/commands/BenchmarkCommands.h"

#include "bench/BenchSummary.h"
#include "ui/Words.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/widgets/Questions.h"

namespace pathscope {

namespace {

void askAndExport(QWidget& parent, const BenchResults& results, Activities& activities)
{
    const std::string path =
        askSavePath(parent, Ui::tr("Export Results"), "benchmark",
                    {Ui::tr("Rows as CSV (*.csv)"), Ui::tr("Summary as Markdown (*.md)"),
                     Ui::tr("Summary as LaTeX (*.tex)")})
            .toStdString();
    if (path.empty())
        return;
    activities.start(
        Ui::tr("Saving"),
        [results, path](const Task&) {
            return hasSuffix(path, ".csv") ? saveBenchResults(results, path)
                                           : saveSummary(summaryOf(results).value(), path);
        },
        [](const Result<>&) {});
}

void showSearch(Document& document, const Problem& problem, const Algorithm& algorithm)
{
    Project project{.problem = problem, .view = Scheduler::liveView()};
    project.add({.recipe = recipeOf(algorithm)});
    document.runs().install({algorithm});
    document.reset(project);
}

} // namespace

BenchmarkCommands::BenchmarkCommands(Actions& actions, Benchmark& benchmark,
                                     const AlgorithmLibrary& library, Document& document,
                                     Playback& playback, SaveFlow& saving, Activities& activities)
{
    createFor = [&](const QStringList& scenarios) {
        const auto ask = [&, scenarios] {
            if (const auto request = askBenchmark(actions.window(), document, library, scenarios))
                benchmark.start(*request);
        };
        if (library.hasScanned())
            ask();
        else
            QObject::connect(&library, &AlgorithmLibrary::scanned, &benchmark, ask,
                             Qt::ConnectionType(Qt::SingleShotConnection | Qt::QueuedConnection));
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
    exportResults = actions.add(
        "bench.export",
        {Ui::tr("E&xport Results…"),
         Ui::tr("Save the rows as CSV, or the summary as Markdown or LaTeX"), "download"},
        [&] { askAndExport(actions.window(), benchmark.results(), activities); });

    const auto enable = [&benchmark, stop = cancel, save = exportResults] {
        stop->setEnabled(benchmark.isRunning());
        save->setEnabled(!benchmark.results().rows.empty());
    };
    QObject::connect(&benchmark, &Benchmark::changed, cancel, enable);
    enable();
}

} // namespace pathscope
