#pragma once

#include "base/SharedList.h"
#include "bench/BenchRow.h"

namespace pathscope {

using BenchRows = SharedList<BenchRow>;

/// Whether there are rows, and all are of many agents.
bool areOfAgents(const BenchRows& rows);

/// A sentence on the scenarios that the rows have found to give wrong costs, if there are any.
Notes faultsOfScenarios(const BenchRows& rows);

} // namespace pathscope
