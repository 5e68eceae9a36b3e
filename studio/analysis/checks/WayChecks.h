// The checks of whole ways through the links that a search has reported. They need only the log.
#pragma once

#include "analysis/checks/LinkGraph.h"

namespace pathscope {

class SideChecker;

/// What a log tells of the ways to the goal.
struct LoggedWays
{
    /// Of the cheapest, in the terms of the answer's cost. Infinite if none is known.
    double leastCost = infiniteCost;
    /// False if costs changed during the search, or if the answers' costs are not the search's own.
    bool areAnswersComparable = true;
};

/// `sides` have followed the whole log, whose last reset is at `resetAt`. A log with faults is not
/// searched: its links cannot be trusted, and those faults explain what would be found.
Result<LoggedWays> checkWays(Audit& audit, std::span<const std::unique_ptr<SideChecker>> sides,
                             const LinkGraph& graph, Position resetAt, const Task& task);

} // namespace pathscope
