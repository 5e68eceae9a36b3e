#pragma once

#include "bench/QueryMaps.h"
#include "grid/Regions.h"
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
        const SearchGrid& grid = gridOf(query);
        return (m_router ? *m_router : m_router.emplace(grid)).leastCost(query.start, query.goal);
    }

    /// The query's own, if it has one.
    double expectedOf(const BenchQuery& query)
    {
        return std::isnan(query.expectedCost) ? of(query) : query.expectedCost;
    }

    /// Whether there is a path, which seldom takes a search.
    bool hasPath(const BenchQuery& query)
    {
        const SearchGrid& grid = gridOf(query);
        const auto known = (m_connections ? *m_connections : m_connections.emplace(grid))
                               .connect(query.start, query.goal);
        return known ? *known : of(query) != infiniteCost;
    }

private:
    const SearchGrid& gridOf(const BenchQuery& query)
    {
        if (const std::pair wanted(query.map, query.epoch); !m_grid || wanted != m_routed) {
            const Problem& problem = m_maps.problemOf(query);
            m_router.reset();
            m_connections.reset();
            m_routed = wanted;
            return m_grid.emplace(problem.map, problem.rules);
        }
        return *m_grid;
    }

    QueryMaps m_maps;
    std::optional<SearchGrid> m_grid;
    std::optional<Router> m_router;
    std::optional<Connections> m_connections;
    std::pair<std::size_t, std::size_t> m_routed; ///< the map and its epoch
};

} // namespace pathscope
