// SPDX-License-Identifier: MIT
#pragma once

#include <pathscope/sdk.hpp>

using namespace pathscope::graph;

/// Searches that stay inside one square cluster. They number its cells afresh, so that their table
/// is as small as a cluster, however large the map is.
class ClusterSearch
{
public:
    ClusterSearch(const Grid& grid, int size)
        : m_grid(grid)
        , m_square(size, size)
        , m_inward(m_square.cellCount())
        , m_nodes(m_square)
        , m_open(grid)
    {
        for (int direction = 0; direction < 8; ++direction) {
            const Point offset = offsetOf(direction);
            m_offsets[direction] = offset.y * m_square.stride() + offset.x;
            for (Cell cell = 0; cell < m_inward.size(); ++cell) {
                if (m_square.contains(m_square.pointOf(cell) + offset))
                    m_inward[cell] |= 1U << direction;
            }
        }
    }

    /// The top left cell of the cluster that holds this one. It stands for the cluster.
    Point cornerOf(Cell cell) const
    {
        const Point point = m_grid.pointOf(cell);
        return point - Point{point.x % m_square.width(), point.y % m_square.height()};
    }

    /// After either of these, cost() answers for each cell of the cluster.
    void measureFrom(Cell start) { search(start, noCell, &Grid::steps); }
    void measureTo(Cell goal) { search(goal, noCell, &Grid::reverseSteps); }
    Cost cost(Cell cell) const { return m_nodes.g(inSquare(cell)); }

    /// Adds the cheapest way from the path's end to a cell that it can reach in its cluster.
    void extend(Path& path, Cell goal)
    {
        search(path.back(), goal, &Grid::steps);
        path.pop_back();
        for (const Cell cell : m_nodes.pathTo(inSquare(goal)))
            path.push_back(onMap(cell));
    }

private:
    Cell inSquare(Cell cell) const { return m_square.cellAt(m_grid.pointOf(cell) - m_corner); }
    Cell onMap(Cell cell) const { return m_grid.cellAt(m_square.pointOf(cell) + m_corner); }

    /// A*, which without a goal is Dijkstra's algorithm.
    void search(Cell start, Cell goal, Steps (Grid::*stepsOf)(Cell) const)
    {
        const Heuristic heuristic = m_grid.heuristicTo(goal);
        m_corner = cornerOf(start);
        m_nodes.clear();
        m_open.clear();
        m_nodes.reach(inSquare(start), 0);
        m_open.pushKey(inSquare(start), 0);
        while (const auto cell = m_open.popAndClose(m_nodes)) {
            m_expanded.add();
            if (onMap(*cell) == goal)
                return;
            Steps steps = (m_grid.*stepsOf)(onMap(*cell));
            steps = {*cell, steps.directions & m_inward[*cell], m_offsets.data(), steps.costs};
            const Cost g = m_nodes.g(*cell);
            for (const Step step : m_nodes.improving(steps, g)) {
                m_nodes.reach(step.to, g + step.cost, *cell);
                m_open.push(step.to, g + step.cost, goal == noCell ? 0 : heuristic(onMap(step.to)));
            }
        }
    }

    Grid m_grid;
    Geometry m_square;
    std::array<std::ptrdiff_t, 8> m_offsets{};
    std::vector<unsigned> m_inward; ///< for each cell, the directions that stay in the square
    Point m_corner;
    NodeTable m_nodes;
    OpenList m_open;
    Measure m_expanded = Trace::measure("expanded_in_clusters");
};
