#include "bench/BenchRunner.h"

#include "analysis/Series.h"
#include "bench/BenchSchedule.h"
#include "bench/BenchTurn.h"
#include "bench/Surrenders.h"
#include "bench/TrueCosts.h"
#include "grid/Surroundings.h"

#include <QScopeGuard>

#include <deque>
#include <mutex>

namespace pathscope {

namespace {

using Attempt = BenchSchedule::Attempt;

/// What each query truly costs, worked out at most once, by the first worker that asks.
class SharedCosts
{
public:
    explicit SharedCosts(const BenchPlan& plan)
        : m_plan(plan)
        , m_flags(plan.queries.size())
        , m_costs(plan.queries.size())
    {}

    double at(std::size_t place, TrueCosts& own)
    {
        std::call_once(m_flags[place], [&] { m_costs[place] = own.of(m_plan.queries[place]); });
        return m_costs[place];
    }

    /// For the queries that bring none. Done between timed searches, it would empty their caches.
    Result<> workOutFor(std::span<const BenchSchedule::Cell> cells, int jobs, const Task& task)
    {
        std::set<std::size_t> wanted;
        for (const BenchSchedule::Cell& cell : cells) {
            if (std::isnan(m_plan.queries[cell.query].expectedCost))
                wanted.insert(cell.query);
        }
        const std::vector places(wanted.begin(), wanted.end());
        std::atomic<std::size_t> taken = 0;
        const auto work = [&](int) {
            TrueCosts own(m_plan);
            for (std::size_t next = taken++;
                 next < places.size() && task.advance(double(next), double(places.size()));
                 next = taken++)
                at(places[next], own);
        };
        forEachInParallel(jobs, work, jobs);
        return task.advance(0, 1);
    }

private:
    const BenchPlan& m_plan;
    std::vector<std::once_flag> m_flags;
    std::vector<double> m_costs;
};

/// Keeps one contender's turn at one map. Each round has another, so that no plugin can remember
/// its answers.
class Worker
{
public:
    Worker(const BenchPlan& plan, const Limits& limits, SharedCosts& costs, const Task& task)
        : m_plan(plan)
        , m_limits(limits)
        , m_costs(costs)
        , m_task(task)
        , m_trueCosts(plan)
    {}

    BenchRow run(const Attempt& attempt, const Contender& contender)
    {
        const TurnKey key{attempt.cell.map, attempt.cell.contender, attempt.round};
        if (std::exchange(m_turnKey, key) != key)
            m_turn = std::make_unique<BenchTurn>(m_plan, contender.algorithm, m_limits, m_task);
        const BenchQuery& query = m_plan.queries[attempt.cell.query];
        return attempt.counts ? count(query)
                              : rowOf(attempt.cell.query, contender, m_turn->time(query));
    }

    BenchRow rowOf(std::size_t place, const Contender& contender, Outcome outcome)
    {
        BenchQuery query = m_plan.queries[place];
        const auto trueCost = [&] { return m_costs.at(place, m_trueCosts); };
        if (std::isnan(query.expectedCost))
            query.expectedCost = trueCost();
        const Problem& map = m_plan.maps[query.map];
        if (map.isWalk()) // That promise is of each plan, and the walk has held it to it.
            outcome.traits &= ~unsigned(PATHSCOPE_OPTIMAL);
        BenchRow row = map.timetable.isEmpty()
                           ? BenchRow::of(query, contender.label, outcome, trueCost)
                           : BenchRow::withoutExpectation(query, contender.label, outcome);
        row.map = m_plan.mapNames[query.map];
        row.mapHash = m_plan.mapHashes[query.map];
        return row;
    }

    std::string takeOutput() { return m_turn->takeOutput(); }

private:
    using TurnKey = std::tuple<std::size_t, std::size_t, int>;

    BenchRow count(const BenchQuery& query)
    {
        const auto [run, outcome] = m_turn->record(query);
        // Recording is slower, so a limit stops it elsewhere than the timed search.
        if (!outcome.isComplete() || outcome.wasStopped)
            return {};
        const Series series = SeriesBuilder(run).update(m_task);
        return {.reExpansions = series.reExpansions,
                .peakFrontier = series.rangeOf(Quantity::Frontier).most};
    }

