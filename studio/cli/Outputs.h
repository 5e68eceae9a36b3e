#pragma once

#include "cli/SavedView.h"
#include "io/Saving.h"

namespace pathscope::cli {

/// How solve, export and generate write what -o names.
struct OutputOptions
{
    ExportSettings settings;
    SavedView savedView;
    const FileFormat* geoTiff = &formatWithId("accumulated-cost");

    void defineMedia(CLI::App& app);
    void defineGeoTiff(CLI::App& app);

    /// Nothing for a file of data.
    std::optional<MediaFormat> mediaAt(const std::string& path) const;

    /// Null for a video or a figure.
    const FileFormat* dataAt(const std::string& path) const;
    /// With agents, .txt is their plan, and not a maze.
    const FileFormat* dataAt(const std::string& path, const Problem& problem) const;

    /// Asked before any work is done, with every file that the command reads.
    Result<> check(const Paths& outputs, const Paths& inputs) const;
    /// Asked once the map is open, and before it is searched.
    Result<> checkHolds(const Paths& outputs, const Problem& problem) const;
    /// A video, a figure or data, by the name's extension.
    Result<> write(const Project& project, const std::string& path, const Task& task) const;
};

} // namespace pathscope::cli
