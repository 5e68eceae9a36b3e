// The options that say how a file is opened.
#pragma once

#include "cli/Command.h"
#include "io/OpenOptions.h"

namespace pathscope::cli {

/// What a file's values mean.
void defineOpenArguments(CLI::App& app, OpenOptions& options);
/// What is added to a terrain, or changed in it.
void defineTerrainArguments(CLI::App& app, TerrainOptions& terrain);

} // namespace pathscope::cli
