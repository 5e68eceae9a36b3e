#pragma once

#include "bench/BenchPlan.h"

namespace pathscope {

/// Gives each of a plan's queries the map of its time. It keeps one map, and so is quickest when
/// asked in order. One thread at a time.
class QueryMaps
{
public:
    explicit QueryMaps(const BenchPlan& plan)
        : m_plan(plan)
    {}

    /// With the query's ends, or its agents. Valid until the next call.
    const Problem& problemOf(const BenchQuery& query)
    {
        if (m_map != query.map || m_epoch > query.epoch) {
            m_problem = m_plan.maps[query.map];
            m_map = query.map;
            m_epoch = 0;
        }
        if (m_epoch < query.epoch)
            m_plan.histories.at(query.map).advance(m_problem.map, m_epoch, query.epoch);
        m_epoch = query.epoch;
        if (query.roster) {
            m_problem.agents.assign(query.roster->begin(),
                                    query.roster->begin() + query.agentCount);
        } else {
            m_problem.start = query.start;
            m_problem.goal = query.goal;
        }
        return m_problem;
    }

private:
    const BenchPlan& m_plan;
    std::optional<std::size_t> m_map;
    std::size_t m_epoch = 0;
    Problem m_problem;
};

} // namespace pathscope
