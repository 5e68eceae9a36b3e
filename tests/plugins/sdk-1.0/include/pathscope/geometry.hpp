// SPDX-License-Identifier: MIT
// Cell ids and their coordinates.
#pragma once

#include "abi.h"

#include <cstddef>
#include <cstdint>
#include <limits>

namespace pathscope::sdk {

using Cell = PathscopeCell;
using Cost = double;

inline constexpr Cell noCell = PATHSCOPE_NO_CELL;
inline constexpr Cost infiniteCost = std::numeric_limits<Cost>::infinity();

/// A column and a row, from 0 at the top left.
struct Point
{
    int x = 0;
    int y = 0;

    friend bool operator==(Point, Point) = default;
    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

inline Point offsetOf(int direction)
{
    return {pathscope_dx(direction), pathscope_dy(direction)};
}

constexpr int opposite(int direction)
{
    return direction ^ 2;
}

/// The direction that has the signs of `offset`, or -1 for no offset.
inline int directionOf(Point offset)
{
    static constexpr int directions[3][3] = {{7, 0, 4}, {3, -1, 1}, {6, 2, 5}};
    const auto index = [](int value) { return int(value >= 0) + int(value > 0); };
    return directions[index(offset.y)][index(offset.x)];
}

/// Numbers the cells of a map that has a one-cell border.
class Geometry
{
public:
    Geometry(int width, int height)
        : m_width(width)
        , m_height(height)
        , m_reciprocal((std::uint64_t{1} << reciprocalShift) / std::uint64_t(width + 2) + 1)
    {}

    int width() const { return m_width; }
    int height() const { return m_height; }
    int stride() const { return m_width + 2; }
    /// The size of an array that has an element for every cell id.
    std::size_t cellCount() const { return std::size_t(stride()) * std::size_t(m_height + 2); }

    Cell cellAt(Point point) const { return Cell((point.y + 1) * stride() + point.x + 1); }

    Point pointOf(Cell cell) const
    {
        const int row = int(cell * m_reciprocal >> reciprocalShift);
        return {int(cell - Cell(row) * Cell(stride())) - 1, row - 1};
    }

    bool contains(Point point) const
    {
        return unsigned(point.x) < unsigned(m_width) && unsigned(point.y) < unsigned(m_height);
    }

    bool contains(Cell cell) const { return cell < cellCount() && contains(pointOf(cell)); }

private:
    // Multiplying by this reciprocal divides exactly for ids below 2^28 and strides up to 2^14.
    static constexpr int reciprocalShift = 42;

    int m_width;
    int m_height;
    std::uint64_t m_reciprocal;
};

} // namespace pathscope::sdk
