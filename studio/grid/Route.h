// SPDX-License-Identifier: MIT
#pragma once

#include "grid/CostModel.h"

namespace pathscope {

/// A path that is known to be legal.
struct Route
{
    std::vector<Point> cells; ///< of a route through real coordinates, those that hold its points
    double cost = 0;
    std::vector<RealPoint> points; ///< empty if it goes through the centres of its cells

    std::vector<RealPoint> line() const
    {
        return points.empty() ? std::vector<RealPoint>(cells.begin(), cells.end()) : points;
    }
};

/// What an algorithm says that its answer is: cells or points, and perhaps their cost.
struct ClaimedPath
{
    std::vector<Point> cells;
    std::vector<RealPoint> points;
    double cost = graph::unstated;

    bool isEmpty() const { return cells.empty() && points.empty(); }
};

/// What staying in a cell costs a search that waits, and has no costs of its own.
inline constexpr double waitCost = 1;

/// Checks a path that an algorithm with these traits returned, and works out its cost. Jumps are
/// filled in.
Result<Route> measureRoute(const CostModel& model, const ClaimedPath& path, Point start,
                           std::optional<Point> goal, std::uint32_t traits);

} // namespace pathscope
