// The parts of an outcome that more than one command prints.
#pragma once

#include "base/Json.h"
#include "base/Task.h"
#include "grid/Problem.h"
#include "trace/Outcome.h"

namespace pathscope::cli {

/// `agents`, `makespan` and `cost`.
Json figuresOfPlan(const Plan& plan);
/// Those and `lower_bound`, for a problem with agents, whether or not a plan was found.
Json planFiguresJson(const Problem& problem, const Outcome& outcome, const Task& task);
/// For each agent, [x,y] at each step until it has arrived.
std::string pathsJsonText(const Outcome& outcome);

/// Cells as whole numbers, and real coordinates as they are. Empty without a route.
Json pathJson(const Outcome& outcome);
/// Those that are legal.
Json improvementsJson(const Outcome& outcome);
Json measuresJson(const Outcome& outcome);

} // namespace pathscope::cli
