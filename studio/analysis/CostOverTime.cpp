#include "analysis/CostOverTime.h"

namespace pathscope {

CostOverTime::CostOverTime(const Run& run)
{
    const Improvements improvements = run.improvements();
    std::size_t count = 0;
    for (const Improvement& one : improvements.all()) {
        ++count;
        if (one.cost == infiniteCost)
            continue;
        const double time = one.seconds * 1e3;
        best.push_back(
            {time, best.empty() ? one.cost : std::min(one.cost, best.back().cost), count});
        if (std::isfinite(one.bound) && one.bound >= 1)
            proven.push_back(
                {time, std::max(one.cost / one.bound, proven.empty() ? 0 : proven.back().cost),
                 count});
    }
    // A search that reports none on its way has one at its end.
    if (const auto outcome = run.outcome(); outcome->route && outcome->searchSeconds)
        best.push_back(
            {std::max(*outcome->searchSeconds * 1e3, best.empty() ? 0 : best.back().milliseconds),
             outcome->route->cost, count + 1});
}

} // namespace pathscope
