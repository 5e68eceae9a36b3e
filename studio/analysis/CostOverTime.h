#pragma once

#include "trace/Run.h"

namespace pathscope {

/// How a search's solutions got better, as two staircases.
struct CostOverTime
{
    struct Step
    {
        double milliseconds;
        double cost;
        /// How many solutions had been reported by then. The end of the search counts as one more.
        std::size_t solutions;
    };

    explicit CostOverTime(const Run& run);

    std::vector<Step> best;   ///< the cheapest so far
    std::vector<Step> proven; ///< what the bounds prove of the cheapest of all
};

/// One search may end a thousand times sooner than another.
inline bool needsLogarithmicAxis(double firstTime, double lastTime)
{
    return firstTime > 0 && lastTime > 50 * firstTime;
}

} // namespace pathscope
