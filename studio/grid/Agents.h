// SPDX-License-Identifier: MIT
// Problems with many agents.
#pragma once

#include "grid/Problem.h"

namespace pathscope {

/// The same map with these agents and their 4 moves, and nothing else asked of it.
Problem withAgents(const Map& map, std::vector<Agent> agents);

/// The same map, with the first agent's ends as its start and its goal, where they lie on it.
Problem withoutAgents(const Problem& problem);

/// Fails, with the reason, unless each agent has a start and a goal of its own that can be stood
/// on, and the rules are those of agents.
Result<> checkAgents(const Problem& problem);

/// Seeded starts and goals in the largest region. More agents begin with the same ones as fewer.
Result<std::vector<Agent>> scatterAgents(const Map& map, int count, std::uint64_t seed);

} // namespace pathscope
