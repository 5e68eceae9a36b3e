#include "analysis/WalkClock.h"

#include <ranges>

namespace pathscope {

WalkClock::WalkClock(std::span<const Series* const> runs)
{
    std::size_t stepCount = 0;
    for (const Series* series : runs) {
        m_runs.push_back({series->moves, series->lastIteration});
        stepCount = std::max(stepCount, series->moves.size());
        m_lastTick = std::max(m_lastTick, series->lastIteration);
    }
    std::uint64_t tick = 1;
    for (std::size_t step = 0; step < stepCount; ++step) {
        m_stepTicks.push_back(tick);
        std::uint64_t longest = 1;
        for (const Pace& run : m_runs) {
            if (step < run.moves.size())
                longest = std::max(longest, run.endOf(step) - run.moves[step]);
        }
        tick += longest;
    }
    m_lastTick = std::max(m_lastTick, tick - 1);
}

std::uint64_t WalkClock::iterationAt(std::size_t run, std::uint64_t tick) const
{
    const Pace& own = m_runs.at(run);
    if (own.moves.empty() || tick == 0)
        return std::min(tick, own.lastIteration);
    const std::size_t step = std::ranges::upper_bound(m_stepTicks, tick) - m_stepTicks.begin() - 1;
    if (step >= own.moves.size())
        return own.lastIteration;
    return std::min(own.moves[step] + (tick - m_stepTicks[step]), own.endOf(step) - 1);
}

std::uint64_t WalkClock::tickOf(std::size_t run, std::uint64_t iteration) const
{
    const SharedList<std::uint64_t>& moves = m_runs.at(run).moves;
    const auto steps = std::views::iota(std::size_t{0}, moves.size());
    const std::size_t begun = std::ranges::partition_point(
                                  steps, [&](std::size_t step) { return moves[step] <= iteration; })
                              - steps.begin();
    return begun == 0 ? iteration : m_stepTicks[begun - 1] + (iteration - moves[begun - 1]);
}

} // namespace pathscope
