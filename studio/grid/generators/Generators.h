// SPDX-License-Identifier: MIT
#pragma once

#include "grid/Problem.h"

namespace pathscope {

struct GeneratorOptions
{
    int width = 41;
    int height = 25;
    std::uint64_t seed = 1;
    double density = 0.25; ///< the share of walls, for `random`
    double loops = 0;      ///< the share of a perfect maze's inner walls to open
};

class Random;

struct Generator
{
    enum class Option { None, Density, Loops };

    std::string_view id;
    std::string summary;
    Option option;
    void (*build)(Problem& problem, const GeneratorOptions& options, Random& random);
};

std::vector<Generator> generators();

/// The same options give the same map everywhere. Its start and goal are connected.
Result<Problem> generate(std::string_view id, const GeneratorOptions& options);

} // namespace pathscope