    const BenchPlan& m_plan;
    const Limits& m_limits;
    SharedCosts& m_costs;
    const Task& m_task;
    TrueCosts m_trueCosts;
    std::unique_ptr<BenchTurn> m_turn;
    std::optional<TurnKey> m_turnKey;
};

std::vector<BenchSchedule::Cell>
cellsOf(const BenchPlan& plan, const std::vector<Contender>& contenders, const BenchRows& rows)
{
    std::set<BenchRow::Key> done;
    for (const BenchRow& row : rows)
        done.insert(row.key());
    std::vector<BenchSchedule::Cell> cells;
    for (std::size_t contender = 0; contender < contenders.size(); ++contender) {
        for (std::size_t query = 0; query < plan.queries.size(); ++query) {
            if (!done.contains({BenchRow::keyOf(plan.queries[query]), contenders[contender].label}))
                cells.push_back({plan.queries[query].map, contender, query});
        }
    }
    return cells;
}

/// The end of the queries that one worker must ask in order after this one, if there are such.
std::size_t endOfSequence(const BenchPlan& plan, std::size_t query, bool givesUp)
{
    if (plan.isSequence(plan.queries[query].map))
        return plan.queries.size();
    const auto& roster = plan.queries[query].roster;
    while (givesUp && roster && query < plan.queries.size() && plan.queries[query].roster == roster)
        ++query;
    return query;
}

} // namespace

Result<> checkBench(const BenchPlan& plan, const std::vector<Contender>& contenders)
{
    PATHSCOPE_TRY(checkLabels(contenders));
    const auto asked =
        plan.setup.agentCounts.empty() ? Algorithm::Asked::Path : Algorithm::Asked::Plan;
    for (const auto& [algorithm, label] : contenders) {
        if (asked == Algorithm::Asked::Path && algorithm.needsAgents())
            return fail(Text::tr("{0} solves only problems with many agents; give their numbers, "
                                 "as in --agents 10,20",
                                 algorithm.id));
    }
    for (const Problem& problem : plan.maps) {
        const std::uint32_t features = featuresOf(problem) & ~unsigned(PATHSCOPE_FLOOD);
        for (const Contender& contender : contenders)
            PATHSCOPE_TRY(contender.algorithm.checkSupports(features, asked));
    }
    return {};
}

Result<> runBench(const BenchPlan& plan, const std::vector<Contender>& contenders,
                  const BenchRows& done, const BenchOptions& options, const BenchListener& listener,
                  const Task& task)
{
    auto cells = cellsOf(plan, contenders, done);
    SharedCosts costs(plan);
    PATHSCOPE_TRY(costs.workOutFor(cells, options.jobs, task));
    BenchSchedule schedule(std::move(cells), options.repeat, options.countsEvents);
    Surrenders surrenders;
    for (const BenchRow& row : done)
        surrenders.note(row);
    std::mutex mutex;
    std::atomic<bool> hasFailed = false;
    Result<> status;

    // A worker takes one attempt at a time, but the whole of a turn that cannot be shared.
    const auto nextAttempt = [&](std::deque<Attempt>& own) -> std::optional<Attempt> {
        const std::scoped_lock lock(mutex);
        if (hasFailed)
            return std::nullopt;
        if (!own.empty()) {
            const Attempt attempt = own.front();
            own.pop_front();
            return attempt;
        }
        const auto attempt = schedule.next();
        if (attempt) {
            const std::size_t end = endOfSequence(plan, attempt->cell.query, options.givesUp);
            while (const auto later = schedule.nextOfTurn(end))
                own.push_back(*later);
        }
        return attempt;
    };
    const auto take = [&](const Attempt& attempt, BenchRow run,
                          const std::string& printed) -> Result<> {
        if (!printed.empty() && attempt.round == 0)
            listener.print(printed);
        surrenders.note(run);
        auto row = schedule.take(attempt, std::move(run));
        // A row that Cancel cut short is no result.
        PATHSCOPE_TRY(task.advance(schedule.progress(), 1));
        return row ? listener.receive(std::move(*row)) : Result<>();
    };
    const auto surrenderOf = [&](const BenchSchedule::Cell& cell) {
        const std::scoped_lock lock(mutex);
        return options.givesUp ? surrenders.outcomeOf(contenders[cell.contender].label,
                                                      plan.queries[cell.query])
                               : std::nullopt;
    };
    const auto work = [&](int) {
        Worker worker(plan, options.limits, costs, task);
        // Whatever ends one worker early, an exception included, leaves no jobs for the others.
        auto endBatch = qScopeGuard([&] { hasFailed = true; });
        std::deque<Attempt> own;
        while (const auto attempt = nextAttempt(own)) {
            const Contender& contender = contenders[attempt->cell.contender];
            const auto surrender = surrenderOf(attempt->cell);
            BenchRow run = surrender ? worker.rowOf(attempt->cell.query, contender, *surrender)
                                     : worker.run(*attempt, contender);
            const std::scoped_lock lock(mutex);
            status = status ? take(*attempt, std::move(run), surrender ? "" : worker.takeOutput())
                            : status;
            if (!status)
                return;
        }
        endBatch.dismiss();
    };
    forEachInParallel(options.jobs, work, options.jobs);
    return status;
}

} // namespace pathscope
