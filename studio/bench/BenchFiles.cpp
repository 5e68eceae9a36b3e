#include "bench/BenchFiles.h"

#include "base/Strings.h"
#include "solvers/Digest.h"

#include <set>

namespace pathscope {

namespace {

/// Gives the rows that have no hashes, as those of version 1.0, the best that the record knows.
void inferHashes(BenchResults& results)
{
    const BenchRecord& record = results.record;
    const BenchPart part = record.parts.empty() ? BenchPart() : record.parts.front();
    for (BenchRow& row : results.rows) {
        if (!row.queryHash.empty())
            continue;
        row.queryHash = part.inferredQueryHash(row);
        const auto entry =
            std::ranges::find(record.algorithms, row.algorithm, &BenchRecord::Entry::label);
        if (entry != record.algorithms.end())
            row.algorithmHash = shortHash(entry->hash);
    }
}

Result<BenchResults> readResults(LineReader lines)
{
    Notes notes;
    auto rows = readBenchRows(lines, notes);
    PATHSCOPE_TRY(rows);
    BenchResults results{std::move(*rows),
                         BenchRecord::openBeside(lines.name()).value_or(BenchRecord()), notes};
    inferHashes(results);
    results.record.countRows(results.rows);
    return results;
}

} // namespace

Notes BenchResults::warnings() const
{
    Notes all = notices;
    for (Notes more : {record.gaps(), record.cautions(), faultsOfScenarios(rows)})
        std::ranges::move(more, std::back_inserter(all));
    return all;
}

Result<BenchResults> openBenchResults(const std::vector<std::string>& paths)
{
    BenchResults all;
    std::set<BenchRow::Key> seen;
    std::map<std::string, std::string> hashOfLabel;
    for (const std::string& path : paths) {
        auto results = LineReader::open(path).and_then(readResults);
        PATHSCOPE_TRY(results);
        PATHSCOPE_TRY(inFile(path, all.record.join(results->record)));
        std::ranges::move(results->notices, std::back_inserter(all.notices));
        if (results->record.parts.empty() && paths.size() > 1)
            all.notices.push_back(Text::tr(
                "{0}.json cannot be read, so nothing says whether its rows are complete", path));
        for (BenchRow& row : results->rows) {
            // Figures are given by label, so two algorithms must not share one.
            if (!row.algorithmHash.empty()
                && hashOfLabel.emplace(row.algorithm, row.algorithmHash).first->second
                       != row.algorithmHash)
                return inFile<BenchResults>(path, anotherBuildOf(row.algorithm));
            if (seen.insert(row.key()).second)
                all.rows.push_back(std::move(row));
        }
    }
    return all;
}

Result<BenchResults> openInterruptedResults(const std::string& path)
{
    if (!isFile(path))
        return BenchResults();
    return readWholeFile(path, INT_MAX).and_then([&](std::string_view text) {
        return text.empty()
                   ? BenchResults()
                   : readResults(LineReader::ofText(text.substr(0, text.rfind('\n') + 1), path));
    });
}

Result<> saveBenchResults(const BenchResults& results, const std::string& path)
{
    std::string text = csvLine(BenchRow::header());
    for (const BenchRow& row : results.rows)
        text += csvLine(row.fields());
    return writeFile(path, [&](const ByteSink& sink) {
        return sink(text).and_then([&] { return results.record.saveBeside(path); });
    });
}

} // namespace pathscope
