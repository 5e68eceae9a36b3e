#include "bench/BenchFiles.h"

#include "base/Strings.h"
#include "bench/BenchColumns.h"

#include <unordered_map>

namespace pathscope {

namespace {

/// Gives rows what their file lacks, as those of version 1.0 do, from what the record knows.
class Completer
{
public:
    explicit Completer(const BenchRecord& record)
        : m_record(record)
        , m_part(record.parts.empty() ? BenchPart() : record.parts.front())
    {
        const Paths& paths = m_part.setup.scenarios;
        for (const ScenarioName& name : namesOfScenarios(paths))
            m_folders[name.scenario] = name.folder;
    }

    void complete(BenchRow& row)
    {
        if (row.folder.empty())
            row.folder = m_folders[row.scenario];
        if (!row.queryHash.empty())
            return;
        row.queryHash = m_part.inferredQueryHash(row);
        const auto entry =
            std::ranges::find(m_record.algorithms, row.algorithm, &BenchRecord::Entry::label);
        if (entry != m_record.algorithms.end())
            row.algorithmHash = entry->rowHash();
    }

private:
    const BenchRecord& m_record;
    BenchPart m_part;
    std::map<std::string, std::string> m_folders;
};

/// Hands over a file's rows, and returns the rest of its results.
Result<BenchResults> readResults(LineReader lines, const std::function<void(BenchRow)>& take)
{
    BenchResults rest{{}, BenchRecord::openBeside(lines.name()).value_or(BenchRecord())};
    Completer completer(rest.record);
    std::map<std::string, std::size_t> counts;
    PATHSCOPE_TRY(readBenchRows(lines, rest.notices, [&](BenchRow row) {
        completer.complete(row);
        ++counts[row.algorithm];
        take(std::move(row));
    }));
    rest.record.countRows(counts);
    return rest;
}

/// Adds rows to a list, unless it has them already.
class DistinctRows
{
public:
    explicit DistinctRows(BenchRows& rows)
        : m_rows(rows)
    {}

    void add(BenchRow row)
    {
        const std::size_t hash = BenchRow::KeyHash()(row.key());
        for (auto [known, end] = m_places.equal_range(hash); known != end; ++known) {
            if (m_rows[known->second].key() == row.key())
                return;
        }
        m_places.emplace(hash, m_rows.size());
        m_rows.add(std::move(row));
    }

private:
    BenchRows& m_rows;
    std::unordered_multimap<std::size_t, std::size_t> m_places;
};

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
    DistinctRows distinct(all.rows);
    std::map<std::string, std::string> hashOfLabel;
    for (const std::string& path : paths) {
        Result<> status;
        auto rest = LineReader::open(path).and_then([&](LineReader lines) {
            return readResults(std::move(lines), [&](BenchRow row) {
                // Figures are given by label, so two algorithms must not share one.
                if (!row.algorithmHash.empty()
                    && hashOfLabel.try_emplace(row.algorithm, row.algorithmHash).first->second
                           != row.algorithmHash)
                    status = anotherBuildOf(row.algorithm);
                distinct.add(std::move(row));
            });
        });
        PATHSCOPE_TRY(rest);
        PATHSCOPE_TRY(inFile(path, all.record.join(rest->record)));
        PATHSCOPE_TRY(inFile(path, status));
        std::ranges::move(rest->notices, std::back_inserter(all.notices));
        if (rest->record.parts.empty() && paths.size() > 1)
            all.notices.push_back(Text::tr(
                "{0}.json cannot be read, so nothing says whether its rows are complete", path));
    }
    return all;
}

Result<BenchResults> openInterruptedResults(const std::string& path)
{
    const auto text = isFile(path) ? readWholeFile(path, INT_MAX) : std::string();
    PATHSCOPE_TRY(text);
    if (text->empty())
        return BenchResults();
    BenchRows rows;
    const std::string_view wholeLines = std::string_view(*text).substr(0, text->rfind('\n') + 1);
    auto results = readResults(LineReader::ofText(wholeLines, path),
                               [&](BenchRow row) { rows.add(std::move(row)); });
    if (results)
        results->rows = std::move(rows);
    return results;
}

Result<> saveBenchResults(const BenchResults& results, const std::string& path)
{
    const BenchColumns columns(results.rows);
    std::string text = csvLine(columns.header());
    for (const BenchRow& row : results.rows)
        text += csvLine(columns.fieldsOf(row));
    return writeFile(path, [&](const ByteSink& sink) {
        return sink(text).and_then([&] { return results.record.saveBeside(path); });
    });
}

} // namespace pathscope
