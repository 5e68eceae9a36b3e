// SPDX-License-Identifier: MIT
#pragma once

#include "headings.hpp"

/// The number of a subgoal.
using Subgoal = std::uint32_t;
inline constexpr Subgoal noSubgoal = std::numeric_limits<Subgoal>::max();

/// The cells at the outer corners of walls. A shortest path never needs to bend anywhere else.
class Subgoals
{
public:
    explicit Subgoals(const Grid& grid)
        : m_turns(grid.has(PATHSCOPE_DIAGONALS))
        , m_isSubgoal(grid.cellCount(), false)
        , m_subgoalAt(grid.cellCount(), 0)
    {
        for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
            if (isAtCorner(grid, cell)) {
                m_isSubgoal[cell] = true;
                m_subgoalAt[cell] = count();
                m_corners.push_back({cell, grid.moves(cell)});
            }
        }
    }

    Subgoal count() const { return Subgoal(m_corners.size()); }
    Cell cellOf(Subgoal subgoal) const { return m_corners[subgoal].cell; }
    /// This stays in the cache, as at() does not.
    bool has(Cell cell) const { return m_isSubgoal[cell]; }
    /// Only for a cell that has one.
    Subgoal at(Cell cell) const { return m_subgoalAt[cell]; }

    /// The ways in which a shortest path may go on, when its way back has this heading.
    Fan onward(Subgoal subgoal, Heading back) const
    {
        return m_turns.onward(m_corners[subgoal].moves, back);
    }

    /// Gives the subgoal `order[n]` the number n.
    void renumber(std::span<const Subgoal> order)
    {
        const std::vector<Corner> before = m_corners;
        for (Subgoal number = 0; number < count(); ++number) {
            m_corners[number] = before[order[number]];
            m_subgoalAt[cellOf(number)] = number;
        }
    }

private:
    struct Corner
    {
        Cell cell;
        unsigned moves;
    };

    /// Two neighbours at a right angle are open, and the cell between them is not.
    static bool isAtCorner(const Grid& grid, Cell cell)
    {
        for (int direction = 0; direction < 4; ++direction) {
            const int next = (direction + 1) % 4;
            if (grid.canMove(cell, direction) && grid.canMove(cell, next)
                && !grid.canMove(grid.neighbour(cell, direction), next))
                return true;
        }
        return false;
    }

    TautTurns m_turns;
    std::vector<bool> m_isSubgoal;
    std::vector<Subgoal> m_subgoalAt;
    std::vector<Corner> m_corners;
};
