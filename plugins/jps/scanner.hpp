// SPDX-License-Identifier: MIT
// Finds where a straight run ends, 64 cells at a time.
#pragma once

#include <pathscope/sdk.hpp>

namespace pathscope::sdk {

/// Sets of directions have bit d for direction d, as Grid::moves() does.
inline constexpr unsigned northAndSouth = 1U << PATHSCOPE_NORTH | 1U << PATHSCOPE_SOUTH;
inline constexpr unsigned eastAndWest = 1U << PATHSCOPE_EAST | 1U << PATHSCOPE_WEST;

/// The sides of a straight run that are open at this cell, and were shut at the one before it.
inline unsigned forcedSides(const Grid& grid, Cell cell, int direction)
{
    // North and south are the even directions.
    const unsigned sides = direction % 2 == 0 ? eastAndWest : northAndSouth;
    return sides & grid.moves(cell) & ~grid.moves(grid.neighbour(cell, direction, -1));
}

/// One bit per cell, laid out along one straight direction. A bit is set where a run must stop:
/// at a wall, or at a cell from which a side has just opened (a forced neighbour).
class Scanner
{
public:
    Scanner(const Grid& grid, int direction)
        : m_bits(grid.cellCount() / 64 + 2, 0)
        , m_direction(direction)
    {
        // Cells are numbered so that a step in this direction adds 1: by rows for east and by
        // columns for south, and from the far corner backwards for west and north. The origin is
        // the number of cell (0, 0), which lies one row and one column inside the border.
        const Point step = offsetOf(direction);
        const int sign = step.x + step.y;
        m_perColumn = sign * (step.x != 0 ? 1 : grid.height() + 2);
        m_perRow = sign * (step.x != 0 ? grid.stride() : 1);
        m_origin = (sign > 0 ? 0 : int(grid.cellCount()) - 1) + m_perColumn + m_perRow;

        for (int y = -1; y <= grid.height(); ++y) {
            for (int x = -1; x <= grid.width(); ++x)
                refresh(grid, {x, y});
        }
    }

    /// A cell's bit depends on its own moves, and on those of the cell before it.
    void refresh(const Grid& grid, Point point)
    {
        const Cell cell = grid.cellAt(point);
        const bool runsOn =
            grid.canMove(cell, opposite(m_direction)) && forcedSides(grid, cell, m_direction) == 0;
        const unsigned index = indexOf(point);
        std::uint64_t& word = m_bits[index / 64];
        word = (word & ~(std::uint64_t(1) << index % 64)) | std::uint64_t(!runsOn) << index % 64;
    }

    unsigned indexOf(Point point) const
    {
        return unsigned(m_origin + point.x * m_perColumn + point.y * m_perRow);
    }

    bool stopsAt(Point point) const
    {
        const unsigned index = indexOf(point);
        return (m_bits[index / 64] >> index % 64 & 1U) != 0;
    }

    /// The number of steps to the next stop. The border guarantees that there is one.
    unsigned distanceToStop(unsigned index) const
    {
        // The shift drops the cells before `next`, so the zeros below the lowest set bit count the
        // cells from there to a stop. `(next | 63) + 1` is the first cell of the following word.
        unsigned next = index + 1;
        std::uint64_t word = m_bits[next / 64] >> next % 64;
        while (word == 0) {
            next = (next | 63) + 1;
            word = m_bits[next / 64];
        }
        return next + unsigned(std::countr_zero(word)) - index;
    }

private:
    std::vector<std::uint64_t> m_bits;
    int m_direction;
    int m_origin = 0;
    int m_perColumn = 0;
    int m_perRow = 0;
};

} // namespace pathscope::sdk
