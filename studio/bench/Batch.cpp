#include "bench/Batch.h"

#include "bench/BenchSummary.h"
#include "bench/ReportCheck.h"
#include "io/Opening.h"

#include <set>

namespace pathscope {

namespace {

/// The times of the rows that stay are no better for the rest being run with more care.
void takeOver(const BenchPart& before, BenchPart& part)
{
    Notes kept = before.keptConditions;
    kept.push_back(before.conditions());
    for (const std::string& conditions : kept) {
        if (conditions != part.conditions()
            && std::ranges::count(part.keptConditions, conditions) == 0)
            part.keptConditions.push_back(conditions);
    }
}

/// The file's rows, if all that bear on this batch are what it would make itself. Rows of other
/// scenarios and algorithms stay too, with their part of the record.
Result<BenchResults> resume(const Batch& batch, BenchRecord record, const Notify& notify)
{
    auto earlier = openInterruptedResults(batch.csvPath);
    PATHSCOPE_TRY(earlier);
    std::map<std::string, std::map<int, std::string>> hashes;
    for (const BenchQuery& query : batch.plan.queries)
        hashes[query.scenario][query.row] = query.hash;

    bool hasOtherRows = false;
    std::set<std::string> strangers;
    BenchPart& part = record.parts.front();
    for (const BenchRow& row : earlier->rows) {
        if (row.mapHash.empty())
            return fail(Text::tr("its rows do not say which map they were made on, so they can be "
                                 "opened and joined, but not resumed"));
        const auto scenario = hashes.find(row.scenario);
        if (scenario != hashes.end() && scenario->second[row.row] != row.queryHash)
            return fail(Text::tr("its row {0} of {1} was made on another map, under other rules, "
                                 "or for a query that is not asked now",
                                 row.row, row.scenario));
        const auto entry =
            std::ranges::find(record.algorithms, row.algorithm, &BenchRecord::Entry::label);
        if (entry != record.algorithms.end() && entry->rowHash() != row.algorithmHash)
            return anotherBuildOf(row.algorithm);
        if (scenario != hashes.end() && entry != record.algorithms.end())
            ++part.rowCounts[row.algorithm];
        else
            hasOtherRows = true;
        if (entry == record.algorithms.end())
            strangers.insert(row.algorithm);
    }
    const bool runsNothing = std::ranges::all_of(
        part.rowCounts, [&](const auto& count) { return count.second == part.queryCount; });
    const bool keepsRows =
        std::ranges::any_of(part.rowCounts, [](const auto& count) { return count.second > 0; });
    if (const auto& before = earlier->record.parts; runsNothing && !before.empty())
        std::tie(part.options, part.cores, part.machine) =
            std::tie(before[0].options, before[0].cores, before[0].machine);
    for (const BenchPart& before : earlier->record.parts) {
        if (keepsRows)
            takeOver(before, part);
    }
    for (const std::string& label : strangers)
        notify(Text::tr("{0} also has rows of {1}, which stay", batch.csvPath, label));
    if (hasOtherRows)
        PATHSCOPE_TRY(record.join(earlier->record));
    return BenchResults{std::move(earlier->rows), std::move(record)};
}

/// A plugin runs from a copy, but a program's files are read again for each row.
std::vector<std::string> changedPrograms(const Batch& batch, const BenchRecord& record)
{
    std::vector<std::string> notices;
    for (std::size_t index = 0; index < batch.contenders.size(); ++index) {
        if (batch.contenders[index].algorithm.contentHash() != record.algorithms[index].hash)
            notices.push_back(Text::tr("the files of {0} changed while the benchmark ran",
                                       record.algorithms[index].label));
    }
    return notices;
}

} // namespace

Result<> checkBenchOutputs(const std::string& csvPath, const Report& report, const Paths& inputs)
{
    for (const std::string& column : report.columns)
        PATHSCOPE_TRY(checkSummaryColumn(column));
    for (const std::string& table : report.tables)
        PATHSCOPE_TRY(checkTableName(table));
    for (const Report::Plot& plot : report.plots)
        PATHSCOPE_TRY(checkPlotName(plot.path));
    Paths outputs = report.files();
    if (!csvPath.empty())
        outputs.insert(outputs.begin(), {csvPath, BenchRecord::pathBeside(csvPath)});
    return checkOutputs(outputs, inputs);
}

Result<Batch> planBatch(const Experiment& experiment, const std::optional<Problem>& openMap,
                        const Task& task)
{
    const auto& [setup, entrants, assignments, interpreter, options, csvPath, report] = experiment;
    if (setup.scenarios.empty() && setup.randomQueries == 0)
        return fail(Text::tr("a benchmark needs scenarios, or random queries on a map"));
    using enum Algorithm::Asked;
    const Entrant usual{Algorithm::usualIdFor(setup.agentCounts.empty() ? Path : Plan)};
    auto contenders = loadContenders(entrants.empty() ? std::vector{usual} : entrants, assignments,
                                     interpreter, task);
    PATHSCOPE_TRY(contenders);
    const auto checkOutputsAgainst = [&](const Paths& files) {
        Paths inputs = inputsOf(files, {});
        for (const Contender& contender : *contenders)
            std::ranges::move(contender.algorithm.files(), std::back_inserter(inputs));
        return checkBenchOutputs(experiment.csvPath, experiment.report, inputs);
    };
    // Twice, since planning may be slow, and only it finds the scenarios' maps.
    PATHSCOPE_TRY(checkOutputsAgainst({setup.mapFile}));
    auto plan = planBench(setup, openMap, task);
    PATHSCOPE_TRY(plan);
    PATHSCOPE_TRY(checkOutputsAgainst(plan->files));
    PATHSCOPE_TRY(checkBench(*plan, *contenders));

    Batch batch{std::move(*plan), std::move(*contenders), options, csvPath, report};
    batch.options.countsEvents = options.countsEvents || report.needsCounting();
    return batch;
}

Result<BenchResults> runBatch(const Batch& batch, bool resumes, const BatchListener& listener,
                              const Task& task)
{
    const BenchRecord record = BenchRecord::of(batch.plan, batch.contenders, batch.options);
    const bool isSaved = !batch.csvPath.empty();
    auto results = isSaved && resumes
                       ? inFile(batch.csvPath, resume(batch, record, listener.notify))
                       : BenchResults{{}, record};
    PATHSCOPE_TRY(results);
    const auto doubts = checkReportColumns(batch, results->rows, task);
    PATHSCOPE_TRY(doubts);
    std::ranges::for_each(*doubts, listener.notify);
    std::ranges::for_each(batch.plan.notes, listener.notify);
    std::ranges::for_each(results->record.cautions(), listener.notify);
    std::optional<BenchLog> log;
    if (isSaved)
        log.emplace(batch.csvPath, !resumes, listener.notify);

    const BenchRows done = results->rows;
    std::ranges::for_each(done, listener.show);
    const auto receive = [&](BenchRow row) -> Result<> {
        row.algorithmHash =
            std::ranges::find(record.algorithms, row.algorithm, &BenchRecord::Entry::label)
                ->rowHash();
        results->rows.add(std::move(row));
        PATHSCOPE_TRY(log ? log->addLast(*results) : Result<>());
        ++results->record.parts.front().rowCounts[results->rows.back().algorithm];
        listener.show(results->rows.back());
        return {};
    };
    const Result<> ran = runBench(batch.plan, batch.contenders, done, batch.options,
                                  {receive, listener.print}, task);
    if (!ran && log)
        log->abandon(*results);
    PATHSCOPE_TRY(ran);
    PATHSCOPE_TRY(log ? log->complete(*results) : Result<>());
    results->notices = changedPrograms(batch, record);
    std::ranges::for_each(results->notices, listener.notify);
    std::ranges::for_each(faultsOfScenarios(results->rows), listener.notify);
    return results;
}

Result<> writeTables(const BenchResults& results, const Report& report)
{
    if (report.tables.empty())
        return {};
    const auto summary = summaryOf(results, report.arrangementFor(results.rows), report.columns);
    PATHSCOPE_TRY(summary);
    for (const std::string& path : report.tables)
        PATHSCOPE_TRY(saveSummary(*summary, path));
    return {};
}

} // namespace pathscope
