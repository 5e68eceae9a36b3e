// SPDX-License-Identifier: MIT
#pragma once

#include "sweeps.hpp"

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
        , m_sightings(8 * std::size_t(std::max(grid.width(), grid.height()) + 2))
    {
        for (int direction = 0; direction < (grid.has(PATHSCOPE_DIAGONALS) ? 8 : 4); ++direction)
            m_stops[direction] = stopsAlong(grid, subgoals, direction);
        forEachSweep([&](int direction, int oneSide, int otherSide) {
            m_looks[direction] = looksAlong(grid, subgoals, direction, oneSide, otherSide);
        });
    }

    /// The result lasts until the next call. Both ends of a query share one copy of this code,
    /// since a query is so short that fetching its instructions shows.
    [[gnu::noinline, gnu::flatten]] std::span<const Sighting> directFrom(Cell cell)
    {
        const bool hasDiagonals = m_grid.has(PATHSCOPE_DIAGONALS);
        Sighting* end = m_sightings.data();
        for (int direction = 0; direction < 4; ++direction) {
            const int clearance = m_stops[direction].clearance(m_grid.pointOf(cell));
            m_clearances[direction] = clearance;
            if (hasDiagonals || offsetOf(direction).y == 0)
                *end++ = stopBeyond(cell, 0, direction, clearance, headingOf(direction));
        }
        forEachSweep([&](int direction, int oneSide, int otherSide) {
            end = sweep(cell, direction, oneSide, otherSide, end);
        });
        return withoutWalls({m_sightings.data(), end});
    }

private:
    void forEachSweep(auto visit) const
    {
        if (m_grid.has(PATHSCOPE_DIAGONALS)) {
            visit(PATHSCOPE_NORTH_EAST, PATHSCOPE_NORTH, PATHSCOPE_EAST);
            visit(PATHSCOPE_SOUTH_EAST, PATHSCOPE_SOUTH, PATHSCOPE_EAST);
            visit(PATHSCOPE_SOUTH_WEST, PATHSCOPE_SOUTH, PATHSCOPE_WEST);
            visit(PATHSCOPE_NORTH_WEST, PATHSCOPE_NORTH, PATHSCOPE_WEST);
        } else {
            visit(PATHSCOPE_NORTH, PATHSCOPE_WEST, PATHSCOPE_EAST);
            visit(PATHSCOPE_SOUTH, PATHSCOPE_WEST, PATHSCOPE_EAST);
        }
    }

    Sighting stopBeyond(Cell cell, Length sofar, int direction, int clearance,
                        Heading heading) const
    {
        return {m_grid.neighbour(cell, direction, clearance + 1), noSubgoal,
                std::uint32_t(sofar + Length(clearance + 1) * straightLength), heading};
    }

    /// Sightings are always written and only sometimes kept, which is cheaper than a branch.
    Sighting* sweep(Cell cell, int direction, int oneSide, int otherSide, Sighting* end) const
    {
        const Point origin = m_grid.pointOf(cell);
        const Point step = offsetOf(direction);
        const Length stepLength = direction < 4 ? straightLength : diagonalLength;
        const auto look = [&](int steps, int side, int& limit) {
            const int clearance =
                m_stops[side].clearance(origin + Point{step.x * steps, step.y * steps}, limit);
            *end = stopBeyond(m_grid.neighbour(cell, direction, steps), Length(steps) * stepLength,
                              side, clearance, between(headingOf(direction), headingOf(side)));
            end += int(clearance < limit);
            limit = clearance;
        };
        int oneLimit = m_clearances[oneSide];
        int otherLimit = m_clearances[otherSide];
        const int stop = m_stops[direction].clearance(origin) + 1;
        for (int first = 1; first < stop; first += Lanes::bitsPerLoad) {
            const std::uint64_t wanted =
                (std::uint64_t{1} << std::min(stop - first, Lanes::bitsPerLoad)) - 1;
            for (auto bits = m_looks[direction].bitsFrom(origin, first) & wanted; bits != 0;
                 bits &= bits - 1) {
                look(first + std::countr_zero(bits), oneSide, oneLimit);
                look(first + std::countr_zero(bits), otherSide, otherLimit);
            }
        }
        *end = {m_grid.neighbour(cell, direction, stop), noSubgoal,
                std::uint32_t(Length(stop) * stepLength), headingOf(direction)};
        return end + (m_looks[direction].bitsFrom(origin, stop) & 1U);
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
    std::array<Lanes, 8> m_stops; ///< for each direction
    std::array<Lanes, 8> m_looks; ///< for those of the sweeps
    std::array<int, 4> m_clearances{};
    std::vector<Sighting> m_sightings; ///< with room for two at every step of every sweep
};
