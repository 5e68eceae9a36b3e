// SPDX-License-Identifier: MIT
// The map: the steps from each cell, and a heuristic that suits its costs.
#pragma once

#include "graph.hpp"
#include "host.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <span>

namespace pathscope::sdk {

struct Step
{
    Cell to;
    int direction;
    Cost cost;
};

/// A range over steps from one cell, in the order of PathscopeDirection.
struct Steps
{
    struct Iterator
    {
        const Steps* steps;
        unsigned remaining;

        bool operator!=(const Iterator& other) const { return remaining != other.remaining; }
        void operator++() { remaining &= remaining - 1; }

        Step operator*() const
        {
            const int direction = std::countr_zero(remaining);
            return {Cell(steps->from + steps->offsets[direction]), direction,
                    steps->costs[direction]};
        }
    };

    Cell from;
    unsigned directions; ///< one bit for each step in the range
    const std::ptrdiff_t* offsets;
    std::array<Cost, 8> costs;

    Iterator begin() const { return {this, directions}; }
    Iterator end() const { return {this, 0}; }
};

/// The cost of a cheapest conceivable path to one cell: Manhattan distance on 4 moves and octile
/// distance on 8, scaled by the cheapest ground. It is admissible and consistent on every map.
struct Heuristic // NOLINT(*-member-init): a Geometry cannot be left unset
{
    Geometry geometry;
    Point target;
    Cost horizontal = 0;
    Cost vertical = 0;
    Cost diagonalSaving = 0;

    Cost operator()(Cell cell) const
    {
        const auto [x, y] = geometry.pointOf(cell);
        const Cost dx = std::abs(Cost(x - target.x));
        const Cost dy = std::abs(Cost(y - target.y));
        return dx * horizontal + dy * vertical - std::min(dx, dy) * diagonalSaving;
    }
};

class Grid : public Geometry
{
public:
    explicit Grid(const PathscopeGrid& grid)
        : Geometry(int(grid.width), int(grid.height))
        , m_grid(&grid)
    {
        for (int direction = 0; direction < 8; ++direction)
            m_offsets[direction] = pathscope_dy(direction) * stride() + pathscope_dx(direction);
    }

    bool has(PathscopeFeature feature) const { return (m_grid->features & feature) != 0; }
    Cost leastCost(int direction) const { return m_grid->least_costs[direction]; }
    Cost typicalCost() const { return m_grid->typical_cost; }

    /// One bit for each direction in which the cell may be left.
    unsigned moves(Cell cell) const { return m_grid->moves[cell]; }
    bool canMove(Cell cell, int direction) const { return (moves(cell) >> direction & 1U) != 0; }
    /// The cell `distance` steps away, whatever lies between.
    Cell neighbour(Cell cell, int direction, int distance = 1) const
    {
        return Cell(cell + m_offsets[direction] * distance);
    }

    /// The legal moves out of a cell.
    Steps steps(Cell cell) const { return stepsOf(cell, m_grid->moves, m_grid->step_costs); }

    /// The legal moves into a cell, for searching backwards: `to` is where each comes from.
    Steps reverseSteps(Cell cell) const
    {
        return stepsOf(cell, m_grid->reverse_moves, m_grid->reverse_step_costs);
    }

    /// In a flood, where `target` is noCell, the heuristic is 0 everywhere.
    Heuristic heuristicTo(Cell target) const
    {
        if (target == noCell)
            return {*this, {}};
        const Cost horizontal = leastCost(PATHSCOPE_EAST);
        const Cost vertical = leastCost(PATHSCOPE_SOUTH);
        const Cost saving = horizontal + vertical - leastCost(PATHSCOPE_SOUTH_EAST);
        return {*this, pointOf(target), horizontal, vertical,
                has(PATHSCOPE_DIAGONALS) ? std::max(saving, 0.0) : 0.0};
    }

    bool lineOfSight(Cell from, Cell to) const
    {
        return m_grid->line_of_sight(m_grid, from, to) != 0;
    }

    /// The length of a straight line, each piece times the weight of its cell. Infinite if it
    /// leaves the map, enters a wall or passes between two. It may touch one.
    static Cost segmentCost(graph::RealPoint from, graph::RealPoint to)
    {
        return detail::host.space->segment_cost(from, to);
    }

    /// The straight-line distance, in cells.
    Cost distance(Cell from, Cell to) const
    {
        const Point offset = pointOf(to) - pointOf(from);
        return std::sqrt(offset.x * offset.x + offset.y * offset.y);
    }

    /// What moves() gives, for every cell id.
    std::span<const std::uint8_t> allMoves() const { return {m_grid->moves, cellCount()}; }
    /// These two go row after row, with no border. A wall's cost is infinite, and a maze's heights
    /// 0.
    std::span<const float> groundCosts() const { return byRows(detail::host.ground->costs()); }
    std::span<const float> heights() const { return byRows(detail::host.ground->heights()); }

private:
    std::span<const float> byRows(const float* first) const
    {
        return {first, std::size_t(width()) * std::size_t(height())};
    }

    Steps stepsOf(Cell cell, const std::uint8_t* moves,
                  decltype(PathscopeGrid::step_costs) fillCosts) const
    {
        // The host fills an array apart, so that the steps themselves can stay in registers.
        std::array<Cost, 8> filled; // NOLINT(*-member-init): read only once it is filled
        const Cost* c = m_grid->least_costs;
        if (fillCosts != nullptr) [[unlikely]] {
            filled = std::to_array(m_grid->least_costs);
            fillCosts(m_grid, cell, filled.data());
            c = filled.data();
        }
        return {
            cell, moves[cell], m_offsets.data(), {c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7]}};
    }

    const PathscopeGrid* m_grid;
    std::array<std::ptrdiff_t, 8> m_offsets{};
};

} // namespace pathscope::sdk
