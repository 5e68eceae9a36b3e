// The columns of a benchmark's CSV file.
#pragma once

#include "bench/BenchRows.h"
#include "formats/LineReader.h"
#include "formats/Table.h"

namespace pathscope {

class BenchColumns
{
public:
    /// In the order of the files that we write. Those of agents are left out where there are none.
    enum Fixed {
        Scenario,
        Row,
        Bucket,
        Algorithm,
        Status,
        Cost,
        ExpectedCost,
        Verdict,
        Expanded,
        Generated,
        SearchSeconds,
        CostRatio,
        PeakBytes,
        Agents,
        Makespan,
        LowerBound,
        PrepareSeconds,
        PrepareBytes,
        ReExpansions,
        PeakFrontier,
        FirstSeconds,
        FirstCost,
        Solutions,
        Map,
        Folder,
        MapHash,
        QueryHash,
        AlgorithmHash,
        FaultyScenarioCost,
        Stopped,
        Message,
        FixedCount
    };
    /// How many of them a file must have.
    static constexpr int requiredCount = SearchSeconds + 1;
    /// Of all the algorithms together. Further ones get no column.
    static constexpr std::size_t mostMeasures = 1024;

    static std::string_view nameOf(Fixed column);
    /// The column for a plugin's measure, which must not pass for one of ours.
    static std::string columnOfMeasure(const std::string& name);

    BenchColumns() = default;
    explicit BenchColumns(const BenchRows& rows);

    /// Makes room for the row's measures and agents, and says whether any was new.
    bool admit(const BenchRow& row);
    const std::vector<std::string>& measures() const { return m_measures; }

    TableRow header() const;
    TableRow fieldsOf(const BenchRow& row) const;

private:
    /// From a cell for each fixed column, and one for each measure.
    TableRow arranged(TableRow fixed, const TableRow& measures) const;

    bool m_hasAgents = false;
    std::vector<std::string> m_measures;
};

/// Hands over each row. Any other column that holds numbers is taken for a measure.
Result<> readBenchRows(LineReader& lines, Notes& notes, const std::function<void(BenchRow)>& take);

} // namespace pathscope
