// SPDX-License-Identifier: MIT
// A sweep walks along the first run of a Dogleg, and looks along both second runs to the next stop:
// a wall or a subgoal. Only a stop that is nearer than all before on its side counts, since others
// lie in the shadow of that. These tables let it pass over the steps at which it would learn
// nothing.
#pragma once

#include "lanes.hpp"
#include "subgoals.hpp"

/// Whether a step in this direction may end in the cell, which may be of the border.
inline bool canArrive(const Grid& grid, Cell cell, int direction)
{
    return grid.canMove(cell, opposite(direction));
}

/// Set where a run in this direction cannot arrive, or meets a subgoal.
inline Lanes stopsAlong(const Grid& grid, const Subgoals& subgoals, int direction)
{
    return {grid, direction,
            [&](Cell cell) { return !canArrive(grid, cell, direction) || subgoals.has(cell); }};
}

/// What a cell sees in a straight direction.
struct Outlook
{
    std::uint16_t clearance : 15 = 0;
    std::uint16_t seesSubgoal : 1 = 0;
};

inline std::vector<Outlook> outlooksTo(const Grid& grid, const Subgoals& subgoals, int side)
{
    const auto count = Cell(grid.cellCount());
    const bool descends = grid.neighbour(count, side) > count;
    std::vector<Outlook> outlooks(count);
    for (Cell index = 0; index < count; ++index) {
        const Cell cell = descends ? count - 1 - index : index;
        if (!grid.canMove(cell, side))
            continue;
        if (const Cell next = grid.neighbour(cell, side); subgoals.has(next))
            outlooks[cell] = {0, 1};
        else
            outlooks[cell] = {std::uint16_t(outlooks[next].clearance + 1),
                              outlooks[next].seesSubgoal};
    }
    return outlooks;
}

/// Set where a sweep meets a subgoal, and where it must look: the stop on one side is nearer than
/// a step before, and either is a subgoal, or is no further than the one a step on.
inline Lanes looksAlong(const Grid& grid, const Subgoals& subgoals, int direction, int oneSide,
                        int otherSide)
{
    const std::array sides{outlooksTo(grid, subgoals, oneSide),
                           outlooksTo(grid, subgoals, otherSide)};
    return {grid, direction, [&](Cell cell) {
                const auto mustLook = [&](const std::vector<Outlook>& outlooks) {
                    const Outlook here = outlooks[cell];
                    return here.clearance < outlooks[grid.neighbour(cell, direction, -1)].clearance
                           && (here.seesSubgoal != 0
                               || here.clearance
                                      <= outlooks[grid.neighbour(cell, direction)].clearance);
                };
                return canArrive(grid, cell, direction)
                       && (subgoals.has(cell) || mustLook(sides[0]) || mustLook(sides[1]));
            }};
}
