#include "bench/AgentCounts.h"

#include "base/Strings.h"
#include "bench/Sweep.h"
#include "grid/Plan.h"

#include <set>

namespace pathscope {

Result<std::vector<int>> parseAgentCounts(std::string_view text)
{
    std::string list;
    for (const char letter : text) {
        if (letter != '{' && letter != '}')
            list += letter == ':' ? ".." : std::string(1, letter);
    }
    const auto values = valuesOfList(
        list, {Text::tr("a benchmark tries up to {0} numbers of agents", mostVariants)});
    PATHSCOPE_TRY(values);
    std::set<int> counts;
    for (const std::string& value : *values) {
        const int count = parseNumber<int>(value).value_or(0);
        if (count < 1 || count > Plan::mostAgents)
            return fail(Text::tr("{0} is not a number of agents from 1 to {1}; write them as "
                                 "10,20,50 or 10..100..10",
                                 excerpt(value), Plan::mostAgents));
        counts.insert(count);
    }
    return std::vector(counts.begin(), counts.end());
}

std::string agentCountsText(const std::vector<int>& counts)
{
    std::vector<std::string> items;
    for (std::size_t first = 0; first < counts.size(); ++first) {
        const auto stepAfter = [&](std::size_t index) { return counts[index + 1] - counts[index]; };
        std::size_t last = first;
        while (last + 1 < counts.size() && stepAfter(last) == stepAfter(first))
            ++last;
        items.push_back(std::to_string(counts[first]));
        if (last - first < 3)
            continue;
        items.back() += fmt::format("..{}", counts[last]);
        if (stepAfter(first) > 1)
            items.back() += fmt::format("..{}", stepAfter(first));
        first = last;
    }
    return joined(items, ",");
}

} // namespace pathscope
