// Writing maps, runs and routes, in the format that a file's name asks for.
#pragma once

#include "formats/Opened.h"
#include "formats/OutputChecks.h"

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

/// What would be missing or changed if the problem were saved and opened again. A route or a
/// GeoTIFF does not claim to hold the problem, and loses nothing.
std::vector<std::string> lossesOf(const Problem& problem, DataFormat format);

/// As checkOutputs(), and for all else that saveData() would replace or remove: Dimdal's second
/// file, and a GeoTIFF's sidecars. Other kinds of output may be among them.
Result<> checkDataOutputs(const Paths& outputs, const Paths& inputs);

/// Formats for one run take the project's first. A GeoTIFF holds the problem's accumulated cost.
Result<> saveData(const Project& project, const std::string& path, const Task& task = {});

} // namespace pathscope
