// A trace that is opened without its map lies on an empty grid, which must not pass for the real
// one.
#pragma once

#include "io/FileFormat.h"

namespace pathscope {

/// Whether the project's map is that grid.
bool hasStandInMap(const Project& project);

/// Fails if the format would give out the walls or the costs of that grid. Only projects and traces
/// record that the map is missing.
Result<> checkMapIsKnown(const Project& project, const FileFormat& format);

} // namespace pathscope
