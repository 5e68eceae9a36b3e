#include "bench/BenchTurn.h"

#include "solvers/Search.h"

namespace pathscope {

namespace {

std::vector<CellUpdate> updatesBetween(const Map& before, const Map& after)
{
    std::vector<CellUpdate> updates;
    for (int y = 0; y < after.height(); ++y) {
        const auto [left, right] = after.tiles.changedColumns(before.tiles, y);
        for (Point cell{left, y}; cell.x < right; ++cell.x) {
            if (after.tiles.at(cell) != before.tiles.at(cell))
                updates.push_back(CellUpdate::of(after, cell));
        }
    }
    return updates;
}

} // namespace

BenchTurn::BenchTurn(const BenchPlan& plan, const Algorithm& algorithm, const Limits& limits,
                     const Task& task)
    : m_plan(plan)
    , m_algorithm(algorithm)
    , m_limits(limits)
    , m_task(task)
    , m_maps(plan)
{}

Outcome BenchTurn::time(const BenchQuery& query)
{
    return m_plan.isSequence(query.map) ? replan(m_maps.problemOf(query)) : search(query, nullptr);
}

std::pair<RunPointer, Outcome> BenchTurn::record(const BenchQuery& query)
{
    const auto run = makeRun(m_algorithm, m_maps.problemOf(query));
    return {run, search(query, run.get())};
}

std::string BenchTurn::takeOutput()
{
    return m_replanner ? m_replanner->takeOutput() : m_solver->takeOutput();
}

Outcome BenchTurn::search(const BenchQuery& query, Run* run)
{
    if (!m_solver || query.roster || m_plan.histories.contains(query.map)) {
        m_problem = m_maps.problemOf(query);
        m_solver = makeSolver(m_algorithm, m_problem, m_limits, m_task, Scrutiny::Promises);
    }
    return query.roster ? m_solver->searchAgents(run)
                        : m_solver->search(query.start, query.goal, run);
}

Outcome BenchTurn::replan(const Problem& problem)
{
    if (!m_replanner) {
        m_problem = problem;
        m_replanner = makeReplanner(m_algorithm, problem.map, problem.rules,
                                    featuresOf(problem.map, problem.rules), m_limits, m_task);
    }
    Outcome outcome = m_replanner->search(updatesBetween(m_problem.map, problem.map),
                                          problem.start.value(), problem.goal.value(), nullptr);
    m_problem = problem;
    if (outcome.route && outcome.has(PATHSCOPE_REAL_TIME)
        && outcome.route->cells.back() != problem.goal) {
        outcome.route.reset();
        outcome.end(Status::Stopped, Text::tr("a real-time search plans only its next moves, so "
                                              "it needs a robot with a sensor"));
    }
    return outcome;
}

} // namespace pathscope
