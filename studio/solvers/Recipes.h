#pragma once

#include "formats/Project.h"
#include "solvers/Algorithm.h"

namespace pathscope {

Recipe recipeOf(const Algorithm& algorithm);
/// As much as a recording tells of the plugin that made it.
Recipe recipeOf(const RunInfo& info);

} // namespace pathscope
