#pragma once

#include "solvers/Solver.h"

namespace pathscope {

/// Walks a robot from the start to the goal, and asks the algorithm for a plan whenever what the
/// robot believes has changed. The outcome's route is the cells walked, and its counts and times
/// are the sums of all the searches. The time limit is for the whole walk.
Outcome walk(const Algorithm& algorithm, const Problem& problem, const Limits& limits,
             Scrutiny scrutiny, Run* run, std::string& printed, const Task& task);

/// Walks a plugin's robot unrecorded, and keeps all that the plugin is asked, up to the search that
/// ends the walk, as a job for a runner under a debugger.
Outcome transcribeWalk(const Algorithm& algorithm, const Problem& problem, const Limits& limits,
                       std::string& job, const Task& task);

} // namespace pathscope
