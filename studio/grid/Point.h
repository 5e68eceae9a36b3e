// SPDX-License-Identifier: MIT
#pragma once

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <pathscope/graph.hpp>
#include <string>
#include <vector>

namespace pathscope {

using graph::RealPoint;
using sdk::Cell;
using sdk::Geometry;
using sdk::infiniteCost;
using sdk::noCell;
using sdk::Point;

/// Cells from `left` and `top` up to, but not including, `right` and `bottom`.
struct Area
{
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    /// The least area that holds both points.
    static Area spanning(Point a, Point b)
    {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x) + 1,
                std::max(a.y, b.y) + 1};
    }

    int width() const { return right - left; }
    int height() const { return bottom - top; }
    bool isEmpty() const { return right <= left || bottom <= top; }
    bool contains(Point p) const
    {
        return p.x >= left && p.x < right && p.y >= top && p.y < bottom;
    }

    Area grown(int cells) const
    {
        return {left - cells, top - cells, right + cells, bottom + cells};
    }

    Area intersected(const Area& other) const
    {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }

    template <typename Visit>
    void forEach(Visit visit) const
    {
        for (int y = top; y < bottom; ++y) {
            for (int x = left; x < right; ++x)
                visit(Point{x, y});
        }
    }

    friend bool operator==(const Area&, const Area&) = default;
};

inline double distanceBetween(Point a, Point b)
{
    const Point offset = b - a;
    return std::sqrt(double(offset.x) * offset.x + double(offset.y) * offset.y);
}

/// As users write it: "X,Y".
inline std::string toText(Point point)
{
    return std::to_string(point.x) + ',' + std::to_string(point.y);
}

inline std::string toText(RealPoint point)
{
    return fmt::format("{:.7g},{:.7g}", point.x, point.y);
}

/// The cells along a line, both ends included. Each shares a side with the next, so a wall drawn
/// with it has no gaps, and a road can be followed with 4 moves.
inline std::vector<Point> cellsAlong(Point from, Point to)
{
    const std::int64_t columns = std::abs(to.x - from.x);
    const std::int64_t rows = std::abs(to.y - from.y);
    std::vector<Point> cells{from};
    for (std::int64_t x = 0, y = 0; x < columns || y < rows; cells.push_back(from)) {
        if ((2 * x + 1) * rows < (2 * y + 1) * columns) {
            from.x += to.x > from.x ? 1 : -1;
            ++x;
        } else {
            from.y += to.y > from.y ? 1 : -1;
            ++y;
        }
    }
    return cells;
}

} // namespace pathscope
