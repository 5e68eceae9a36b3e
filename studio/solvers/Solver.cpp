#include "solvers/Solver.h"

#include "solvers/ProgramRun.h"
#include "solvers/RunnerProcess.h"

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
        const auto& [algorithm, problem, limits, task] = m_commission;
        if (!m_runner) {
            m_ready = m_runner.emplace(limits, task).start(*algorithm.image).map([](auto&&) {});
            m_ready = m_ready ? m_runner->prepare(problem, algorithm.values, run) : m_ready;
        }
        // A map that could not be prepared is not tried again for each search.
        Outcome outcome = m_ready ? m_runner->search(start, goal, run) : m_ready.error().outcome();
        if (run)
            run->addOutput(m_runner->takeOutput());
        m_printed += m_runner->takeOutput();
        if (m_ready
            && (outcome.status == Status::Crashed || outcome.status == Status::Stopped
                || outcome.wasStopped))
            m_runner.reset();
        return outcome;
    }

    std::string takeOutput() override { return std::exchange(m_printed, {}); }

private:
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
        const auto& [algorithm, problem, limits, task] = m_commission;
        if (run)
            return runProgram(algorithm.command, *run, limits, task);
        // It prints its events whether or not they are wanted, and they are all that counts them.
        Run unwanted({problem.map, problem.rules, start, goal}, {RunInfo::Origin::Program});
        unwanted.finish(runProgram(algorithm.command, unwanted, limits, task));
        m_printed += unwanted.printout().text();
        return *unwanted.outcome();
    }

    std::string takeOutput() override { return std::exchange(m_printed, {}); }

private:
    Commission m_commission;
    std::string m_printed;
};

} // namespace

std::unique_ptr<Solver> makeSolver(const Algorithm& algorithm, const Problem& problem,
                                   const Limits& limits, const Task& task)
{
    const Commission commission{algorithm, problem, limits, task};
    if (algorithm.isProgram())
        return std::make_unique<ProgramSolver>(commission);
    return std::make_unique<PluginSolver>(commission);
}

} // namespace pathscope
