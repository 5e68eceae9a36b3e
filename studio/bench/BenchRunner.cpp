#include "bench/BenchRunner.h"

#include "bench/TrueCosts.h"
#include "grid/SearchGrid.h"
#include "solvers/Solver.h"

#include <QScopeGuard>

#include <mutex>

namespace pathscope {

namespace {

struct Job
{
    const BenchQuery* query;
    const Algorithm* algorithm;

    auto preparation() const { return std::pair(query->map, algorithm); }
};

/// Keeps a solver for as long as its jobs share a map and an algorithm.
class Worker
{
public:
    Worker(const BenchPlan& plan, const Limits& limits, const Task& task)
        : m_plan(plan)
        , m_limits(limits)
        , m_task(task)
    {}

    Outcome run(const Job& job, std::string& printed)
    {
        if (std::exchange(m_preparation, job.preparation()) != job.preparation())
            m_solver = makeSolver(*job.algorithm, m_plan.maps[job.query->map], m_limits, m_task);
        Outcome outcome = m_solver->search(job.query->start, job.query->goal, nullptr);
        printed = m_solver->takeOutput();
        return outcome;
    }

private:
    const BenchPlan& m_plan;
    const Limits& m_limits;
    const Task& m_task;
    std::unique_ptr<Solver> m_solver;
    std::pair<std::size_t, const Algorithm*> m_preparation;
};

std::vector<Job> jobsOf(const BenchPlan& plan, std::span<const Algorithm> algorithms,
                        const std::set<BenchRow::Key>& done)
{
    std::vector<Job> jobs;
    for (const Algorithm& algorithm : algorithms) {
        const std::string label = algorithm.label();
        for (const BenchQuery& query : plan.queries) {
            if (!done.contains({BenchRow::keyOf(query), label}))
                jobs.push_back({&query, &algorithm});
        }
    }
    std::ranges::stable_sort(jobs, {}, &Job::preparation);
    return jobs;
}

} // namespace

Result<> checkBench(const BenchPlan& plan, std::span<const Algorithm> algorithms)
{
    std::set<std::string> labels;
    for (const Algorithm& algorithm : algorithms) {
        if (!labels.insert(algorithm.label()).second)
            return fail(Text::tr("two of the algorithms are called {0}", algorithm.label()));
    }
    for (const Problem& problem : plan.maps) {
        const std::uint32_t features = featuresOf(problem.map, problem.rules);
        for (const Algorithm& algorithm : algorithms)
            PATHSCOPE_TRY(algorithm.checkSupports(features));
    }
    return {};
}

Result<> runBench(const BenchPlan& plan, std::span<const Algorithm> algorithms,
                  const std::set<BenchRow::Key>& done, const BenchOptions& options,
                  const std::function<Result<>(BenchRow)>& receive, const Task& task)
{
    const std::vector<Job> jobs = jobsOf(plan, algorithms, done);
    std::atomic<std::size_t> next = 0;
    // For each query, once an answer has disagreed with its scenario.
    std::vector<std::once_flag> doubted(plan.queries.size());
    std::vector<double> knownCosts(plan.queries.size());
    std::mutex mutex;
    std::size_t finished = 0;
    Result<> status;

    const auto work = [&](int) {
        Worker worker(plan, options.limits, task);
        TrueCosts trueCosts(plan);
        // Whatever ends one worker, an exception included, leaves no jobs for the others.
        const auto endBatch = qScopeGuard([&] { next = jobs.size(); });
        for (std::size_t index = next++; index < jobs.size(); index = next++) {
            const Job& job = jobs[index];
            const auto trueCost = [&, query = job.query] {
                const std::size_t place = query - plan.queries.data();
                std::call_once(doubted[place], [&] {
                    knownCosts[place] = trueCosts.between(query->map, query->start, query->goal);
                });
                return knownCosts[place];
            };
            std::string printed;
            BenchRow row = BenchRow::of(*job.query, job.algorithm->label(),
                                        worker.run(job, printed), trueCost);
            row.map = plan.mapNames[job.query->map];
            row.mapHash = plan.mapHashes[job.query->map];
            const std::scoped_lock lock(mutex);
            if (!printed.empty())
                options.print(printed);
            // A row that Cancel cut short is no result.
            status = status ? task.advance(double(++finished), double(jobs.size())) : status;
            status = status ? receive(std::move(row)) : status;
            if (!status)
                return;
        }
    };
    forEachInParallel(options.jobs, work, options.jobs);
    return status;
}

} // namespace pathscope
