// SPDX-License-Identifier: MIT
#pragma once

#include "stops.hpp"

/// Finds the subgoals that are *direct* to a cell: as near as on open ground, and with no other
/// subgoal on any shortest path. Every such path is then free of walls, and so is the Dogleg from
/// either end. Any two connected cells have a shortest path by way of subgoals in which each is
/// direct to the last.
class Lookout
{
public:
    struct Sighting
    {
        Cell cell;
        Subgoal subgoal;
        std::uint32_t length;
        Heading heading;
    };

    Lookout(const Grid& grid, const Subgoals& subgoals)
        : m_grid(grid)
        , m_subgoals(subgoals)
        , m_stops{Stops(grid, subgoals, 0), Stops(grid, subgoals, 1), Stops(grid, subgoals, 2),
                  Stops(grid, subgoals, 3)}
        , m_sightings(8 * std::size_t(std::max(grid.width(), grid.height()) + 2))
    {}

    /// The result lasts until the next call.
    std::span<const Sighting> directFrom(Cell cell)
    {
        const bool hasDiagonals = m_grid.has(PATHSCOPE_DIAGONALS);
        Sighting* end = m_sightings.data();
        for (int direction = 0; direction < 4; ++direction) {
            const int clearance = m_stops[direction].clearance(m_grid.pointOf(cell));
            m_clearances[direction] = clearance;
            if (hasDiagonals || offsetOf(direction).y == 0)
                *end++ = stopBeyond(cell, 0, direction, clearance, headingOf(direction));
        }
        if (hasDiagonals) {
            end = sweep<PATHSCOPE_NORTH_EAST, PATHSCOPE_NORTH, PATHSCOPE_EAST>(cell, end);
            end = sweep<PATHSCOPE_SOUTH_EAST, PATHSCOPE_SOUTH, PATHSCOPE_EAST>(cell, end);
            end = sweep<PATHSCOPE_SOUTH_WEST, PATHSCOPE_SOUTH, PATHSCOPE_WEST>(cell, end);
            end = sweep<PATHSCOPE_NORTH_WEST, PATHSCOPE_NORTH, PATHSCOPE_WEST>(cell, end);
        } else {
            end = sweep<PATHSCOPE_NORTH, PATHSCOPE_WEST, PATHSCOPE_EAST>(cell, end);
            end = sweep<PATHSCOPE_SOUTH, PATHSCOPE_WEST, PATHSCOPE_EAST>(cell, end);
        }
        return withoutWalls({m_sightings.data(), end});
    }

private:
    Sighting stopBeyond(Cell cell, Length sofar, int direction, int clearance,
                        Heading heading) const
    {
        return {m_grid.neighbour(cell, direction, clearance + 1), noSubgoal,
                std::uint32_t(sofar + Length(clearance + 1) * straightLength), heading};
    }

    /// Walks along the first run of a Dogleg, and at each step looks along both second runs. Only
    /// a stop that is nearer than the last on its side counts: others lie in the shadow of that.
    template <int direction, int oneSide, int otherSide>
    Sighting* sweep(Cell cell, Sighting* end) const
    {
        Point point = m_grid.pointOf(cell);
        Length length = 0;
        const auto look = [&](int side, int& limit) {
            const int clearance = m_stops[side].clearance(point, limit);
            // Always written and seldom kept, which is cheaper than a mispredicted branch.
            *end = stopBeyond(cell, length, side, clearance,
                              between(headingOf(direction), headingOf(side)));
            end += int(clearance < limit);
            limit = clearance;
        };
        int oneLimit = m_clearances[oneSide];
        int otherLimit = m_clearances[otherSide];
        while (m_grid.canMove(cell, direction)) {
            cell = m_grid.neighbour(cell, direction);
            point = point + offsetOf(direction);
            length += direction < 4 ? straightLength : diagonalLength;
            if (m_stops[oneSide].isStop(point)) {
                *end++ = {cell, noSubgoal, std::uint32_t(length), headingOf(direction)};
                break;
            }
            look(oneSide, oneLimit);
            look(otherSide, otherLimit);
        }
        return end;
    }

    /// These loops have no branch, so the processor waits for all the far-flung cells at once.
    std::span<const Sighting> withoutWalls(std::span<Sighting> stops) const
    {
        std::size_t count = 0;
        for (const Sighting stop : stops) {
            stops[count] = stop;
            count += std::size_t(m_subgoals.has(stop.cell));
        }
        for (Sighting& sighting : stops.first(count))
            sighting.subgoal = m_subgoals.at(sighting.cell);
        return stops.first(count);
    }

    const Grid& m_grid;
    const Subgoals& m_subgoals;
    std::array<Stops, 4> m_stops; ///< for each straight direction
    std::array<int, 4> m_clearances{};
    std::vector<Sighting> m_sightings; ///< with room for two at every step of every sweep
};
