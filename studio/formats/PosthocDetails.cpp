#include "formats/PosthocDetails.h"

#include "base/Strings.h"
#include "formats/PosthocTypes.h"
#include "formats/ShapeIds.h"

namespace pathscope {

namespace {

/// JSON has no infinity and no NaN, so those are strings.
Json jsonOfNumber(double value)
{
    return std::isfinite(value) ? Json(value) : Json(fmt::to_string(value));
}

Json jsonOfNumber(float value)
{
    return jsonOfNumber(asWritten(value));
}

double numberIn(const Json& json)
{
    return json.is_string() ? parseNumber<double>(json.get<std::string>()).value_or(graph::unstated)
                            : json.get<double>();
}

Json jsonOfPoint(RealPoint point)
{
    return Json::array({jsonOfNumber(point.x), jsonOfNumber(point.y)});
}

Json jsonOfPoints(std::span<const RealPoint> points)
{
    Json json = Json::array();
    std::ranges::transform(points, std::back_inserter(json), jsonOfPoint);
    return json;
}

RealPoint pointIn(const Json& json)
{
    return {numberIn(json.at(0)), numberIn(json.at(1))};
}

std::vector<RealPoint> pointsIn(const Json& json)
{
    std::vector<RealPoint> points;
    std::ranges::transform(json, std::back_inserter(points), pointIn);
    return points;
}

Json detailsOfShape(const Shape& shape, const Run& run)
{
    Json json{{"shape", shapeIds.at(shape.type)},
              {"layer", run.text(shape.layer)},
              {"points", jsonOfPoints(shape.points)},
              {"flags", shape.flags}};
    if (!shape.text.empty())
        json["text"] = shape.text;
    return json;
}

Result<Event> readShape(const Json& json, Node node, PosthocStage& stage)
{
    const auto type = shapeTypeOfId(json.at("shape").get<std::string>());
    PATHSCOPE_TRY(type);
    const std::vector<RealPoint> points = pointsIn(json.at("points"));
    const std::string text = json.value("text", "");
    return stage.addShape(
        {*type, json.at("flags"), stage.textId(json.at("layer")), node, points, text});
}

} // namespace

Json detailsOf(const Event& event, const Run& run)
{
    using enum EventKind;
    switch (event.kind()) {
    case Key:
    case KeyBackward:
        return {{"key", Json::array({jsonOfNumber(float(event.key().first)),
                                     jsonOfNumber(float(event.key().second))})},
                {"tie", event.keyFingerprint()}};
    case Link:
        return {{"from", event.linkSource()}, {"cost", jsonOfNumber(event.linkCost())}};
    case Note:
        return {{"text", run.text(event.textId())}};
    case Paint:
        return {{"layer", run.text(event.textId())}, {"value", jsonOfNumber(float(event.value()))}};
    case Draw:
        return event.shapeId() < run.shapes().size()
                   ? detailsOfShape(run.shapes()[event.shapeId()], run)
                   : Json();
    case Erase:
        return {{"number", event.shapeId()}};
    case EraseLayer:
        return {{"layer", run.text(event.textId())}};
    case PathPop:
        return event.forgets() ? Json{{"forgets", true}} : Json();
    case Remove:
    case RemoveBackward:
    case Prepared:
        return Json::object();
    default:
        return {};
    }
}

Result<Event> readDetails(const Json& details, EventKind kind, const Event& plain,
                          PosthocStage& stage,
                          const std::function<Node(const std::string&)>& nodeOf)
{
    using enum EventKind;
    const Node node = plain.node();
    const auto text = [&](const char* key) { return stage.textId(details.at(key)); };
    switch (kind) {
    case Key:
    case KeyBackward: {
        const Json& key = details.at("key");
        return Event::detail(kind, node, details.at("tie"),
                             pathscope_bits_of_float(numberIn(key.at(0)))
                                 | pathscope_bits_of_float(numberIn(key.at(1))) << 32);
    }
    case Link:
        return Event::ofLink(node, nodeOf(writeJson(details.at("from"))),
                             numberIn(details.at("cost")));
    case Note:
        return Event(kind, node, text("text"));
    case Paint:
        return Event(kind, node, text("layer"), float(numberIn(details.at("value"))));
    case Draw:
        return readShape(details, node, stage);
    case Erase:
        return Event::detail(kind, noNode, 0, details.at("number").get<std::uint32_t>());
    case EraseLayer:
        return Event::detail(kind, noNode, text("layer"));
    case PathPop:
        return Event(kind, node, details.value("forgets", false) ? 1 : 0);
    case Remove:
    case RemoveBackward:
    case Prepared:
        return Event::detail(kind, node);
    default:
        return plain;
    }
}

Json NodeDetails::of(Node node, const Nodes& nodes)
{
    Json json{{"label", nodes.labelOf(node)}};
    if (const auto point = nodes.realPointOf(node))
        json["point"] = jsonOfPoint(*point);
    return json;
}

NodeDetails NodeDetails::read(const Json& json)
{
    return {json.at("label"),
            json.contains("point") ? std::optional(pointIn(json.at("point"))) : std::nullopt};
}

Json AnswerDetails::of(const Improvement& improvement)
{
    Json json{{"cost", jsonOfNumber(improvement.cost)},
              {"seconds", jsonOfNumber(improvement.seconds)},
              {"expanded", improvement.expanded},
              {"bound", jsonOfNumber(improvement.bound)}};
    if (!improvement.flaw.empty())
        json["flaw"] = improvement.flaw;
    if (const auto& route = improvement.route; route && !route->points.empty()) {
        json["points"] = jsonOfPoints(route->points);
    } else if (route) {
        for (const Point cell : route->cells)
            json["cells"].push_back({cell.x, cell.y});
    }
    return json;
}

AnswerDetails AnswerDetails::read(const Json& json)
{
    AnswerDetails answer{.improvement{.cost = numberIn(json.at("cost")),
                                      .seconds = numberIn(json.at("seconds")),
                                      .expanded = json.at("expanded"),
                                      .bound = numberIn(json.at("bound")),
                                      .flaw = json.value("flaw", "")}};
    answer.path.cost = answer.improvement.cost;
    answer.path.points = pointsIn(json.value("points", Json::array()));
    for (const RealPoint cell : pointsIn(json.value("cells", Json::array())))
        answer.path.cells.push_back(cell.rounded());
    return answer;
}

Improvement AnswerDetails::measured(const Problem& problem, std::uint32_t traits) const
{
    if (path.isEmpty())
        return improvement;
    Improvement result = improvementOf(path, CostModel(problem.map, problem.rules),
                                       problem.start.value(), problem.goal, traits);
    result.seconds = improvement.seconds;
    result.expanded = improvement.expanded;
    result.bound = improvement.bound;
    return result;
}

Json detailsOf(const std::vector<Measurement>& measures)
{
    Json json = Json::object();
    for (const auto& [name, value] : measures)
        json[name] = jsonOfNumber(value);
    return json;
}

std::vector<Measurement> readMeasures(const Json& json)
{
    std::vector<Measurement> measures;
    for (const auto& [name, value] : json.items())
        measures.push_back({name, numberIn(value)});
    return measures;
}

} // namespace pathscope
