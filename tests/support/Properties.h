#pragma once

#include "grid/CostModel.h"
#include "grid/generators/Random.h"
#include "support/Support.h"

namespace pathscope::testing {

/// Calls `check` with a generator for each seed in turn, and names the seed of the first failure.
template <typename Check>
void forSeeds(int count, Check check)
{
    for (int seed = 1; seed <= count; ++seed) {
        Random random(seed);
        check(random);
        if (QTest::currentTestFailed()) {
            qWarning("the seed was %d", seed);
            return;
        }
    }
}

/// `Extreme` is a cost raster that mixes a few magnitudes from 1e-9 to 1e20.
enum class Ground { Uniform, Weighted, Terrain, Extreme };

/// Small, with any rules, and with its start and goal on open cells.
Problem randomProblem(Random& random, Ground ground, int longestSide = 24);
/// The same with a sensor, scheduled changes or both.
Problem randomWalk(Random& random, Ground ground, int side = 20);

/// A textbook Dijkstra over CostModel, which shares no search code with the plugins.
double plainLeastCost(const Problem& problem);

} // namespace pathscope::testing
