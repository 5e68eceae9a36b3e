#include "formats/ProjectOutcome.h"

#include "formats/ProjectPlan.h"

namespace pathscope {

namespace {

/// JSON has no infinity and no NaN.
Json orNull(std::optional<double> value)
{
    return value && std::isfinite(*value) ? Json(*value) : Json();
}

std::optional<double> optionalAt(const Json& json, const char* key)
{
    return json.at(key).is_null() ? std::nullopt : std::optional<double>(json.at(key));
}

Result<> writeRoute(const Route& route, const ByteSink& sink)
{
    PATHSCOPE_TRY(writeBlock(sink, bytesOf(route.cells.data(), route.cells.size())));
    return route.points.empty()
               ? Result<>()
               : writeBlock(sink, bytesOf(route.points.data(), route.points.size()));
}

template <typename T>
Result<> readList(std::vector<T>& list, const ByteSource& source)
{
    return readBlock(source).map([&](const std::string& bytes) {
        list.resize(bytes.size() / sizeof(T));
        bytes.copy(bufferOf(list.data()).data(), list.size() * sizeof(T));
    });
}

/// Nothing if the entry has no cost.
Result<std::optional<Route>> readRoute(const Json& entry, const Map& map, const ByteSource& source)
{
    Route route;
    PATHSCOPE_TRY(readList(route.cells, source));
    if (entry.at("hasRealRoute"))
        PATHSCOPE_TRY(readList(route.points, source));
    const auto cost = optionalAt(entry, "cost");
    if (!cost)
        return std::nullopt;
    route.cost = *cost;
    const auto isNear = [](RealPoint point, Point cell) { return (point - cell).length() < 1; };
    if (route.cells.empty()
        || !std::ranges::all_of(route.cells, [&](Point point) { return map.contains(point); })
        || (!route.points.empty() && !std::ranges::equal(route.points, route.cells, isNear)))
        return fail(Text::tr("a saved path leaves its map"));
    return route;
}

Result<Improvement> readImprovement(const Json& entry, const Map& map, const ByteSource& source)
{
    Improvement improvement{.cost = optionalAt(entry, "cost").value_or(infiniteCost),
                            .seconds = optionalAt(entry, "seconds").value_or(0),
                            .expanded = entry.at("expanded"),
                            .bound = optionalAt(entry, "bound").value_or(graph::unstated),
                            .flaw = entry.at("flaw")};
    if (entry.at("hasRoute")) {
        auto route = readRoute(entry, map, source);
        PATHSCOPE_TRY(route);
        if (*route)
            improvement.route = std::make_shared<const Route>(std::move(**route));
    }
    return improvement;
}

} // namespace

Json describeOutcome(const Outcome& outcome)
{
    Json measures = Json::array();
    for (const auto& [name, value] : outcome.measures)
        measures.push_back({{"name", name}, {"value", orNull(value)}});
    Json improvements = Json::array();
    for (const Improvement& one : outcome.improvements.all())
        improvements.push_back({{"cost", orNull(one.cost)},
                                {"seconds", orNull(one.seconds)},
                                {"expanded", one.expanded},
                                {"bound", orNull(one.bound)},
                                {"flaw", one.flaw},
                                {"hasRoute", one.route != nullptr},
                                {"hasRealRoute", one.route && !one.route->points.empty()}});
    return {{"status", idOf(outcome.status)},
            {"message", outcome.message},
            {"traits", outcome.traits},
            {"cost", outcome.route ? Json(outcome.route->cost) : Json()},
            {"hasRealRoute", outcome.route && !outcome.route->points.empty()},
            {"searchSeconds", orNull(outcome.searchSeconds)},
            {"prepareSeconds", orNull(outcome.prepareSeconds)},
            {"notices", outcome.notices},
            {"wasStopped", outcome.wasStopped},
            {"measures", measures},
            {"improvements", improvements},
            {"plan", outcome.plan ? describeSavedPlan(*outcome.plan) : Json()}};
}

Result<> writeRoutes(const Outcome& outcome, const ByteSink& sink)
{
    PATHSCOPE_TRY(writeRoute(outcome.route.value_or(Route()), sink));
    for (const Improvement& improvement : outcome.improvements.all()) {
        if (improvement.route)
            PATHSCOPE_TRY(writeRoute(*improvement.route, sink));
    }
    return outcome.plan ? writePoses(*outcome.plan, sink) : Result<>();
}

Result<Outcome> readOutcome(const Json& json, const Map& map, const ByteSource& source)
{
    auto route = readRoute(json, map, source);
    PATHSCOPE_TRY(route);
    const auto status = statusOfId(json.at("status").get<std::string>());
    Outcome outcome{.status = std::max(status.value_or(Status::Stopped), Status::Solved),
                    .message = json.at("message"),
                    .route = std::move(*route),
                    .traits = json.at("traits"),
                    .searchSeconds = optionalAt(json, "searchSeconds"),
                    .prepareSeconds = optionalAt(json, "prepareSeconds"),
                    .notices = json.at("notices"),
                    .wasStopped = json.at("wasStopped")};
    for (const Json& measure : json.at("measures"))
        outcome.measures.push_back(
            {measure.at("name"), optionalAt(measure, "value").value_or(graph::unstated)});
    for (const Json& entry : json.at("improvements")) {
        auto improvement = readImprovement(entry, map, source);
        PATHSCOPE_TRY(improvement);
        outcome.improvements.add(std::move(*improvement));
    }
    if (const Json description = json.value("plan", Json()); !description.is_null()) {
        auto plan = readSavedPlan(description, source);
        PATHSCOPE_TRY(plan);
        outcome.plan = std::move(*plan);
    }
    return outcome;
}

} // namespace pathscope
