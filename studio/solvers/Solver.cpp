#include "solvers/Solver.h"

#include "solvers/ProgramRun.h"
#include "solvers/RunnerProcess.h"
#include "solvers/Walk.h"

namespace pathscope {

namespace {

struct Commission
{
    const Algorithm& algorithm;
    const Problem& problem;
    Limits limits;
    Task task;
};

class PluginSolver : public Solver
{
public:
    explicit PluginSolver(Commission commission)
        : m_commission(std::move(commission))
    {}

    Outcome search(Point start, std::optional<Point> goal, Run* run) override
    {
        return withRunner(run,
                          [&](RunnerProcess& runner) { return runner.search(start, goal, run); });
    }

    Outcome searchAgents(Run* run) override
    {
        return withRunner(run, [&](RunnerProcess& runner) { return runner.searchAgents(run); });
    }

    std::string takeOutput() override { return std::exchange(m_printed, {}); }

private:
    Outcome withRunner(Run* run, const std::function<Outcome(RunnerProcess&)>& ask)
    {
        const auto& [algorithm, problem, limits, task] = m_commission;
        if (!m_runner) {
            m_ready = m_runner.emplace(limits, task).start(*algorithm.image).map([](auto&&) {});
            m_ready = m_ready ? m_runner->prepare(problem, algorithm.values, run) : m_ready;
        }
        // A map that could not be prepared is not tried again for each search.
        Outcome outcome = m_ready ? ask(*m_runner) : m_ready.error().outcome();
        if (run)
            run->addOutput(m_runner->takeOutput());
        m_printed += m_runner->takeOutput();
        if (m_ready && m_runner->hasHalted())
            m_runner.reset();
        return outcome;
    }

    Commission m_commission;
    std::optional<RunnerProcess> m_runner;
    RunnerProcess::Answer<> m_ready;
    std::string m_printed;
};

class ProgramSolver : public Solver
{
public:
    explicit ProgramSolver(Commission commission)
        : m_commission(std::move(commission))
    {}

    Outcome search(Point start, std::optional<Point> goal, Run* run) override
    {
        const Problem& problem = m_commission.problem;
        return runOn({problem.map, problem.rules, start, goal}, run);
    }

    Outcome searchAgents(Run* run) override { return runOn(m_commission.problem, run); }

    std::string takeOutput() override { return std::exchange(m_printed, {}); }

private:
    Outcome runOn(const Problem& asked, Run* run)
    {
        const auto& [algorithm, problem, limits, task] = m_commission;
        if (run)
            return runProgram(algorithm.command, *run, limits, task);
        // It prints its events whether or not they are wanted, and they are all that counts them.
        Run unwanted(asked, {RunInfo::Origin::Program});
        unwanted.finish(runProgram(algorithm.command, unwanted, limits, task));
        m_printed += unwanted.printout().text();
        return *unwanted.outcome();
    }

    Commission m_commission;
    std::string m_printed;
};

class WalkSolver : public Solver
{
public:
    WalkSolver(Commission commission, Scrutiny scrutiny)
        : m_commission(std::move(commission))
        , m_scrutiny(scrutiny)
    {}

    Outcome search(Point start, std::optional<Point> goal, Run* run) override
    {
        const auto& [algorithm, problem, limits, task] = m_commission;
        Problem asked = problem;
        asked.start = start;
        asked.goal = goal;
        return walk(algorithm, asked, limits, m_scrutiny, run, m_printed, task);
    }

    /// A walk has no agents.
    Outcome searchAgents(Run*) override { return {.status = Status::NoPath}; }

    std::string takeOutput() override { return std::exchange(m_printed, {}); }

private:
    Commission m_commission;
    Scrutiny m_scrutiny;
    std::string m_printed;
};

} // namespace

Outcome searchProblem(Solver& solver, const Problem& problem, Run* run)
{
    return problem.hasAgents() ? solver.searchAgents(run)
                               : solver.search(problem.start.value(), problem.goal, run);
}

std::unique_ptr<Solver> makeSolver(const Algorithm& algorithm, const Problem& problem,
                                   const Limits& limits, const Task& task, Scrutiny scrutiny)
{
    const Commission commission{algorithm, problem, limits, task};
    if (problem.isWalk())
        return std::make_unique<WalkSolver>(commission, scrutiny);
    if (algorithm.isProgram())
        return std::make_unique<ProgramSolver>(commission);
    return std::make_unique<PluginSolver>(commission);
}

} // namespace pathscope
