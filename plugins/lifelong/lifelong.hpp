// SPDX-License-Identifier: MIT
// What LPA* and D* Lite share, after Koenig and Likhachev. Each cell has g, its distance from the
// root when it was last expanded, and rhs, the best that its neighbours' g now offer. Where the two
// differ the cell is inconsistent, and waits in the queue until it is expanded.
#pragma once

#include <pathscope/sdk.hpp>

namespace lifelong {

using namespace pathscope::graph;

inline constexpr std::uint32_t features = PATHSCOPE_ALL_FEATURES & ~PATHSCOPE_FLOOD;
inline constexpr std::uint32_t traits =
    PATHSCOPE_OPTIMAL | PATHSCOPE_ADMISSIBLE | PATHSCOPE_CONSISTENT | PATHSCOPE_ORDER_BY_KEY;

class Search
{
public:
    Search(const Grid& grid, Trace trace)
        : m_grid(grid)
        , m_trace(trace)
        , m_cells(grid.cellCount())
    {}

    Cell root() const { return m_root; }
    Cell target() const { return m_target; }

    /// Forgets everything. A backward search has the goal as its root, and the start as its target.
    void startOver(Cell root, Cell target, bool isBackward)
    {
        for (const Cell cell : std::exchange(m_touched, {}))
            m_cells[cell] = {};
        m_queue.clear();
        m_root = root;
        m_isBackward = isBackward;
        m_gField = m_trace.field("settled g");
        m_rhsField = m_trace.field("rhs");
        m_raisedLayer = m_trace.layer("g below rhs");
        aimAt(target, 0);
        update(root);
    }

    /// Keys from now on are for this target, and `offset` higher. Those in the queue stay.
    void aimAt(Cell target, Cost offset)
    {
        m_target = target;
        m_heuristic = m_grid.heuristicTo(target);
        m_offset = offset;
    }

    void rekeyAll()
    {
        m_queue.rekey([this](Cell cell) { return reported(cell, keyOf(cell)); });
    }

    /// Works out the cell's rhs again, and queues the cell if it is then inconsistent.
    void update(Cell cell)
    {
        Cost rhs = cell == m_root ? 0 : infiniteCost;
        Cell parent = noCell;
        for (const Step step : m_isBackward ? m_grid.steps(cell) : m_grid.reverseSteps(cell)) {
            if (const Cost offer = after(m_cells[step.to].g, step); offer < rhs) {
                rhs = offer;
                parent = step.to;
            }
        }
        if (rhs != m_cells[cell].rhs || parent != m_cells[cell].parent)
            adopt(cell, parent, rhs);
    }

    /// Expands cells until the target's g is right, and returns the path from start to goal.
    Path repair()
    {
        while (m_queue.topKey() < keyOf(m_target) || m_cells[m_target].g != m_cells[m_target].rhs) {
            const Cell cell = m_queue.top();
            if (const Key key = keyOf(cell); m_queue.topKey() < key)
                m_queue.push(cell, reported(cell, key)); // It was queued for an earlier target.
            else
                expand(m_queue.pop());
        }
        Path path;
        for (Cell cell = m_target; cell != noCell && m_cells[cell].g != infiniteCost;
             cell = m_cells[cell].parent)
            path.push_back(cell);
        if (!m_isBackward)
            std::ranges::reverse(path);
        return path;
    }

private:
    struct Estimates
    {
        Cost g = infiniteCost;
        Cost rhs = infiniteCost;
        Cell parent = noCell; ///< the neighbour that offers rhs
        bool isTouched = false;
    };

    /// Always more than g, even for a step that is free or lost in rounding. Otherwise two cells
    /// could vouch for each other after their way to the root is gone.
    static Cost after(Cost g, Step step)
    {
        return g + step.cost > g ? g + step.cost : std::nextafter(g, infiniteCost);
    }

    Key keyOf(Cell cell) const
    {
        const Cost least = std::min(m_cells[cell].g, m_cells[cell].rhs);
        return {least + m_heuristic(cell) + m_offset, least};
    }

    void expand(Cell cell)
    {
        Estimates& own = m_cells[cell];
        const bool isLowered = own.g > own.rhs;
        // A g that is too low is given up, and comes back later with the right value.
        own.g = isLowered ? own.rhs : infiniteCost;
        m_isBackward ? m_trace.expandBackward(cell, own.g) : m_trace.expand(cell, own.g);
        m_trace.set(m_gField, cell, own.g);
        if (!isLowered) {
            m_trace.paint(m_raisedLayer, cell, unstated);
            requeue(cell, false);
        }
        for (const Step step : m_isBackward ? m_grid.reverseSteps(cell) : m_grid.steps(cell)) {
            if (const Cost offer = after(own.g, step); offer < m_cells[step.to].rhs)
                adopt(step.to, cell, offer);
            else if (!isLowered && m_cells[step.to].parent == cell)
                update(step.to);
        }
    }

    void adopt(Cell cell, Cell parent, Cost rhs)
    {
        Estimates& own = m_cells[cell];
        if (!std::exchange(own.isTouched, true))
            m_touched.push_back(cell);
        if ((own.g < own.rhs) != (own.g < rhs))
            m_trace.paint(m_raisedLayer, cell, own.g < rhs ? 1 : unstated);
        own.rhs = rhs;
        own.parent = parent;
        m_isBackward ? m_trace.generateBackward(cell, parent, rhs, m_heuristic(cell))
                     : m_trace.generate(cell, parent, rhs, m_heuristic(cell));
        m_trace.set(m_rhsField, cell, rhs);
        requeue(cell, true);
    }

    void requeue(Cell cell, bool isShownOpen)
    {
        if (m_cells[cell].g != m_cells[cell].rhs)
            m_queue.push(cell, reported(cell, keyOf(cell)));
        else if (m_queue.remove(cell) || isShownOpen)
            m_isBackward ? m_trace.removeBackward(cell) : m_trace.remove(cell);
    }

    Key reported(Cell cell, Key key)
    {
        m_isBackward ? m_trace.keyBackward(cell, key) : m_trace.key(cell, key);
        return key;
    }

    Grid m_grid;
    Trace m_trace;
    std::vector<Estimates> m_cells;
    std::vector<Cell> m_touched;
    KeyedList m_queue;
    Cell m_root = noCell;
    Cell m_target = noCell;
    bool m_isBackward = false;
    Heuristic m_heuristic = m_grid.heuristicTo(noCell);
    Cost m_offset = 0;
    Trace::Field m_gField{};
    Trace::Field m_rhsField{};
    Trace::Layer m_raisedLayer{};
};

} // namespace lifelong
