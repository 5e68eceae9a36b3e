// SPDX-License-Identifier: MIT
// The words of a search over more than cells. They have a namespace of their own, which includes
// pathscope::sdk, so that a plugin without them is free to have its own Node or Key.
#pragma once

#include "geometry.hpp"

#include <cmath>
#include <utility>
#include <vector>

namespace pathscope::graph {

using namespace sdk;

/// A cell, or what Trace::node() returns.
using Node = PathscopeNode;
inline constexpr Node noNode = PATHSCOPE_NO_CELL;

/// Stands for a number that is not given.
inline constexpr double unstated = std::numeric_limits<double>::quiet_NaN();

/// A cell's column and row are the coordinates of its centre, so it reaches 0.5 to each side.
struct RealPoint : PathscopeRealPoint
{
    constexpr RealPoint()
        : RealPoint(0, 0)
    {}
    constexpr RealPoint(double across, double down)
        : PathscopeRealPoint{across, down}
    {}
    constexpr RealPoint(Point centre) // NOLINT(*-explicit-*): every cell's centre is one
        : RealPoint(centre.x, centre.y)
    {}

    /// The cell that holds it.
    Point rounded() const
    {
        // Far off any map, and so is NaN.
        const auto whole = [](double value) {
            return std::abs(value) < 1e6 ? int(std::floor(value + 0.5)) : -1'000'000;
        };
        return {whole(x), whole(y)};
    }
    double length() const { return std::sqrt(x * x + y * y); }

    friend bool operator==(RealPoint a, RealPoint b) { return a.x == b.x && a.y == b.y; }
    friend RealPoint operator+(RealPoint a, RealPoint b) { return {a.x + b.x, a.y + b.y}; }
    friend RealPoint operator-(RealPoint a, RealPoint b) { return {a.x - b.x, a.y - b.y}; }
    friend RealPoint operator*(RealPoint a, double factor) { return {a.x * factor, a.y * factor}; }
};

/// A node's place in the open list: the least leaves first, and `second` breaks ties.
struct Key
{
    Cost first = 0;
    Cost second = unstated;

    friend bool operator<(Key a, Key b)
    {
        return a.first != b.first ? a.first < b.first : a.second < b.second;
    }
};

/// A path from start to goal, through cells or through real coordinates. An empty one means that
/// there is none. A cost is for PATHSCOPE_OWN_COSTS: all others come from the map. A cost without a
/// path solves a problem whose states have no place.
struct Answer
{
    Answer() = default;
    Answer(std::vector<Cell> path, Cost ownCost = unstated) // NOLINT(*-explicit-*)
        : cells(std::move(path))
        , cost(ownCost)
    {}
    Answer(std::vector<RealPoint> path, Cost ownCost = unstated) // NOLINT(*-explicit-*)
        : points(std::move(path))
        , cost(ownCost)
    {}

    explicit Answer(Cost ownCost)
        : cost(ownCost)
    {}

    PathscopeAnswer abi() const
    {
        if (points.empty())
            return {std::uint32_t(cells.size()), cells.data(), nullptr, cost};
        return {std::uint32_t(points.size()), nullptr, points.data(), cost};
    }

    std::vector<Cell> cells;
    std::vector<RealPoint> points;
    Cost cost = unstated;
};

/// A named number of the run's. It costs an addition, recorded or not.
class Measure
{
public:
    explicit Measure(double& number)
        : m_number(&number)
    {}

    void add(double amount = 1) const { *m_number += amount; }
    void set(double number) const { *m_number = number; }
    double value() const { return *m_number; }

private:
    double* m_number;
};

} // namespace pathscope::graph
