// SPDX-License-Identifier: MIT
// A* ready made, for plugins whose idea lies in the heuristic or in which cells to search.
#pragma once

#include "open_list.hpp"
#include "plugin.hpp"

namespace pathscope::sdk {

class BestFirst
{
public:
    explicit BestFirst(const Grid& grid)
        : m_grid(grid)
        , m_nodes(grid)
        , m_open(grid)
    {}

    /// `heuristic(cell)` gives h; a cell whose h is infinite is left out. `tieOf(g, h)` ranks
    /// cells of equal f, the least first.
    Path search(Query query, Trace trace, auto heuristic, auto tieOf)
    {
        const auto open = [&](Cell cell, Cell parent, Cost g) {
            const Cost h = heuristic(cell);
            if (!std::is_same_v<decltype(heuristic), Heuristic> && h == infiniteCost)
                return;
            m_nodes.reach(cell, g, parent);
            m_open.pushKey(cell, g + h, tieOf(g, h));
            trace.generate(cell, parent, g, h);
        };

        m_nodes.clear();
        m_open.clear();
        open(query.start, noCell, 0);
        // GCC 12 would keep a const `cell` or `step` in memory, which costs a twentieth of the
        // speed.
        while (auto cell = m_open.popAndClose(m_nodes)) {
            const Cost g = m_nodes.g(*cell);
            trace.expand(*cell, g);
            if (*cell == query.goal)
                return m_nodes.pathTo(query.goal);
            for (Step step : m_nodes.improving(m_grid.steps(*cell), g))
                open(step.to, *cell, g + step.cost);
        }
        return {};
    }

    /// Ties go to the smaller h.
    Path search(Query query, Trace trace, auto heuristic)
    {
        return search(query, trace, heuristic, [](Cost, Cost h) { return OpenList::rank(h); });
    }

    /// As the last search left them.
    const NodeTable& nodes() const { return m_nodes; }

private:
    Grid m_grid;
    NodeTable m_nodes;
    OpenList m_open;
};

} // namespace pathscope::sdk
