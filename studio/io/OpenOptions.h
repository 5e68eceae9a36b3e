#pragma once

#include "io/TerrainOptions.h"

namespace pathscope {

/// What a file does not say of itself, and a user may.
struct OpenOptions
{
    std::string mapFile;        ///< for a Posthoc trace
    std::optional<Problem> map; ///< instead of that file
    bool rasterIsCost = false;
    TerrainOptions terrain;
    RuleChoices rules;
};

} // namespace pathscope
