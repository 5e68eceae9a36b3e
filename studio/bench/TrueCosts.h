#pragma once

#include "bench/QueryMaps.h"
#include "grid/Routing.h"

namespace pathscope {

/// Works out the least costs of a plan's queries, and is quickest when asked in order. One thread
/// at a time.
class TrueCosts
{
public:
    explicit TrueCosts(const BenchPlan& plan)
        : m_maps(plan)
    {}

    /// Infinite if there is no path.
    double of(const BenchQuery& query)
    {
        if (const std::pair wanted(query.map, query.epoch); !m_router || wanted != m_routed) {
            const Problem& problem = m_maps.problemOf(query);
            m_router.emplace(m_grid.emplace(problem.map, problem.rules));
            m_routed = wanted;
        }
        return m_router->leastCost(query.start, query.goal);
    }

private:
    QueryMaps m_maps;
    std::optional<SearchGrid> m_grid;
    std::optional<Router> m_router;
    std::pair<std::size_t, std::size_t> m_routed; ///< the map and its epoch
};

} // namespace pathscope
