#pragma once

#include "cli/Command.h"
#include "exporter/ExportSettings.h"
#include "formats/Opened.h"

namespace pathscope::cli {

void defineExportSettings(CLI::App& app, ExportSettings& settings);

/// Asked before any work is done, so that a mistyped name costs no search.
Result<> checkOutputName(const std::string& path);

/// A video, a figure or data, by the name's extension.
Result<> writeOutput(const Project& project, ExportSettings settings, const std::string& path,
                     const Task& task);

} // namespace pathscope::cli
