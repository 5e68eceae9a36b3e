// SPDX-License-Identifier: MIT
#pragma once

#include "grid/Map.h"

namespace pathscope {

/// What a straight line costs, as PathscopeSpace::segment_cost says. On terrain, a cell's weight is
/// the cost of its ground, and heights play no part.
double segmentCost(const Map& map, RealPoint from, RealPoint to);

} // namespace pathscope
