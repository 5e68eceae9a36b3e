// SPDX-License-Identifier: MIT
// What a search knows of each cell: its g, its parent and whether it is closed.
#pragma once

#include "grid.hpp"

#include <cstring>
#include <vector>

namespace pathscope::sdk {

/// Cells from start to goal. An empty path means that there is none.
using Path = std::vector<Cell>;

/// Make one table per map and clear() it per search, which costs only as much as the last search
/// touched. A closed cell stores its g negated, so one comparison tells whether a step improves it.
class NodeTable
{
public:
    explicit NodeTable(const Geometry& geometry)
        : m_touched((geometry.cellCount() >> blockShift) + 1, Touched::No)
        , m_g(m_touched.size() << blockShift, infiniteCost)
        , m_parents(m_g.size(), noCell)
    {}

    void clear()
    {
        Touched* const end = m_touched.data() + m_touched.size();
        const auto nextTouched = [end](Touched* from) {
            return static_cast<Touched*>(std::memchr(from, int(Touched::Yes), end - from));
        };
        for (Touched* block = nextTouched(m_touched.data()); block; block = nextTouched(block)) {
            for (; block != end && *block == Touched::Yes; ++block) {
                *block = Touched::No;
                std::fill_n(&m_g[(block - m_touched.data()) << blockShift], 1 << blockShift,
                            infiniteCost);
            }
        }
    }

    /// Infinite for a cell that has not been reached.
    Cost g(Cell cell) const { return std::abs(m_g[cell]); }
    /// Only for a cell that has been reached.
    Cell parent(Cell cell) const { return m_parents[cell]; }
    bool isReached(Cell cell) const { return g(cell) != infiniteCost; }
    bool isClosed(Cell cell) const { return std::signbit(m_g[cell]); }

    /// Records a way to the cell, whatever was known. This reopens a closed cell.
    void reach(Cell cell, Cost g, Cell parent = noCell)
    {
        m_g[cell] = g;
        m_parents[cell] = parent;
        m_touched[cell >> blockShift] = Touched::Yes;
    }

    /// Records the way if it is cheaper than the known one and the cell is not closed.
    bool improve(Cell cell, Cost g, Cell parent)
    {
        if (!(g < m_g[cell]))
            return false;
        reach(cell, g, parent);
        return true;
    }

    /// Those steps for which improve() would succeed. Testing all eight without a branch is much
    /// faster than testing each in a loop.
    Steps improving(Steps steps, Cost g) const
    {
        const Cost* const here = &m_g[steps.from];
        unsigned better = 0;
#pragma GCC unroll 8
        for (int direction = 7; direction >= 0; --direction)
            better +=
                better + unsigned(g + steps.costs[direction] < here[steps.offsets[direction]]);
        steps.directions &= better;
        return steps;
    }

    /// The cell must have been reached.
    void close(Cell cell) { m_g[cell] = -g(cell); }

    /// Follows parents back from a cell that has been reached.
    Path pathTo(Cell cell) const
    {
        Path path;
        // The bound ends the walk even if a faulty search has made a cycle.
        for (; cell != noCell && path.size() < m_g.size(); cell = m_parents[cell])
            path.push_back(cell);
        std::ranges::reverse(path);
        return path;
    }

private:
    // Not a plain byte, whose stores would make the compiler reload everything else.
    enum class Touched : std::uint8_t { No, Yes };
    static constexpr int blockShift = 5;

    std::vector<Touched> m_touched;
    std::vector<Cost> m_g;
    std::vector<Cell> m_parents;
};

} // namespace pathscope::sdk
