// All that libosmium does.
#pragma once

#include "geo/features/OsmElements.h"

namespace pathscope::gdal {

enum class Compression { None, Gzip, Bzip2 };

/// `path` must be absolute: libosmium would fetch a name that looks like a URL.
Result<> readPbf(const std::string& path, OsmElements& elements, const Task& task);

Chunks unpacked(const std::string& path, Compression compression, const Task& task);

} // namespace pathscope::gdal
