#pragma once

#include "bench/BenchPlan.h"
#include "grid/Routing.h"

namespace pathscope {

/// Works out least costs on a plan's maps, and is quickest when asked map by map. One thread at a
/// time.
class TrueCosts
{
public:
    explicit TrueCosts(const BenchPlan& plan)
        : m_plan(plan)
    {}

    /// Infinite if there is no path.
    double between(std::size_t map, Point start, Point goal)
    {
        if (!m_router || map != m_routedMap)
            m_router.emplace(m_grid.emplace(m_plan.maps[map].map, m_plan.maps[map].rules));
        m_routedMap = map;
        return m_router->leastCost(start, goal);
    }

private:
    const BenchPlan& m_plan;
    std::optional<SearchGrid> m_grid;
    std::optional<Router> m_router;
    std::size_t m_routedMap = 0;
};

} // namespace pathscope
