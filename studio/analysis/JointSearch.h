// The truth about a tiny problem with many agents, from a search over the cells of all at once.
#pragma once

#include "grid/Plan.h"
#include "grid/Problem.h"

namespace pathscope {

/// Whether its agents can be placed in so few ways that trying them all takes a moment.
bool isTiny(const Problem& problem);

/// A plan of the least sum of costs, or nothing if there is no plan. The problem must be tiny, and
/// its ends in order.
std::optional<Plan> cheapestPlan(const Problem& problem);

} // namespace pathscope
