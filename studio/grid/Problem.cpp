// SPDX-License-Identifier: MIT
#include "grid/Problem.h"

#include "grid/Agents.h"
#include "grid/Footing.h"
#include "grid/Regions.h"
#include "grid/SearchGrid.h"

namespace pathscope {

Result<> Problem::checkEnds() const
{
    if (hasAgents())
        return checkAgents(*this);
    if (!start)
        return fail(Text::tr("there is no start"));
    PATHSCOPE_TRY(checkStart(map, *start));
    if (isWalk() && !goal)
        return fail(Text::tr("a robot needs a goal"));
    return goal ? checkGoal(map, *goal) : Result<>();
}

void Problem::suggestEnds()
{
    if (start || hasAgents())
        return;
    const SearchGrid grid(map, rules);
    const std::optional<Region> region = goal ? regionAround(grid, *goal) : largestRegion(grid);
    if (!region)
        return;
    start = region->topLeft == goal ? region->bottomRight : region->topLeft;
    goal = goal.value_or(region->bottomRight);
}

} // namespace pathscope
