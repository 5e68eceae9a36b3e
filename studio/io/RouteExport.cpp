#include "io/RouteExport.h"

#include "base/Json.h"
#include "geo/Geo.h"

namespace pathscope {

namespace {

Georeference placeOf(const Map& map)
{
    return map.terrain ? map.terrain->georeference : Georeference();
}

Result<Route> routeOf(const Run& run)
{
    const auto outcome = run.outcome();
    return outcome->route ? Result<Route>(*outcome->route)
                          : fail(Text::tr("there is no route to write"));
}

Result<std::vector<Extent>> lonLatsOf(const Map& map, const Route& route)
{
    std::vector<Extent> centres;
    centres.reserve(route.cells.size());
    for (const Point cell : route.cells)
        centres.push_back({cell.x + 0.5, cell.y + 0.5});
    return Geo::load().and_then([&](Geo* geo) { return geo->toLonLat(placeOf(map), centres); });
}

} // namespace

std::vector<RoutePoint> profileOf(const Problem& problem, const Route& route)
{
    const CostModel model(problem.map, problem.rules);
    const Georeference place = placeOf(problem.map);
    std::vector<RoutePoint> points;
    for (const Point cell : route.cells) {
        RoutePoint point{cell, 0, model.site(cell).height, 0};
        if (!points.empty()) {
            const RoutePoint& last = points.back();
            const Extent size = place.cellSize(cell.y);
            point.distance =
                last.distance
                + std::hypot((cell.x - last.cell.x) * size.x, (cell.y - last.cell.y) * size.y);
            const double step = model.link(last.cell, cell, CostModel::Reach::Neighbours);
            point.cost =
                last.cost
                + (step != infiniteCost ? step
                                        : model.link(last.cell, cell, CostModel::Reach::AnyAngle));
        }
        points.push_back(point);
    }
    return points;
}

Result<> writeRouteCsv(const Run& run, const ByteSink& sink)
{
    const auto route = routeOf(run);
    PATHSCOPE_TRY(route);
    const Map& map = run.problem().map;
    const auto lonLats = placeOf(map).coordinateSystem.empty() ? fail({}) : lonLatsOf(map, *route);
    PATHSCOPE_TRY(sink(lonLats ? "x,y,distance,height,cost,longitude,latitude\n"
                               : "x,y,distance,height,cost\n"));
    std::size_t index = 0;
    for (const RoutePoint& point : profileOf(run.problem(), *route)) {
        std::string line = fmt::format("{},{:.10g},{:.7g},{:.10g}", toText(point.cell),
                                       point.distance, point.height, point.cost);
        if (lonLats)
            line += fmt::format(",{:.7f},{:.7f}", (*lonLats)[index].x, (*lonLats)[index].y);
        PATHSCOPE_TRY(sink(line + '\n'));
        ++index;
    }
    return {};
}

Result<> writeRouteGeoJson(const Run& run, const ByteSink& sink)
{
    const auto route = routeOf(run);
    PATHSCOPE_TRY(route);
    auto lonLats = lonLatsOf(run.problem().map, *route);
    PATHSCOPE_TRY(lonLats);
    // A line string needs two positions.
    lonLats->resize(std::max<std::size_t>(lonLats->size(), 2), lonLats->front());
    Json coordinates = Json::array();
    for (const Extent& point : *lonLats)
        coordinates.push_back({std::round(point.x * 1e7) / 1e7, std::round(point.y * 1e7) / 1e7});
    const Json feature{{"type", "Feature"},
                       {"properties", {{"algorithm", run.info().algorithm}, {"cost", route->cost}}},
                       {"geometry", {{"type", "LineString"}, {"coordinates", coordinates}}}};
    return sink(writeJson({{"type", "FeatureCollection"}, {"features", Json::array({feature})}})
                + '\n');
}

} // namespace pathscope
