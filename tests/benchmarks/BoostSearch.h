#pragma once

#include "bench/BenchPlan.h"

namespace pathscope::testing {

/// The seconds that Boost.Graph takes over the plan's queries, on a compressed graph of its map.
/// Building the graph is not timed, and each search resets only the vertices that it touched.
double boostSeconds(const BenchPlan& plan, bool usesHeuristic);

} // namespace pathscope::testing
