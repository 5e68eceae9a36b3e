#pragma once

#include "analysis/checks/WayChecks.h"
#include "grid/SearchGrid.h"

namespace pathscope {

/// Finds the faults of single events, and then those of the ways that they make up. A mistake is
/// blamed once, and not again in what follows from it.
Result<LoggedWays> checkEvents(Audit& audit, const SearchGrid& grid, const Task& task);

} // namespace pathscope
