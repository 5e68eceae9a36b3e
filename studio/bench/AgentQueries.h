#pragma once

#include "bench/BenchPlan.h"

namespace pathscope {

/// A query for each of the setup's numbers of agents, which takes that many from the front of
/// `agents`, on one of the plan's maps. Each has its lower bound, and a hash of its agents alone.
Result<std::vector<BenchQuery>> agentQueriesOf(const BenchPlan& plan, std::size_t map,
                                               std::vector<Agent> agents, const Task& task);

} // namespace pathscope
