// Files that other programs must convert before Pathscope reads them.
#pragma once

#include "formats/FileHead.h"

namespace pathscope {

/// Whether it is one of Posthoc's maps that are not grids: a .mesh, .poly or .xy file.
bool isMeshOrNetwork(const FileHead& head);

/// What a file that no format claims is, and how to convert it if that is known.
std::string whyUnclaimed(const FileHead& head);

/// Names a raster's format, and the command that makes a GeoTIFF of it.
std::string howToConvertRaster(std::string_view format, const std::string& path);

} // namespace pathscope
