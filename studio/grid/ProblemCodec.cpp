// SPDX-License-Identifier: MIT
#include "grid/ProblemCodec.h"

#include "grid/GridJson.h"

namespace pathscope {

namespace {

/// A terrain's last two layers, `ways` and `depths`, are stored only if it has imported ways.
int storedLayers(bool hasWays)
{
    return hasWays ? 8 : 6;
}

Result<Timetable> timetableFrom(const Json& list, const Map& map)
{
    std::vector<MapChange> changes;
    for (const Json& change : list)
        changes.push_back({change.at(0), {change.at(1), change.at(2)}, change.at(3)});
    Timetable timetable(std::move(changes));
    return timetable.check(map).map([&] { return timetable; });
}

Result<Problem> emptyProblemFrom(const Json& json)
{
    const std::int64_t width = json.at("width");
    const std::int64_t height = json.at("height");
    PATHSCOPE_TRY(Map::checkSize(width, height));
    Problem problem{Map(int(width), int(height)),
                    {json.at("diagonals"), json.at("cutsCorners")},
                    pointFromJson(json.at("start")),
                    pointFromJson(json.at("goal"))};
    for (const std::optional<Point>& end : {problem.start, problem.goal}) {
        if (end && !problem.map.contains(*end))
            return fail(Text::tr("the cell {0} is off the map", toText(*end)));
    }
    if (json.contains("sensor"))
        problem.sensor = std::max(0.0, costFromJson(json.at("sensor")));
    if (json.contains("changes"))
        PATHSCOPE_TRY(timetableFrom(json.at("changes"), problem.map).map([&](Timetable timetable) {
            problem.timetable = std::move(timetable);
        }));
    for (const Json& ends : json.value("agents", Json::array()))
        problem.agents.push_back({{ends.at(0), ends.at(1)}, {ends.at(2), ends.at(3)}});
    if (json.contains("terrain")) {
        const auto settings = terrainFromJson(json.at("terrain"));
        PATHSCOPE_TRY(settings);
        problem.map.terrain.emplace(int(width), int(height), *settings);
    }
    return problem;
}

template <typename T>
Result<> writeLayer(const Layer<T>& layer, const ByteSink& sink)
{
    const std::uint8_t isUniform = layer.isUniform() ? 1 : 0;
    PATHSCOPE_TRY(sink(bytesOf(&isUniform)));
    if (isUniform)
        return sink(bytesOf(layer.row(0).data()));
    for (int y = 0; y < layer.height(); y += layer.bandRows) {
        const std::size_t rows = std::min(layer.bandRows, layer.height() - y);
        PATHSCOPE_TRY(sink(bytesOf(layer.row(y).data(), rows * layer.width())));
    }
    return {};
}

template <typename T>
Result<> readLayer(Layer<T>& layer, const ByteSource& source)
{
    std::uint8_t isUniform = 0;
    PATHSCOPE_TRY(source(bufferOf(&isUniform)));
    if (isUniform) {
        T value{};
        PATHSCOPE_TRY(source(bufferOf(&value)));
        layer = {layer.width(), layer.height(), value};
        return {};
    }
    for (int y = 0; y < layer.height(); y += layer.bandRows) {
        const std::size_t rows = std::min(layer.bandRows, layer.height() - y);
        PATHSCOPE_TRY(source(bufferOf(layer.mutableRow(y).data(), rows * layer.width())));
    }
    return {};
}

} // namespace

Result<> writeProblem(const Problem& problem, const ByteSink& sink)
{
    Json json{{"width", problem.map.width()},         {"height", problem.map.height()},
              {"diagonals", problem.rules.diagonals}, {"cutsCorners", problem.rules.cutsCorners},
              {"start", toJson(problem.start)},       {"goal", toJson(problem.goal)}};
    if (problem.sensor)
        json["sensor"] = costToJson(*problem.sensor);
    for (const auto& [time, cell, tile] : problem.timetable.changes())
        json["changes"].push_back({time, cell.x, cell.y, tile});
    for (const auto& [start, goal] : problem.agents)
        json["agents"].push_back({start.x, start.y, goal.x, goal.y});
    const std::optional<Terrain>& terrain = problem.map.terrain;
    if (terrain)
        json["terrain"] = toJson(*terrain);
    const bool hasWays =
        terrain && (!terrain->ways.isUniform() || terrain->ways.at({0, 0}).isDescribed());
    if (hasWays)
        json["hasWays"] = true;
    Result<> result = writeBlock(sink, writeJson(json));
    int remaining = storedLayers(hasWays);
    forEachLayer(
        [&](const auto& layer) {
            if (result && remaining-- > 0)
                result = writeLayer(layer, sink);
        },
        problem.map);
    return result;
}

Result<Problem> readProblem(const ByteSource& source)
{
    const auto text = readBlock(source);
    PATHSCOPE_TRY(text);
    int remaining = 0;
    auto problem = readJson(*text, [&](const Json& json) {
        remaining = storedLayers(json.value("hasWays", false));
        return emptyProblemFrom(json);
    });
    PATHSCOPE_TRY(problem);
    Result<> result;
    forEachLayer(
        [&](auto& layer) {
            if (result && remaining-- > 0)
                result = readLayer(layer, source);
        },
        problem->map);
    PATHSCOPE_TRY(result);
    return problem;
}

} // namespace pathscope
