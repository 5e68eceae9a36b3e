#pragma once

#include "solvers/Solver.h"

namespace pathscope {

/// Walks a robot from the start to the goal, and asks the algorithm for a plan whenever what the
/// robot believes has changed. The outcome's route is the cells walked, and its counts and times
/// are the sums of all the searches. The time limit is for the whole walk.
Outcome walk(const Algorithm& algorithm, const Problem& problem, const Limits& limits,
             Scrutiny scrutiny, Run* run, std::string& printed, const Task& task);

} // namespace pathscope
