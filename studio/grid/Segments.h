// SPDX-License-Identifier: MIT
#pragma once

#include "grid/Map.h"

#include <functional>

namespace pathscope {

/// All of a map that the cost of a line depends on.
struct LineGround
{
    std::function<double(Point)> weightAt; ///< infinite in walls, and off the map
    const Georeference* place;             ///< null unless it is a terrain
    int rows;
};

/// What a straight line costs, as PathscopeSpace::segment_cost says. On terrain, a cell's weight is
/// the cost of its ground, lengths are true ones, and heights play no part.
double segmentCost(const LineGround& ground, RealPoint from, RealPoint to);
double segmentCost(const Map& map, RealPoint from, RealPoint to);

/// The cells of the map that a legal line enters or touches. Some come more than once.
std::vector<Point> cellsTouchedBy(const Map& map, RealPoint from, RealPoint to);

} // namespace pathscope
