#pragma once

#include "analysis/Series.h"

namespace pathscope {

/// Keeps robots in step. Each time step lasts as many ticks as the busiest run has iterations in
/// it, and the others wait. A run that is no walk, like a walk that is alone, has an iteration in
/// each tick.
class WalkClock
{
public:
    WalkClock() = default;
    /// Runs are known by their place here. The work follows the number of time steps.
    explicit WalkClock(std::span<const Series* const> runs);

    std::uint64_t lastTick() const { return m_lastTick; }
    const std::vector<std::uint64_t>& stepTicks() const { return m_stepTicks; }
    std::uint64_t iterationAt(std::size_t run, std::uint64_t tick) const;
    /// The first that shows the iteration.
    std::uint64_t tickOf(std::size_t run, std::uint64_t iteration) const;

private:
    struct Pace
    {
        SharedList<std::uint64_t> moves;
        std::uint64_t lastIteration = 0;

        /// The first iteration after a time step's.
        std::uint64_t endOf(std::size_t step) const
        {
            return step + 1 < moves.size() ? moves[step + 1] : lastIteration + 1;
        }
    };

    std::vector<Pace> m_runs;
    std::vector<std::uint64_t> m_stepTicks; ///< at which each time step begins
    std::uint64_t m_lastTick = 0;
};

} // namespace pathscope
