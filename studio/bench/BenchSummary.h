#pragma once

#include "bench/SummaryColumns.h"
#include "formats/Table.h"

namespace pathscope {

/// A line for each series in each group.
struct Summary
{
    struct Line
    {
        std::string group;
        std::string series;
        std::vector<Estimate> figures; ///< one for each column
        /// Whether no other series of its group answered a greater share of its queries. If one
        /// did, this one's figures leave out what may be the hardest, and are nobody's best.
        bool isComparable = true;
    };

    Grouping grouping = Grouping::None;
    std::vector<SummaryColumn> columns;
    std::vector<Line> lines;
    Notes notes;
    Notes warnings;
    Notes remarks; ///< for whoever asked for it, and not for its readers
};

/// With no ids, it has the usual columns.
Result<Summary> summaryOf(const BenchResults& results, const Arrangement& arrangement = {},
                          const std::vector<std::string>& columnIds = {});

/// For people: each column is in the unit that suits it, and the best of each group is marked.
Table readableTableOf(const Summary& summary);
/// For programs: times are in milliseconds, sizes in bytes, and each cell is one number or empty.
Table dataTableOf(const Summary& summary);
/// By the extension: .csv has the data, and .md and .tex are readable.
Result<> saveSummary(const Summary& summary, const std::string& path);

} // namespace pathscope
