#pragma once

#include "base/Result.h"

namespace pathscope {

enum class Format {
    Maze,
    MovingAi,
    Fornax,
    Scenario,
    Posthoc,
    DimdalConfig,
    DimdalCells,
    Project,
    Raster,
    AsciiGrid,
    Features,
    BenchResults,
    Plugin
};

/// By content, and by extension only where content cannot tell.
Result<Format> detectFormat(const std::string& path);

} // namespace pathscope
