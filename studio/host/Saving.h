// Writing maps, runs and routes, in the format that a file's name asks for.
#pragma once

#include "formats/Opened.h"

namespace pathscope {

enum class DataFormat {
    Project,
    PosthocYaml,
    PosthocJson,
    Maze,
    MovingAi,
    Fornax,
    DimdalCells,
    DimdalConfig,
    GeoJson,
    Csv,
    GeoTiff
};

std::optional<DataFormat> dataFormatOf(const std::string& path);
/// The extensions that dataFormatOf() knows, for messages.
std::string dataSuffixes();

/// Whether the format holds a run, and not only a map.
bool needsRun(DataFormat format);

/// What the problem has that a format for maps cannot hold.
std::vector<std::string> lossesOf(const Problem& problem, DataFormat format);

/// Formats for one run take the project's first. A GeoTIFF holds its accumulated cost or, where
/// there is no run, the heights.
Result<> saveData(const Project& project, const std::string& path, const Task& task = {});

} // namespace pathscope
