#pragma once

#include "grid/Point.h"

#include <pathscope/open_list.hpp>

namespace pathscope {

/// Exact costs to or from one cell. The search behind them goes only as far as it is asked about.
class TrueDistances
{
public:
    enum class Way { ToOrigin, FromOrigin };

    TrueDistances(const sdk::Grid& grid, Cell origin, Way way)
        : m_grid(grid)
        , m_nodes(grid)
        , m_open(grid)
        , m_way(way)
    {
        m_nodes.reach(origin, 0);
        m_open.pushKey(origin, 0);
    }

    /// Infinite where there is no path.
    double at(Cell target)
    {
        while (!m_nodes.isClosed(target)) {
            const auto cell = m_open.popAndClose(m_nodes);
            if (!cell)
                break;
            const double g = m_nodes.g(*cell);
            const sdk::Steps steps =
                m_way == Way::ToOrigin ? m_grid.reverseSteps(*cell) : m_grid.steps(*cell);
            for (const sdk::Step step : m_nodes.improving(steps, g)) {
                m_nodes.reach(step.to, g + step.cost);
                m_open.pushKey(step.to, g + step.cost);
            }
        }
        return m_nodes.g(target);
    }

private:
    sdk::Grid m_grid;
    sdk::NodeTable m_nodes;
    sdk::OpenList m_open;
    Way m_way;
};

} // namespace pathscope
