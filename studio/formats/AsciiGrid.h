#pragma once

#include "formats/FileHead.h"
#include "formats/LineReader.h"

namespace pathscope {

bool isAsciiGrid(const FileHead& head);

/// An Esri ASCII grid in its plainest form. GDAL reads a stray word as 0, and lets a short row
/// shift all the rest, so the text is checked here first.
Result<std::string> cleanAsciiGrid(LineReader& lines);

} // namespace pathscope
