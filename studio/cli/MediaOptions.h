#pragma once

#include "cli/Command.h"
#include "exporter/ExportSettings.h"

namespace pathscope::cli {

/// The options of a video or a figure. ExportSettings::arguments() writes them.
void defineMediaOptions(CLI::App& app, ExportSettings& settings);

} // namespace pathscope::cli
