// Running one search under a debugger, in one process and with no studio.
#pragma once

#include "grid/Problem.h"
#include "solvers/Algorithm.h"

namespace pathscope::cli {

/// Saves the job, and prints the command that runs it under gdb or, for a script, under pdb.
Result<> saveDebugJob(const Problem& problem, const Algorithm& algorithm, const std::string& path);
/// Replaces this process with that command. Returns only to fail.
Result<> startDebugger(const Problem& problem, const Algorithm& algorithm);

} // namespace pathscope::cli
