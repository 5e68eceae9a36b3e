#pragma once

#include "formats/LineReader.h"

namespace pathscope {

/// An Esri ASCII grid in its plainest form. GDAL reads a stray word as 0, and lets a short row
/// shift all the rest, so the text is checked here first.
Result<std::string> cleanAsciiGrid(LineReader& lines);

} // namespace pathscope
