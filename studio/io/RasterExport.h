#pragma once

#include "base/Task.h"
#include "grid/Problem.h"

namespace pathscope {

enum class RasterValues {
    AccumulatedCost, ///< the least cost from the start, by the problem's rules
    Heights,
    GroundCost ///< of a unit of distance, as a cost raster gives it
};
inline constexpr std::array<std::string_view, 3> rasterValueIds{"accumulated-cost", "heights",
                                                                "ground-cost"};

/// A cell with no finite value is no-data. The stale sidecars of an earlier file are removed.
Result<> saveGeoTiff(const Problem& problem, RasterValues values, const std::string& path,
                     const Task& task = {});

} // namespace pathscope
