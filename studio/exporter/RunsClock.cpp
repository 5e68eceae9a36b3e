#include "exporter/RunsClock.h"

#include <ranges>

namespace pathscope {

namespace {

/// Far quicker than a SeriesBuilder, which replays the searches.
Series movesOf(const Run& run)
{
    Series series;
    const EventLog& log = run.log();
    series.lastIteration = log.iterationCount() - 1;
    std::uint64_t iteration = 0;
    log.forEach(0, run.problem().isWalk() ? log.size() : 0, [&](const Event& event, Position) {
        iteration += std::uint64_t(kinds::beginningAnIteration.contains(event.kind()));
        if (event.kind() == EventKind::Move)
            series.moves.add(iteration);
    });
    return series;
}

} // namespace

RunsClock RunsClock::ofSearches(const std::vector<RunPointer>& runs, bool alignsByProgress)
{
    std::vector<Series> all(runs.size());
    std::ranges::transform(runs, all.begin(), [](const RunPointer& run) { return movesOf(*run); });
    return {std::move(all), alignsByProgress};
}

RunsClock RunsClock::ofPlans(const std::vector<RunPointer>& runs, bool alignsByProgress)
{
    std::vector<Series> all(runs.size());
    for (std::size_t place = 0; place < runs.size(); ++place) {
        if (const auto plan = runs[place]->plan())
            all[place].lastIteration = plan->lastStep();
    }
    return {std::move(all), alignsByProgress};
}

RunsClock::RunsClock(std::vector<Series> runs, bool alignsByProgress)
    : m_runs(std::move(runs))
    , m_alignsByProgress(alignsByProgress && m_runs.size() > 1)
{
    std::vector<const Series*> all;
    for (const Series& run : m_runs) {
        all.push_back(&run);
        m_last = std::max(m_last, run.lastIteration);
    }
    if (m_alignsByProgress)
        return;
    m_steps = WalkClock(all);
    m_last = m_steps.lastTick();
}

double RunsClock::iterationAt(std::size_t run, double tick) const
{
    if (m_alignsByProgress)
        return m_last > 0 ? tick / double(m_last) * double(m_runs[run].lastIteration) : tick;
    const auto whole = std::uint64_t(tick + 1e-6);
    const auto now = double(m_steps.iterationAt(run, whole));
    return now + (double(m_steps.iterationAt(run, whole + 1)) - now) * (tick - double(whole));
}

std::uint64_t RunsClock::tickOf(std::size_t run, std::uint64_t iteration) const
{
    const std::uint64_t own = m_runs[run].lastIteration;
    if (!m_alignsByProgress)
        return m_steps.tickOf(run, iteration);
    return own > 0 ? (iteration * m_last + own - 1) / own : iteration;
}

double RunsClock::progressAt(std::size_t run, double tick) const
{
    const SharedList<std::uint64_t>& moves = m_runs[run].moves;
    const auto last = double(m_runs[run].lastIteration);
    const double iteration = iterationAt(run, tick);
    if (moves.size() < 2)
        return last > 0 ? iteration / last : 1;
    const auto steps = std::views::iota(std::size_t{1}, moves.size() - 1);
    const auto hasBegun = [&](std::size_t step) { return double(moves[step]) <= iteration; };
    const auto step = std::size_t(std::ranges::partition_point(steps, hasBegun) - steps.begin());
    // The robot stands still until the last iteration of a time step.
    const double onTheWay = std::clamp(iteration + 1 - double(moves[step + 1]), 0.0, 1.0);
    return (double(step) + onTheWay) / double(moves.size() - 1);
}

} // namespace pathscope
