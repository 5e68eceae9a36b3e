#pragma once

#include "analysis/Fault.h"
#include "base/Task.h"
#include "grid/SearchGrid.h"
#include "trace/Run.h"

namespace pathscope {

/// The faults of single events. A mistake is blamed once, and not again in what follows from it.
Result<CheckReport> checkEvents(const Run& run, const SearchGrid& grid, const Task& task);

} // namespace pathscope
