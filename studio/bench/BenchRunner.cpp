#include "bench/BenchRunner.h"

#include "analysis/Series.h"
#include "bench/BenchSchedule.h"
#include "bench/TrueCosts.h"
#include "grid/SearchGrid.h"
#include "solvers/Search.h"
#include "solvers/Solver.h"

#include <QScopeGuard>

#include <mutex>

namespace pathscope {

namespace {

using Job = BenchSchedule::Job;

/// For each query, what it truly costs, once an answer has disagreed with its scenario.
struct DoubtedCosts
{
    std::vector<std::once_flag> flags;
    std::vector<double> costs;
};

/// Keeps a solver for one contender's turn at one map. Each round has another, so that no plugin
/// can remember its answers.
class Worker
{
public:
    Worker(const BenchPlan& plan, const Limits& limits, DoubtedCosts& doubted, const Task& task)
        : m_plan(plan)
        , m_limits(limits)
        , m_doubted(doubted)
        , m_task(task)
        , m_trueCosts(plan)
    {}

    BenchRow run(const Job& job, const Contender& contender)
    {
        const Turn turn{job.cell.map, job.cell.contender, job.round};
        if (std::exchange(m_turn, turn) != turn)
            m_solver = makeSolver(contender.algorithm, m_plan.maps[job.cell.map], m_limits, m_task);
        return job.counts ? count(m_plan.queries[job.cell.query], contender)
                          : time(job.cell.query, contender);
    }

    std::string takeOutput() { return m_solver->takeOutput(); }

private:
    using Turn = std::tuple<std::size_t, std::size_t, int>;

    BenchRow time(std::size_t place, const Contender& contender)
    {
        const BenchQuery& query = m_plan.queries[place];
        const auto trueCost = [&] {
            std::call_once(m_doubted.flags[place], [&] {
                m_doubted.costs[place] = m_trueCosts.between(query.map, query.start, query.goal);
            });
            return m_doubted.costs[place];
        };
        BenchRow row = BenchRow::of(query, contender.label,
                                    m_solver->search(query.start, query.goal, nullptr), trueCost);
        row.map = m_plan.mapNames[query.map];
        row.mapHash = m_plan.mapHashes[query.map];
        return row;
    }

    BenchRow count(const BenchQuery& query, const Contender& contender)
    {
        const auto run = makeRun(contender.algorithm, m_plan.problemOf(query));
        const Outcome outcome = m_solver->search(query.start, query.goal, run.get());
        // Recording is slower, so a limit stops it elsewhere than the timed search.
        if (!outcome.isComplete() || outcome.wasStopped)
            return {};
        const Series series = SeriesBuilder(run).update(m_task);
        return {.reExpansions = series.reExpansions,
                .peakFrontier = series.rangeOf(Quantity::Frontier).most};
    }

    const BenchPlan& m_plan;
    const Limits& m_limits;
    DoubtedCosts& m_doubted;
    const Task& m_task;
    TrueCosts m_trueCosts;
    std::unique_ptr<Solver> m_solver;
    std::optional<Turn> m_turn;
};

std::vector<BenchSchedule::Cell> cellsOf(const BenchPlan& plan,
                                         const std::vector<Contender>& contenders,
                                         const std::set<BenchRow::Key>& done)
{
    std::vector<BenchSchedule::Cell> cells;
    for (std::size_t contender = 0; contender < contenders.size(); ++contender) {
        for (std::size_t query = 0; query < plan.queries.size(); ++query) {
            if (!done.contains({BenchRow::keyOf(plan.queries[query]), contenders[contender].label}))
                cells.push_back({plan.queries[query].map, contender, query});
        }
    }
    return cells;
}

} // namespace

Result<> checkBench(const BenchPlan& plan, const std::vector<Contender>& contenders)
{
    PATHSCOPE_TRY(checkLabels(contenders));
    for (const Problem& problem : plan.maps) {
        const std::uint32_t features = featuresOf(problem.map, problem.rules);
        for (const Contender& contender : contenders)
            PATHSCOPE_TRY(contender.algorithm.checkSupports(features));
    }
    return {};
}

Result<> runBench(const BenchPlan& plan, const std::vector<Contender>& contenders,
                  const std::set<BenchRow::Key>& done, const BenchOptions& options,
                  const BenchListener& listener, const Task& task)
{
    BenchSchedule schedule(cellsOf(plan, contenders, done), options.repeat, options.countsEvents);
    DoubtedCosts doubted{std::vector<std::once_flag>(plan.queries.size()),
                         std::vector<double>(plan.queries.size())};
    std::mutex mutex;
    std::atomic<bool> hasFailed = false;
    Result<> status;

    const auto nextJob = [&] {
        const std::scoped_lock lock(mutex);
        return hasFailed ? std::nullopt : schedule.next();
    };
    const auto take = [&](const Job& job, BenchRow run, const std::string& printed) -> Result<> {
        if (!printed.empty() && job.round == 0)
            listener.print(printed);
        auto row = schedule.take(job, std::move(run));
        // A row that Cancel cut short is no result.
        PATHSCOPE_TRY(task.advance(schedule.progress(), 1));
        return row ? listener.receive(std::move(*row)) : Result<>();
    };
    const auto work = [&](int) {
        Worker worker(plan, options.limits, doubted, task);
        // Whatever ends one worker early, an exception included, leaves no jobs for the others.
        auto endBatch = qScopeGuard([&] { hasFailed = true; });
        while (const auto job = nextJob()) {
            BenchRow run = worker.run(*job, contenders[job->cell.contender]);
            const std::scoped_lock lock(mutex);
            status = status ? take(*job, std::move(run), worker.takeOutput()) : status;
            if (!status)
                return;
        }
        endBatch.dismiss();
    };
    forEachInParallel(options.jobs, work, options.jobs);
    return status;
}

} // namespace pathscope
