// The files that GDAL reads beside a raster: its place, statistics, overviews and mask.
#pragma once

#include "formats/OutputChecks.h"

namespace pathscope {

/// Those that exist, even if another raster shares them.
Paths sidecarsOf(const std::string& raster);

/// Those that would misdescribe a new GeoTIFF of this name, and that nothing else can own.
Paths staleSidecarsOf(const std::string& geoTiff);

} // namespace pathscope
