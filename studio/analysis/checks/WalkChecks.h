#pragma once

#include "analysis/Fault.h"
#include "base/Task.h"
#include "trace/Run.h"

namespace pathscope {

/// Holds each answer of a walk to the map that the robot believed in at the time.
Result<CheckReport> checkWalk(const Run& run, const Task& task);

} // namespace pathscope
