// SPDX-License-Identifier: MIT
#include "grid/Footing.h"
#include "grid/PlanCheck.h"

#include <fmt/ranges.h>

namespace pathscope {

namespace {

std::string listOfAgents(std::span<const int> agents)
{
    constexpr std::size_t mostShown = 8;
    const std::size_t shown = std::min(agents.size() - 1, mostShown);
    const std::string first = fmt::format("{}", fmt::join(agents.first(shown), ", "));
    return shown + 1 == agents.size() ? Text::tr("{0} and {1}", first, agents.back())
                                      : Text::tr("{0} and {1} more", first, agents.size() - shown);
}

std::string describeIllegalMove(const PlanFault& fault, const Map& map)
{
    const int agent = fault.agents.front();
    const std::string from = toText(fault.other);
    const std::string to = toText(fault.cell);
    const Point offset = fault.cell - fault.other;
    if (!map.contains(fault.cell))
        return Text::tr("agent {0} is at {1}, off the map, which is {2} x {3} cells", agent, to,
                        map.width(), map.height());
    if (std::abs(offset.x) + std::abs(offset.y) > 1)
        return Text::tr("agent {0} goes from {1} to {2}, which is not one of the 4 cells beside it",
                        agent, from, to);
    if (obstacleAt(map, fault.cell))
        return Text::tr("agent {0} is at {1}, which is blocked", agent, to);
    return Text::tr("agent {0} steps from {1} to {2}, which the map does not allow", agent, from,
                    to);
}

} // namespace

std::string_view idOf(PlanFault::Kind kind)
{
    static constexpr std::string_view ids[] = {"wrong-start", "illegal-move", "swap-conflict",
                                               "vertex-conflict", "wrong-goal"};
    return ids[std::size_t(kind)];
}

std::string describe(const PlanFault& fault, const Map& map)
{
    const std::string cell = toText(fault.cell);
    const std::string other = toText(fault.other);
    switch (fault.kind) {
    case PlanFault::Kind::WrongStart:
        return Text::tr("agent {0} begins at {1}, but its start is {2}", fault.agents.front(), cell,
                        other);
    case PlanFault::Kind::WrongGoal:
        return Text::tr("agent {0} ends at {1}, but its goal is {2}", fault.agents.front(), cell,
                        other);
    case PlanFault::Kind::SwapConflict:
        return Text::tr("agents {0} pass through each other between {1} and {2}",
                        listOfAgents(fault.agents), other, cell);
    case PlanFault::Kind::VertexConflict:
        return Text::tr("agents {0} share the cell {1}", listOfAgents(fault.agents), cell);
    case PlanFault::Kind::IllegalMove:
        break;
    }
    return describeIllegalMove(fault, map);
}

} // namespace pathscope
