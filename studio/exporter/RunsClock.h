#pragma once

#include "analysis/WalkClock.h"

namespace pathscope {

/// The one count of iterations by which the runs in a picture play. Robots keep in step by their
/// moves, unless the runs are aligned by progress, and so all end together.
class RunsClock
{
public:
    RunsClock() = default;
    /// Runs are known by their place here.
    static RunsClock ofSearches(const std::vector<RunPointer>& runs, bool alignsByProgress);
    /// Its iterations are time steps.
    static RunsClock ofPlans(const std::vector<RunPointer>& runs, bool alignsByProgress);

    std::uint64_t last() const { return m_last; }
    /// A fraction carries over, by which a camera keeps moving.
    double iterationAt(std::size_t run, double tick) const;
    /// The first that shows the iteration.
    std::uint64_t tickOf(std::size_t run, std::uint64_t iteration) const;
    /// From 0 to 1: of its iterations or, for a walk, of its time steps.
    double progressAt(std::size_t run, double tick) const;
    /// The tick at which each time step begins. None unless robots set the pace.
    const std::vector<std::uint64_t>& stepTicks() const { return m_steps.stepTicks(); }

private:
    RunsClock(std::vector<Series> runs, bool alignsByProgress);

    std::vector<Series> m_runs; ///< with only their moves and their last iteration
    WalkClock m_steps;
    std::uint64_t m_last = 0;
    bool m_alignsByProgress = false;
};

} // namespace pathscope
