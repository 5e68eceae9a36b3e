#pragma once

#include "formats/OutputChecks.h"
#include "io/Opening.h"

namespace pathscope {

/// The file, those that the options name, and all that any of them leads to, such as a config's
/// heightmap or a raster's sidecars. No map is read.
Paths inputsOf(const std::string& path, const OpenOptions& options = {});

/// The same for several files.
Paths inputsOf(const Paths& paths, const OpenOptions& options);

} // namespace pathscope
