#include "bench/Batch.h"

#include "io/Opening.h"
#include "solvers/Digest.h"

#include <set>

namespace pathscope {

namespace {

/// The file's rows, if all that bear on this batch are what it would make itself. Rows of other
/// scenarios and algorithms stay too, with their part of the record.
Result<BenchResults> resume(const Batch& batch, BenchRecord record)
{
    auto earlier = openInterruptedResults(batch.csvPath);
    PATHSCOPE_TRY(earlier);
    std::map<std::string, std::map<int, std::string>> hashes;
    for (const BenchQuery& query : batch.plan.queries)
        hashes[query.scenario][query.row] = query.hash;

    bool hasOtherRows = false;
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
        if (entry != record.algorithms.end() && shortHash(entry->hash) != row.algorithmHash)
            return anotherBuildOf(row.algorithm);
        if (scenario != hashes.end() && entry != record.algorithms.end())
            ++part.rowCounts[row.algorithm];
        else
            hasOtherRows = true;
    }
    // The times of the rows that stay are no better for the rest being run with care.
    for (const BenchPart& before : earlier->record.parts) {
        if (!hasOtherRows && before.isCrowded() && !part.isCrowded())
            std::tie(part.jobs, part.cores) = std::tie(before.jobs, before.cores);
    }
    if (hasOtherRows)
        PATHSCOPE_TRY(record.join(earlier->record));
    return BenchResults{std::move(earlier->rows), std::move(record)};
}

/// A plugin runs from a copy, but a program's files are read again for each row.
std::vector<std::string> changedPrograms(const Batch& batch, const BenchRecord& record)
{
    std::vector<std::string> notices;
    for (std::size_t index = 0; index < batch.algorithms.size(); ++index) {
        if (batch.algorithms[index].contentHash() != record.algorithms[index].hash)
            notices.push_back(Text::tr("the files of {0} changed while the benchmark ran",
                                       record.algorithms[index].label));
    }
    return notices;
}

} // namespace

Result<> checkBenchOutputs(const std::string& csvPath, const std::string& tablePath,
                           const Paths& inputs, const std::vector<Algorithm>& algorithms)
{
    Paths outputs = csvPath.empty() ? Paths() : Paths{csvPath, csvPath + ".json"};
    if (!tablePath.empty())
        PATHSCOPE_TRY(checkTableName(outputs.emplace_back(tablePath)));
    return checkOutputs(outputs, withFilesOf(algorithms, inputsOf(inputs, {})));
}

Result<BenchResults> runBatch(const Batch& batch, const std::function<void(const BenchRow&)>& show,
                              const Task& task)
{
    PATHSCOPE_TRY(checkBench(batch.plan, batch.algorithms));
    PATHSCOPE_TRY(checkBenchOutputs(batch.csvPath, {}, batch.plan.files, batch.algorithms));
    const BenchRecord record = BenchRecord::of(batch.plan, batch.algorithms, batch.options);
    const bool isSaved = !batch.csvPath.empty();
    auto results = isSaved && batch.resumes ? inFile(batch.csvPath, resume(batch, record))
                                            : BenchResults{{}, record};
    PATHSCOPE_TRY(results);
    std::ranges::for_each(batch.plan.notes, batch.notify);
    std::ranges::for_each(results->record.cautions(), batch.notify);
    std::optional<BenchLog> log;
    if (isSaved)
        log.emplace(batch.csvPath, !batch.resumes, batch.notify);

    const BenchRows resumed = results->rows; // The keys point into these.
    std::set<BenchRow::Key> done;
    for (const BenchRow& row : resumed) {
        done.insert(row.key());
        show(row);
    }
    const auto receive = [&](BenchRow row) -> Result<> {
        row.algorithmHash = shortHash(
            std::ranges::find(record.algorithms, row.algorithm, &BenchRecord::Entry::label)->hash);
        results->rows.add(std::move(row));
        PATHSCOPE_TRY(log ? log->addLast(*results) : Result<>());
        ++results->record.parts.front().rowCounts[results->rows.back().algorithm];
        show(results->rows.back());
        return {};
    };
    const Result<> ran = runBench(batch.plan, batch.algorithms, done, batch.options, receive, task);
    if (!ran && log)
        log->abandon(*results);
    PATHSCOPE_TRY(ran);
    PATHSCOPE_TRY(log ? log->complete(*results) : Result<>());
    results->notices = changedPrograms(batch, record);
    std::ranges::for_each(results->notices, batch.notify);
    std::ranges::for_each(faultsOfScenarios(results->rows), batch.notify);
    return results;
}

} // namespace pathscope
