// Running a search, or all those of a walk, under a debugger, in one process and with no studio.
#pragma once

#include "grid/Problem.h"
#include "solvers/Algorithm.h"
#include "solvers/Watchdog.h"

namespace pathscope::cli {

/// Saves the job, and prints the command that runs it under gdb or, for a script, under pdb. A walk
/// is first made in the usual way, within the limits, since each search depends on the one before.
Result<> saveDebugJob(const Problem& problem, const Algorithm& algorithm, const Limits& limits,
                      const std::string& path, const Task& task);
/// Replaces this process with that command. Returns only to fail.
Result<> startDebugger(const Problem& problem, const Algorithm& algorithm, const Limits& limits,
                       const Task& task);

} // namespace pathscope::cli
