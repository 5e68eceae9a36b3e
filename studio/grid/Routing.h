// SPDX-License-Identifier: MIT
// The studio's own search, for when it needs the truth rather than a plugin's opinion.
#pragma once

#include "grid/SearchGrid.h"

#include <pathscope/best_first.hpp>

namespace pathscope {

class Router
{
public:
    explicit Router(const SearchGrid& grid)
        : m_grid(grid.view())
        , m_search(m_grid)
    {}

    /// A cheapest path through the cells that `admits` holds for. Empty if there is none.
    template <typename Admits>
    std::vector<Point> cheapestPath(Point from, Point to, Admits admits)
    {
        const sdk::Query query{m_grid.cellAt(from), m_grid.cellAt(to)};
        const sdk::Heuristic heuristic = m_grid.heuristicTo(query.goal);
        const auto estimate = [&](Cell cell) {
            return admits(m_grid.pointOf(cell)) ? heuristic(cell) : infiniteCost;
        };
        PathscopeTrace unrecorded{};
        std::vector<Point> path;
        for (const Cell cell : m_search.search(query, sdk::Trace(unrecorded), estimate))
            path.push_back(m_grid.pointOf(cell));
        return path;
    }

    std::vector<Point> cheapestPath(Point from, Point to)
    {
        return cheapestPath(from, to, [](Point) { return true; });
    }

    /// Infinite if there is no path.
    double leastCost(Point from, Point to)
    {
        return cheapestPath(from, to).empty() ? infiniteCost
                                              : m_search.nodes().g(m_grid.cellAt(to));
    }

private:
    sdk::Grid m_grid;
    sdk::BestFirst m_search;
};

} // namespace pathscope
