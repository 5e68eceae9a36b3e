#pragma once

#include "base/SharedList.h"
#include "bench/BenchRow.h"

namespace pathscope {

using BenchRows = SharedList<BenchRow>;

/// A sentence on the scenarios that the rows have found to give wrong costs, if there are any.
Notes faultsOfScenarios(const BenchRows& rows);

} // namespace pathscope
