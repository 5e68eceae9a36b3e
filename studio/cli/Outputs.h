#pragma once

#include "cli/Command.h"
#include "exporter/ExportSettings.h"
#include "io/RasterExport.h"
#include "io/Saving.h"

namespace pathscope::cli {

/// How solve, export and generate write what -o names.
struct OutputOptions
{
    ExportSettings settings;
    RasterValues rasterValues = RasterValues::AccumulatedCost;

    void defineMedia(CLI::App& app);
    void defineGeoTiff(CLI::App& app);

    /// Nothing for a file of data.
    std::optional<MediaFormat> mediaAt(const std::string& path) const;

    /// Asked before any work is done, with every file that the command reads.
    Result<> check(const Paths& outputs, const Paths& inputs) const;
    /// A video, a figure or data, by the name's extension.
    Result<> write(const Project& project, const std::string& path, const Task& task) const;
};

} // namespace pathscope::cli
