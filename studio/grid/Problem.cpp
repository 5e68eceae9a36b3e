// SPDX-License-Identifier: MIT
#include "grid/Problem.h"

#include "grid/Regions.h"
#include "grid/SearchGrid.h"

namespace pathscope {

namespace {

Result<> checkEnd(const Map& map, Point point, bool isStart)
{
    const std::string end = isStart ? Text::tr("the start {0}", toText(point))
                                    : Text::tr("the goal {0}", toText(point));
    if (!map.contains(point))
        return fail(Text::tr("{0} is off the map, which is {1} x {2} cells", end, map.width(),
                             map.height()));
    if (groundCost(map, point) != infiniteCost)
        return {};
    if (isWall(map.tiles.at(point)) || !map.terrain)
        return fail(Text::tr("{0} is on a wall", end));
    if (std::isnan(map.terrain->heights.at(point)) || map.terrain->hasCostRaster)
        return fail(Text::tr("{0} is on a cell with no data", end));
    return fail(Text::tr("{0} is on {1}, which cannot be crossed", end,
                         map.terrain->coverClass(map.terrain->cover.at(point)).name));
}

} // namespace

Result<> Problem::checkEnds() const
{
    if (!start)
        return fail(Text::tr("there is no start"));
    PATHSCOPE_TRY(checkEnd(map, *start, true));
    return goal ? checkEnd(map, *goal, false) : Result<>();
}

void Problem::suggestEnds()
{
    if (start)
        return;
    const SearchGrid grid(map, rules);
    const std::optional<Region> region = goal ? regionAround(grid, *goal) : largestRegion(grid);
    if (!region)
        return;
    start = region->topLeft == goal ? region->bottomRight : region->topLeft;
    goal = goal.value_or(region->bottomRight);
}

} // namespace pathscope
