#pragma once

#include "formats/Opened.h"
#include "formats/OutputChecks.h"
#include "io/OpenOptions.h"

namespace pathscope {

/// Opens any file that holds a map or a run. It runs no code and reaches no network. The options
/// apply to the map, and also to the run of a trace or solution. A project's runs keep their own.
Result<Opened> openFile(const std::string& path, const OpenOptions& options, const Task& task);

/// The same, with all events loaded.
Result<Opened> openWholeFile(const std::string& path, const OpenOptions& options = {},
                             const Task& task = {});

/// The files, those that the options name, and all that any of them leads to, such as a config's
/// heightmap or a raster's sidecars. No map is read.
Paths inputsOf(const Paths& paths, const OpenOptions& options = {});

} // namespace pathscope
