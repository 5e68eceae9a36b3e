#pragma once

#include "geo/Gdal.h"

namespace pathscope::gdal {

/// Whether it has a vertical axis that points down.
bool measuresDepth(const OGRSpatialReference& system);

/// By the first band's unit, else the vertical system's, else that of the coordinates.
/// Negative for depths.
double metresPerHeightUnit(GDALDataset& dataset, std::vector<std::string>& notices);

} // namespace pathscope::gdal
