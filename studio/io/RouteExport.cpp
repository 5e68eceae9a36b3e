#include "io/RouteExport.h"

#include "analysis/RouteSummary.h"
#include "grid/Footing.h"
#include "io/Places.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace pathscope {

namespace {

Result<> checkHasRoute(const Outcome& outcome)
{
    return outcome.route ? Result<>() : fail(Text::tr("there is no route to write"));
}

Result<std::vector<Extent>> lonLatsAlong(const Map& map, const Outcome& outcome)
{
    return checkHasRoute(outcome).and_then(
        [&] { return lonLatsOf(map, outcome.route.value().line()); });
}

/// Flat, so that each becomes a column: cost_by_term's slope is cost_slope.
Json propertiesOf(const Run& run, const Outcome& outcome)
{
    Json properties{{"algorithm", run.info().algorithm}, {"cost", outcome.route.value().cost}};
    const Json summary = toJson(summaryOf(run.problem(), outcome, &run.log()));
    for (const auto& [key, value] : summary.items()) {
        if (value.is_object()) {
            for (const auto& [name, amount] : value.items())
                properties[key.substr(0, key.find("by_")) + name] = amount;
        } else if (!value.is_null()) {
            properties[key] = value;
        }
    }
    for (const std::string_view name : {walking::replans, walking::steps}) {
        if (const auto count = outcome.measure(name); count && run.problem().isWalk())
            properties[std::string(name)] = std::llround(*count);
    }
    return properties;
}

/// XML has no way to write most control characters.
QString xmlTextOf(const std::string& text)
{
    static const QRegularExpression unwritable(R"([\x{0}-\x{1F}\x{FFFE}\x{FFFF}])");
    return QString::fromStdString(text).replace(unwritable, " ");
}

} // namespace

Result<> writeRouteCsv(const Run& run, const ByteSink& sink)
{
    const auto outcome = run.outcome();
    PATHSCOPE_TRY(checkHasRoute(*outcome));
    const auto lonLats = lonLatsAlong(run.problem().map, *outcome);
    const Map& map = run.problem().map;
    const bool isWalk = run.problem().isWalk();
    const bool hasWorld = std::ranges::count(notationsOf(map), Notation::World) > 0;
    PATHSCOPE_TRY(
        sink(fmt::format("x,y,distance,height,cost{}{}{}\n", lonLats ? ",longitude,latitude" : "",
                         hasWorld ? ",world_x,world_y" : "", isWalk ? ",time_step" : "")));
    std::size_t index = 0;
    for (const RoutePoint& point : profileOf(run.problem(), *outcome, &run.log())) {
        std::string line = fmt::format("{},{},{:.10g},{:.7g},{:.10g}", point.place.x, point.place.y,
                                       point.distance, point.height, point.cost);
        if (lonLats)
            line += fmt::format(",{:.7f},{:.7f}", (*lonLats)[index].x, (*lonLats)[index].y);
        if (hasWorld) {
            const Extent at = map.terrain.value().georeference.coordinatesOf(point.place.x + 0.5,
                                                                             point.place.y + 0.5);
            line += fmt::format(",{:.12g},{:.12g}", at.x, at.y);
        }
        if (isWalk)
            line += fmt::format(",{}", point.time);
        PATHSCOPE_TRY(sink(line + '\n'));
        ++index;
    }
    return {};
}

Result<> writeRouteGeoJson(const Run& run, const ByteSink& sink)
{
    const auto outcome = run.outcome();
    auto lonLats = lonLatsAlong(run.problem().map, *outcome);
    PATHSCOPE_TRY(lonLats);
    // A line string needs two positions.
    lonLats->resize(std::max<std::size_t>(lonLats->size(), 2), lonLats->front());
    Json coordinates = Json::array();
    for (const Extent& point : *lonLats)
        coordinates.push_back({std::round(point.x * 1e7) / 1e7, std::round(point.y * 1e7) / 1e7});
    const Json feature{{"type", "Feature"},
                       {"properties", propertiesOf(run, *outcome)},
                       {"geometry", {{"type", "LineString"}, {"coordinates", coordinates}}}};
    return sink(writeJson({{"type", "FeatureCollection"}, {"features", Json::array({feature})}})
                + '\n');
}

Result<> writeRouteGpx(const Run& run, const ByteSink& sink)
{
    const auto outcome = run.outcome();
    const Map& map = run.problem().map;
    const auto lonLats = lonLatsAlong(map, *outcome);
    PATHSCOPE_TRY(lonLats);
    const std::vector<RoutePoint> points = profileOf(run.problem(), *outcome, &run.log());
    const bool writesHeights = hasHeights(map);

    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    xml.writeStartElement("gpx");
    xml.writeDefaultNamespace("http://www.topografix.com/GPX/1/1");
    xml.writeAttribute("version", "1.1");
    xml.writeAttribute("creator", "Pathscope " PATHSCOPE_VERSION);
    // A track, since receivers take few points in a route, and find their own way between them.
    xml.writeStartElement("trk");
    xml.writeTextElement("name", xmlTextOf(run.info().name));
    xml.writeStartElement("trkseg");
    for (std::size_t index = 0; index < points.size(); ++index) {
        xml.writeStartElement("trkpt");
        xml.writeAttribute("lat", QString::number((*lonLats)[index].y, 'f', 7));
        xml.writeAttribute("lon", QString::number((*lonLats)[index].x, 'f', 7));
        if (writesHeights)
            xml.writeTextElement("ele", QString::number(points[index].height, 'f', 2));
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return sink(bytes.toStdString());
}

} // namespace pathscope
