// SPDX-License-Identifier: MIT
#include "grid/Route.h"

#include "grid/Segments.h"

namespace pathscope {

namespace {

Result<Route> measureSteps(const CostModel& model, std::span<const Point> path,
                           std::uint32_t traits)
{
    const CostModel::Reach reach = reachOf(traits);
    Route route{{path.front()}, 0};
    for (const Point next : path.subspan(1)) {
        const Point from = route.cells.back();
        const bool isWait = from == next && (traits & PATHSCOPE_WAITS) != 0;
        route.cost += isWait ? waitCost : model.link(from, next, reach);
        if (route.cost == infiniteCost)
            return fail(Text::tr("the path goes from {0} to {1}, which is not a legal move",
                                 toText(from), toText(next)));
        if (route.cells.size() > path.size() + 4 * model.map().geometry().cellCount())
            return fail(Text::tr("the path is far longer than the map has cells"));
        if (reach != CostModel::Reach::Jumps || isWait)
            route.cells.push_back(next);
        for (Point at = route.cells.back(); at != next; route.cells.push_back(at))
            at = at + sdk::offsetOf(sdk::directionOf(next - at));
    }
    return route;
}

Result<Route> measureSegments(const Map& map, std::span<const RealPoint> path)
{
    Route route{.points = {path.begin(), path.end()}};
    for (std::size_t index = 0; index < path.size(); ++index) {
        const RealPoint from = path[index == 0 ? 0 : index - 1];
        route.cost += segmentCost(map, from, path[index]);
        if (route.cost == infiniteCost)
            return fail(Text::tr("the path goes from {0} to {1}, through a wall or off the map",
                                 toText(from), toText(path[index])));
        const Point cell = path[index].rounded();
        route.cells.push_back(
            {std::clamp(cell.x, 0, map.width() - 1), std::clamp(cell.y, 0, map.height() - 1)});
    }
    return route;
}

} // namespace

Result<Route> measureRoute(const CostModel& model, const ClaimedPath& path, Point start,
                           std::optional<Point> goal, std::uint32_t traits)
{
    if (path.isEmpty() || !goal)
        return fail(Text::tr("a path was returned, but there is no goal"));
    const bool isReal = !path.points.empty();
    const RealPoint first = isReal ? path.points.front() : path.cells.front();
    const RealPoint last = isReal ? path.points.back() : path.cells.back();
    // A planner in the plane may begin and end anywhere in those cells, or on their edges.
    const auto isIn = [](RealPoint point, Point cell) {
        return std::abs(point.x - cell.x) <= 0.5 && std::abs(point.y - cell.y) <= 0.5;
    };
    if (!isIn(first, start))
        return fail(
            Text::tr("the path begins at {0}, but the start is {1}", toText(first), toText(start)));
    if (!isIn(last, *goal))
        return fail(
            Text::tr("the path ends at {0}, but the goal is {1}", toText(last), toText(*goal)));

    auto route = isReal ? measureSegments(model.map(), path.points)
                        : measureSteps(model, path.cells, traits);
    if (!route || (traits & PATHSCOPE_OWN_COSTS) == 0 || std::isnan(path.cost))
        return route;
    if (path.cost < 0 || path.cost == infiniteCost)
        return fail(Text::tr("the path is said to cost {0}", path.cost));
    route->cost = path.cost;
    return route;
}

} // namespace pathscope
