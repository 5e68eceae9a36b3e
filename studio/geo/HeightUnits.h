#pragma once

#include "geo/Gdal.h"

namespace pathscope::gdal {

/// By the first band's unit, else the vertical system's, else that of the coordinates.
double metresPerHeightUnit(GDALDataset& dataset, std::vector<std::string>& notices);

} // namespace pathscope::gdal
