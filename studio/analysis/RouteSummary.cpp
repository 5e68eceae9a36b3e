#include "analysis/RouteSummary.h"

#include "grid/Footing.h"
#include "grid/Segments.h"

#include <map>
#include <numbers>

namespace pathscope {

namespace {

/// From one cell of a route to the next.
struct Leg
{
    Point from;
    Point to;
    RealPoint end;
    double length = 0;
    int time = 0;
    StepCost cost;
};

/// Keeps a model's map as it was at each step of a robot.
class Retracer
{
public:
    Retracer(const Problem& problem, const EventLog* log)
        : m_log(problem.isWalk() ? log : nullptr)
    {}

    /// Makes the changes that came before the robot left this cell, and returns when it arrived in
    /// the next.
    int leave(Point cell, Map& map)
    {
        if (!m_log)
            return ++m_moves;
        while (m_position < m_log->size()) {
            const Event& event = (*m_log)[m_position++];
            const Point point = map.geometry().pointOf(event.node());
            if (event.kind() == EventKind::MapChange && map.contains(point))
                map.tiles.set(point, std::min(Tile(event.tile()), Tile::Tree));
            m_moves += int(event.kind() == EventKind::Move);
            if (event.kind() == EventKind::Move && point != cell)
                break;
        }
        return m_moves - 1;
    }

private:
    const EventLog* m_log;
    Position m_position = 0;
    int m_moves = 0;
};

/// During each visit, the model has the map of that leg's time.
template <typename Visit>
void forEachLeg(CostModel& model, const Problem& problem, const Outcome& outcome,
                const EventLog* log, Visit visit)
{
    Retracer retracer(problem, log);
    const std::vector<Point>& cells = outcome.route.value().cells;
    const std::vector<RealPoint>& points = outcome.route->points;
    const StepRules lengths(model.map());
    const bool isAnyAngle =
        outcome.has(PATHSCOPE_ANY_ANGLE) && !model.map().terrain && !problem.isWalk();
    for (std::size_t index = 1; index < cells.size(); ++index) {
        Leg leg{cells[index - 1], cells[index], points.empty() ? cells[index] : points[index]};
        leg.time = retracer.leave(leg.from, model.cells());
        if (!points.empty() || leg.from == leg.to) {
            const RealPoint begin = points.empty() ? leg.end : points[index - 1];
            const Extent size = model.map().terrain
                                    ? model.map().terrain->georeference.cellSize(leg.from.y)
                                    : Extent{1, 1};
            leg.length = std::hypot((leg.end.x - begin.x) * size.x, (leg.end.y - begin.y) * size.y);
            leg.cost.terrain = points.empty() ? waitCost : segmentCost(model.map(), begin, leg.end);
            visit(leg);
            continue;
        }
        const int direction = sdk::directionOf(leg.to - leg.from);
        // Jumps have been filled in, so only a line at any angle is more than a step.
        const bool isStep = direction >= 0 && leg.from + sdk::offsetOf(direction) == leg.to
                            && model.map().contains(leg.from);
        leg.length =
            isStep ? lengths.length(leg.from.y, direction) : distanceBetween(leg.from, leg.to);
        leg.cost =
            isStep && !isAnyAngle
                ? model.step(leg.from, direction)
                : StepCost{.terrain = model.link(leg.from, leg.to, CostModel::Reach::AnyAngle)};
        visit(leg);
    }
}

bool hasKindsOfGround(const Problem& problem)
{
    const Map& map = problem.map;
    if (std::ranges::any_of(problem.timetable.changes(), [](const MapChange& change) {
            return change.tile != Tile::Floor && !isWall(change.tile);
        }))
        return true;
    if (!map.terrain)
        return map.hasWeightedTiles();
    return !map.terrain->cover.isUniform() || !map.terrain->roads.isUniform();
}

std::vector<RouteSummary::Share> longestFirst(const std::map<std::string, double>& lengths)
{
    std::vector<RouteSummary::Share> shares;
    shares.reserve(lengths.size());
    for (const auto& [name, length] : lengths)
        shares.push_back({name, length});
    std::ranges::stable_sort(shares, std::greater(), &RouteSummary::Share::amount);
    return shares;
}

} // namespace

std::vector<RoutePoint> profileOf(const Problem& problem, const Outcome& outcome,
                                  const EventLog* log)
{
    CostModel model(problem.map, problem.rules);
    const Point start = outcome.route.value().cells.front();
    std::vector<RoutePoint> points{
        {start, outcome.route->line().front(), 0, model.site(start).height, 0}};
    forEachLeg(model, problem, outcome, log, [&](const Leg& leg) {
        points.push_back({leg.to, leg.end, points.back().distance + leg.length,
                          model.site(leg.to).height, points.back().cost + leg.cost.total(),
                          leg.time});
    });
    return points;
}

RouteSummary summaryOf(const Problem& problem, const Outcome& outcome, const EventLog* log)
{
    const Map& map = problem.map;
    CostModel model(map, problem.rules);
    const bool namesGround = hasKindsOfGround(problem);
    RouteSummary summary;
    double ascent = 0;
    double descent = 0;
    double gradient = 0;
    double exposed = 0;
    StepCost terms;
    std::map<std::string, double> grounds;
    forEachLeg(model, problem, outcome, log, [&](const Leg& leg) {
        const Site there = model.site(leg.to);
        const double rise = there.height - model.site(leg.from).height;
        summary.length += leg.length;
        (rise > 0 ? ascent : descent) += std::abs(rise);
        gradient = std::max(gradient, leg.length > 0 ? std::abs(rise) / leg.length : 0);
        exposed += (there.bits & SiteSeen) != 0 ? leg.length : 0;
        for (const auto term :
             {&StepCost::road, &StepCost::slope, &StepCost::terrain, &StepCost::visibility})
            terms.*term += leg.cost.*term;
        for (const Point cell : {leg.from, leg.to}) {
            if (namesGround && map.contains(cell))
                grounds[groundNameAt(model.map(), cell)] += leg.length / 2;
        }
    });
    summary.distanceByGround = longestFirst(grounds);
    if (!map.terrain)
        return summary;

    const Terrain& terrain = *map.terrain;
    summary.costUnit = terrain.profile.costUnit;
    summary.isInMetres = terrain.georeference.unit != Georeference::Unit::Cells;
    summary.costByTerm = {{"road", terms.road},
                          {"slope", terms.slope},
                          {"terrain", terms.terrain},
                          {"visibility", terms.visibility}};
    if (outcome.has(PATHSCOPE_OWN_COSTS))
        summary.costByTerm.push_back({"own", outcome.route.value().cost - terms.total()});
    if (hasHeights(map)) {
        summary.ascent = ascent;
        summary.descent = descent;
        if (summary.isInMetres)
            summary.steepestStep = std::atan(gradient) * 180 / std::numbers::pi;
    }
    if (isWatched(map))
        summary.exposedLength = exposed;
    return summary;
}

Json toJson(const RouteSummary& summary)
{
    const auto number = [](std::optional<double> value) { return value ? Json(*value) : Json(); };
    const auto object = [](const std::vector<RouteSummary::Share>& shares) {
        Json json = Json::object();
        for (const auto& [name, amount] : shares)
            json[name] = amount;
        return json;
    };
    return {{"length", summary.length},
            {"length_unit", summary.isInMetres ? "m" : "cells"},
            {"ascent", number(summary.ascent)},
            {"descent", number(summary.descent)},
            {"steepest_degrees", number(summary.steepestStep)},
            {"exposed_length", number(summary.exposedLength)},
            {"cost_unit", summary.costUnit.empty() ? Json() : Json(summary.costUnit)},
            {"cost_by_term", object(summary.costByTerm)},
            {"distance_by_ground", object(summary.distanceByGround)}};
}

} // namespace pathscope
