#pragma once

#include "geo/features/Lines.h"

namespace pathscope::gdal {

/// Adds straight lines so that no coast ends within the map: across short gaps, and otherwise
/// outwards to the edge. Returns whether any was needed.
bool completeCoast(std::vector<Line>& coast, Area map);

/// Calls `visit` with each cell to the right of the coast, as seen with row 0 at the top.
void forEachSeaCell(std::span<const Line> coast, Area map, const std::function<void(Point)>& visit);

} // namespace pathscope::gdal
