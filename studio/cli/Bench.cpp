#include "base/Strings.h"
#include "bench/Batch.h"
#include "bench/BenchSummary.h"
#include "cli/ExperimentOptions.h"
#include "io/Registry.h"
#include "plot/PlotFile.h"

namespace pathscope::cli {

namespace {

void printOutput(const std::string& printed)
{
    printDiagnostics({}, printed);
}

void printNotice(const std::string& notice)
{
    printNotices({notice});
}

ExitStatus reportBadRows(const BenchRows& rows)
{
    ExitStatus status = Done;
    int listed = 0;
    // The wrong ones first, so that many time-outs cannot hide them.
    for (const Verdict verdict : {Verdict::Wrong, Verdict::Failed}) {
        for (const BenchRow& row : rows) {
            if (row.verdict != verdict)
                continue;
            status = verdict == Verdict::Wrong ? Negative : AlgorithmFailed;
            if (++listed > 20)
                break;
            fmt::print(stderr, "{}: {} {}: {}\n", row.place(), row.algorithm,
                       verdict == Verdict::Wrong ? "is wrong" : "failed",
                       row.message.empty()
                           ? fmt::format("cost {}, expected {}", shortNumber(row.cost),
                                         shortNumber(row.expectedCost))
                           : row.message);
        }
    }
    const auto stopped = std::ranges::find_if(rows, &BenchRow::wasStopped);
    if (stopped != rows.end())
        printNotice(fmt::format("{}: {}: {}. Such rows: {}", stopped->place(), stopped->algorithm,
                                stopped->message,
                                std::ranges::count_if(rows, &BenchRow::wasStopped)));
    return status;
}

Result<BenchResults> join(const Experiment& experiment)
{
    const Paths& files = experiment.setup.scenarios;
    const std::string& csv = experiment.csvPath;
    Paths inputs = files;
    for (const std::string& rows : files)
        inputs.push_back(BenchRecord::pathBeside(rows));
    PATHSCOPE_TRY(checkBenchOutputs(csv, experiment.report, inputs));
    auto results = openBenchResults(files);
    if (results && !experiment.entrants.empty()) {
        std::vector<std::string> names;
        std::vector<std::string> newNames;
        for (const Entrant& entrant : experiment.entrants) {
            names.push_back(entrant.text);
            newNames.push_back(entrant.labels.empty() ? "" : entrant.labels.front());
        }
        results = chosenFrom(*results, names, newNames, experiment.report.pooled);
    }
    PATHSCOPE_TRY(results);
    const bool replaces = holdsResults(csv);
    if (!csv.empty())
        PATHSCOPE_TRY(saveBenchResults(*results, csv));
    if (replaces)
        printNotice(Text::tr("the earlier results in {0} were replaced", csv));
    printNotices(results->warnings());
    return results;
}

struct BenchCommand
{
    ExperimentOptions options;
    std::string keptPath;
    bool resumes = false;

    Result<ExitStatus> operator()(const Task& task) const
    {
        const auto experiment = options.experiment();
        PATHSCOPE_TRY(experiment);
        const Paths& given = experiment->setup.scenarios;
        if (given.empty() && experiment->setup.randomQueries == 0)
            return fail("give scenarios, or maps with --random N, or --experiment FILE");
        const FileFormat* const format =
            given.empty() ? nullptr : detectFormat(given.front()).value_or(nullptr);
        if (format == &formatWithId("experiment"))
            return fail("an experiment runs the code that it names, so give it with --experiment",
                        given.front());
        const auto results =
            format == &formatWithId("results") ? join(*experiment) : measure(*experiment, task);
        PATHSCOPE_TRY(results);

        const Report& report = experiment->report;
        const Arrangement arrangement = report.arrangementFor(results->rows);
        const auto summary = summaryOf(*results, arrangement, report.columns);
        // Hours of work are not hidden for a column's misspelt name.
        fmt::print("{}", plainTextOf(readableTableOf(
                             summary ? *summary : summaryOf(*results, arrangement).value())));
        const ExitStatus status = reportBadRows(results->rows);
        PATHSCOPE_TRY(summary);
        printNotices(summary->remarks);
        PATHSCOPE_TRY(writeTables(*results, report));
        for (const Report::Plot& plot : report.plots)
            PATHSCOPE_TRY(
                inFile(plot.path, savePlot(*results, report.settingsOf(plot), {plot.path}))
                    .map(printNotices));
        return status;
    }

    Result<BenchResults> measure(const Experiment& experiment, const Task& task) const
    {
        if (resumes && experiment.csvPath.empty())
            return fail("--resume requires --csv");
        const auto batch = planBatch(experiment, std::nullopt, task);
        PATHSCOPE_TRY(batch);
        if (!keptPath.empty())
            PATHSCOPE_TRY(saveExperiment(experiment, keptPath));
        return withProgress(task, [&] {
            return runBatch(*batch, resumes, {.notify = printNotice, .print = printOutput}, task);
        });
    }
};

} // namespace

Action defineBench(CLI::App& app)
{
    const auto command = std::make_shared<BenchCommand>();
    command->options.define(app);
    app.option_defaults()->group("Results");
    app.add_flag("--resume", command->resumes, "Keep the rows that --csv already has");
    app.add_option("--save-experiment", command->keptPath,
                   "Keep all these options in a .experiment file")
        ->type_name("OUT");
    return [command](const Task& task) { return (*command)(task); };
}

} // namespace pathscope::cli
