#pragma once

#include "formats/Opened.h"
#include "io/TerrainOptions.h"

namespace pathscope {

struct OpenOptions
{
    std::string mapFile;        ///< for a Posthoc trace
    std::optional<Problem> map; ///< instead of that file
    bool rasterIsCost = false;
    TerrainOptions terrain;
    RuleChoices rules;
};

/// Opens any file that holds a map or a run. It runs no code and reaches no network. The options
/// apply to the map, and also to the run of a trace or solution. A project's runs keep their own.
Result<Opened> openFile(const std::string& path, const OpenOptions& options, const Task& task);

/// The same, with all events loaded.
Result<Opened> openWholeFile(const std::string& path, const OpenOptions& options = {},
                             const Task& task = {});

} // namespace pathscope
