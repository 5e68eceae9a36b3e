#pragma once

#include "bench/BenchRow.h"

#include <map>

namespace pathscope {

/// For each algorithm and scenario, the fewest agents that it has failed with.
class Surrenders
{
public:
    void note(const BenchRow& row)
    {
        if (row.agents == 0 || row.verdict != Verdict::Failed)
            return;
        int& fewest = m_fewest.try_emplace({row.algorithm, row.scenario}, row.agents).first->second;
        fewest = std::min(fewest, row.agents);
    }

    /// What stands in for the search, if the algorithm has failed with fewer of these agents.
    std::optional<Outcome> outcomeOf(const std::string& label, const BenchQuery& query) const
    {
        const auto found = m_fewest.find({label, query.scenario});
        if (found == m_fewest.end() || found->second >= query.agentCount)
            return std::nullopt;
        return Outcome{.status = Status::Stopped,
                       .message = Text::tr("it was not tried, since it failed with {0} agents",
                                           found->second)};
    }

private:
    std::map<std::pair<std::string, std::string>, int> m_fewest;
};

} // namespace pathscope
