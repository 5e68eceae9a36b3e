#pragma once

#include "solvers/Algorithm.h"
#include "solvers/Watchdog.h"
#include "trace/Run.h"

namespace pathscope {

/// One algorithm on one map, for any number of searches. The limits hold for each. Calls block.
class Solver
{
public:
    virtual ~Solver() = default;

    /// Records events and output into `run`, if there is one, and leaves it unfinished. Only the
    /// first search has the events of preparing.
    virtual Outcome search(Point start, std::optional<Point> goal, Run* run) = 0;
    /// The same, for the agents of the problem.
    virtual Outcome searchAgents(Run* run) = 0;
    /// What it has printed since this was last called, and that went into no run.
    virtual std::string takeOutput() = 0;
};

/// What each answer of a walk is held to as it comes. A recording can be checked afterwards
/// instead.
enum class Scrutiny { Legality, Promises };

/// A library or a script keeps its process, prepared, and starts another after a halt. A program
/// starts for each search. If the problem is a walk, each search is a whole one. The problem's
/// start and goal are not used, and it and the algorithm must outlive the solver.
std::unique_ptr<Solver> makeSolver(const Algorithm& algorithm, const Problem& problem,
                                   const Limits& limits, const Task& task,
                                   Scrutiny scrutiny = Scrutiny::Legality);

/// Asks for the problem's plan, or for its one path.
Outcome searchProblem(Solver& solver, const Problem& problem, Run* run);

} // namespace pathscope
