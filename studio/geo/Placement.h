// Where a raster lies, and how large its cells are on the ground.
#pragma once

#include "geo/Gdal.h"

namespace pathscope::gdal {

/// The share by which a distance may differ from that on the ground.
inline constexpr double groundTolerance = 0.01;

/// What the file says of its place, or what can be guessed.
Result<Georeference> placeOf(GDALDataset& dataset, std::vector<std::string>& notices);

/// Turns a raster that has south at the top or east at the left.
void turnNorthUp(Raster& raster);

/// Gives the cells of `area` their size on the ground. False if no size for each row fits it.
bool fitToGround(Georeference& place, Area area);

/// A coordinate system in which the area does fit the ground, as gdalwarp takes it.
std::string betterSystemFor(const Georeference& place, Area area);

} // namespace pathscope::gdal
