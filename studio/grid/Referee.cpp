// SPDX-License-Identifier: MIT
#include "grid/Referee.h"

#include "base/Strings.h"

namespace pathscope {

std::optional<Referee::Objection> Referee::judge(Point start, Point goal, double cost,
                                                 std::uint32_t traits)
{
    const bool isNone = cost == infiniteCost;
    const bool isHeldToIt =
        isNone ? (traits & PATHSCOPE_INCOMPLETE) == 0
               : (traits & (PATHSCOPE_OPTIMAL | PATHSCOPE_REAL_TIME)) == PATHSCOPE_OPTIMAL;
    if (!isHeldToIt || (traits & (PATHSCOPE_OWN_COSTS | PATHSCOPE_WAITS)) != 0)
        return std::nullopt;
    const double least = m_router.leastCost(start, goal);
    // Searches hold a cell's cost in a float.
    if (cost <= least * (1 + 5e-7))
        return std::nullopt;
    if (isNone)
        return Objection{Objection::Kind::FalseNoPath,
                         Text::tr("it finds no path from {0}, but the map that the robot believes "
                                  "in has one for {1}",
                                  toText(start), shortNumber(least))};
    return Objection{Objection::Kind::Suboptimal,
                     Text::tr("its plan from {0} costs {1}, but the map that the robot believes in "
                              "has a path for {2}",
                              toText(start), shortNumber(cost), shortNumber(least))};
}

} // namespace pathscope
