// SPDX-License-Identifier: MIT
// Each builder fills in a map of open floor.
#pragma once

#include "grid/generators/Generators.h"
#include "grid/generators/Random.h"

namespace pathscope::builders {

using Builder = void(Problem& problem, const GeneratorOptions& options, Random& random);

Builder backtracker, prim, kruskal, wilson, division, simple;
Builder scatter, swirl, imperfect, checkerboard, caves, rooms;
Builder landscape;

} // namespace pathscope::builders
