#pragma once

#include "formats/Opened.h"

namespace pathscope {

inline constexpr Rules terrainRules{.diagonals = true, .cutsCorners = true};

/// A terrain whose heights, or costs, are a raster's values.
Result<Opened> openRaster(const std::string& path, bool isCost, const Task& task);

/// A limit in degrees means nothing while steps are 1 long and heights are metres. If the terrain
/// has such a limit, and bounds as Dimdal's do, its cells get their size from them.
std::vector<std::string> sizeCellsForSlopeLimit(Terrain& terrain);

} // namespace pathscope
