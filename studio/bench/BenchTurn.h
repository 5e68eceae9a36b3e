#pragma once

#include "bench/QueryMaps.h"
#include "solvers/Replanner.h"
#include "solvers/Solver.h"

namespace pathscope {

/// One algorithm's turn at one of a plan's maps. A single instance answers all its queries, unless
/// they are walks or of many agents, and is told what has changed between them.
class BenchTurn
{
public:
    /// All the arguments must outlive it.
    BenchTurn(const BenchPlan& plan, const Algorithm& algorithm, const Limits& limits,
              const Task& task);

    /// Its time includes that for the changes since the last query, whatever was skipped between.
    Outcome time(const BenchQuery& query);
    /// Where the map changes, this is a search from nothing, since a run shows no earlier one.
    std::pair<RunPointer, Outcome> record(const BenchQuery& query);
    /// As in Solver.
    std::string takeOutput();

private:
    Outcome search(const BenchQuery& query, Run* run);
    Outcome replan(const Problem& problem);

    const BenchPlan& m_plan;
    const Algorithm& m_algorithm;
    const Limits& m_limits;
    const Task& m_task;
    QueryMaps m_maps;
    Problem m_problem; ///< as the algorithm knows it
    std::unique_ptr<Solver> m_solver;
    std::unique_ptr<Replanner> m_replanner;
};

} // namespace pathscope
