// Which nodes are goals for a search. Not every node in the goal's cell is one: it may face the
// wrong way, or come too early.
#pragma once

#include "analysis/checks/SideChecker.h"

namespace pathscope {

/// The nodes that one direction has treated as goals since the reset at `resetAt`.
std::vector<Node> acceptedGoals(const Audit& audit, const SideChecker& side, Position resetAt);

/// The nodes of its own that it left waiting at the goal, with no h and a g below `cost`. A search
/// that ends before it has looked at them cannot know that its answer is the cheapest.
std::vector<Node> neglectedGoals(const Audit& audit, const SideChecker& side, double cost);

} // namespace pathscope
