#pragma once

#include "solvers/Algorithm.h"
#include "solvers/Watchdog.h"
#include "trace/Run.h"

namespace pathscope {

/// Starts a program with the path of the run's maze, and records what it prints: a Fornax
/// solution, or a line for each event. For agents, it is given their files and prints a plan.
/// Leaves the run unfinished.
Outcome runProgram(const std::string& command, Run& run, const Limits& limits, const Task& task);

/// Runs a program once, and fails only if the system cannot start it at all.
Result<> checkStartable(const Algorithm& program, const Problem& problem, const Limits& limits,
                        const Task& task);

} // namespace pathscope
