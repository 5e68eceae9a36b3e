#pragma once

#include "formats/Opened.h"

namespace pathscope {

inline constexpr Rules terrainRules{.diagonals = true, .cutsCorners = true};

/// A terrain whose heights, or costs, are a raster's values.
Result<Opened> openRaster(const std::string& path, bool isCost, const Task& task);

} // namespace pathscope
