// Problems in which agents are in each other's way.
#pragma once

#include "grid/Problem.h"
#include "grid/generators/Random.h"

namespace pathscope {

/// Tiny, so that its cheapest plan is known. It may have none.
Problem tinyCrowd(int mostAgents, Random& random);

/// They fill up to a third of the largest region. Nothing if that has no room for two.
std::optional<Problem> largerCrowd(const Map& map, Random& random);

} // namespace pathscope
