#include "bench/BenchRows.h"

#include "base/Strings.h"

#include <map>
#include <set>

namespace pathscope {

bool areOfAgents(const BenchRows& rows)
{
    return !rows.empty() && std::ranges::all_of(rows, &BenchRow::agents);
}

Notes faultsOfScenarios(const BenchRows& rows)
{
    std::map<BenchRow::QueryKey, const BenchRow*> faults;
    std::set<std::string_view> scenarios;
    for (const BenchRow& row : rows) {
        if (row.faultyScenarioCost) {
            faults[row.queryKey()] = &row;
            scenarios.insert(row.scenario);
        }
    }
    if (faults.empty())
        return {};
    const BenchRow& first = *faults.begin()->second;
    const std::string place = first.faultyLine > 0
                                  ? Text::tr("line {0}", first.faultyLine)
                                  : Text::tr("row {0} (counted from 0)", first.row);
    return {Text::tr("{0} is at fault: {1} gives the cost {2}, but the true cost is {3}. "
                     "Answers are judged by the true cost. Such rows: {4}; scenarios with any: {5}",
                     first.scenario, place, shortNumber(first.faultyScenarioCost.value_or(0)),
                     first.expectedCost == infiniteCost ? Text::tr("infinite (no path)")
                                                        : shortNumber(first.expectedCost),
                     faults.size(), scenarios.size())};
}

} // namespace pathscope
