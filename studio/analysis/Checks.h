#pragma once

#include "analysis/Fault.h"
#include "base/Task.h"
#include "trace/Run.h"

namespace pathscope {

/// Holds a finished run to its map, and to what its algorithm declared.
Result<CheckReport> checkRun(const Run& run, const Task& task = {});

/// The line that reported a fault's event, or that returned a wrong answer.
std::optional<SourceLine> lineOf(const Fault& fault, const Run& run);

} // namespace pathscope
