// SPDX-License-Identifier: MIT
#include "grid/ProblemCodec.h"

#include "grid/GridJson.h"

namespace pathscope {

namespace {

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
    if (problem.map.terrain)
        json["terrain"] = toJson(*problem.map.terrain);
    Result<> result = writeBlock(sink, writeJson(json));
    forEachLayer([&](const auto& layer) { result = result ? writeLayer(layer, sink) : result; },
                 problem.map);
    return result;
}

Result<Problem> readProblem(const ByteSource& source)
{
    const auto text = readBlock(source);
    PATHSCOPE_TRY(text);
    auto problem = readJson(*text, emptyProblemFrom);
    PATHSCOPE_TRY(problem);
    Result<> result;
    forEachLayer([&](auto& layer) { result = result ? readLayer(layer, source) : result; },
                 problem->map);
    PATHSCOPE_TRY(result);
    return problem;
}

} // namespace pathscope
