#include "formats/Dimdal.h"
#include "grid/GridJson.h"
#include "grid/StepRules.h"
#include "grid/Viewshed.h"

namespace pathscope {

namespace {

/// height = offset + byte * step
struct HeightCode
{
    double offset;
    double step;
};

HeightCode heightCodeOf(const Map& map)
{
    double least = infiniteCost;
    double most = -infiniteCost;
    map.area().forEach([&](Point point) {
        if (const double height = map.terrain->heights.at(point); std::isfinite(height)) {
            least = std::min(least, height);
            most = std::max(most, height);
        }
    });
    if (const double step = map.terrain->heightStep; step > 0 && least >= 0 && most < 255.5 * step)
        return {0, step};
    return {least, most > least ? (most - least) / 255 : 1};
}

Json configOf(const Profile& profile, double heightStep, const std::string& cellsPath)
{
    Json json;
    for (const GroundClass& kind : profile.cover) {
        if (&kind != &profile.cover.back())
            json["terrainLUT"]["class"].push_back(kind.name);
        json["terrainLUT"]["cost"].push_back(costToJson(kind.cost));
        json["terrainColorLUT"]["color"].push_back(fmt::format("#{:06x}", kind.colour));
    }
    for (std::size_t index = 0; index < profile.roads.size(); ++index) {
        json["roadLUT"][std::array{"small", "medium", "large"}[index]] = profile.roads[index].tags;
        json["roadLUT"]["cost"].push_back(costToJson(profile.roads[index].cost));
    }
    json["memInit"] = "./" + fileNameOf(cellsPath);
    json["heightScaleFactor"] = heightStep;
    json["maxHeightDiff"] = std::min(profile.maxHeightDiff, 256 * heightStep);
    return json;
}

} // namespace

Result<DimdalFiles> encodeDimdal(const Map& map, const std::string& cellsPath)
{
    if (!map.terrain)
        return fail(Text::tr("Dimdal's files hold only terrain, and this map has no heights"),
                    cellsPath);
    if (map.width() != map.height())
        return fail(Text::tr("Dimdal's files hold only square terrain, and this map is {0} x {1}",
                             map.width(), map.height()),
                    cellsPath);
    const Terrain& terrain = *map.terrain;
    const std::vector<GroundClass>& cover = terrain.profile.cover;
    if (cover.size() > 16)
        return fail(Text::tr("Dimdal's files hold 16 classes of ground, and this profile has {0}",
                             cover.size()),
                    cellsPath);
    const std::size_t blocked =
        std::ranges::find(cover, infiniteCost, &GroundClass::cost) - cover.begin();

    const HeightCode code = heightCodeOf(map);
    const Layer<std::uint8_t> sight = sightOf(terrain);
    std::string bytes;
    for (int y = 0; y < map.height(); ++y) {
        for (Point point{0, y}; point.x < map.width(); ++point.x) {
            const double height = terrain.heights.at(point);
            const bool isVoid = isWall(map.tiles.at(point)) || !std::isfinite(height)
                                || std::isnan(terrain.costs.at(point));
            if (isVoid && blocked == cover.size())
                return fail(Text::tr("walls and cells with no data need a class of ground that "
                                     "cannot be crossed"),
                            cellsPath);
            const std::size_t ground =
                isVoid ? blocked
                       : std::min(terrain.cover.at(point), terrain.profile.defaultCover());
            const Road road = isVoid ? Road::None : std::min(terrain.roads.at(point), Road::None);
            bytes += char(ground | unsigned(road) << 4 | unsigned(sight.at(point)) << 6);
            bytes +=
                char(std::isfinite(height) ? std::lround((height - code.offset) / code.step) : 0);
        }
    }
    return DimdalFiles{writeJson(configOf(terrain.profile, code.step, cellsPath), 2) + '\n',
                       std::move(bytes)};
}

Result<> writeDimdal(const Map& map, const std::string& configPath, const std::string& cellsPath)
{
    const auto files = encodeDimdal(map, cellsPath);
    PATHSCOPE_TRY(files);
    // Nested, so that both are on the disk before either replaces an earlier file.
    return writeFile(cellsPath, [&](const ByteSink& sink) {
        return sink(files->cells).and_then([&] { return writeFile(configPath, files->config); });
    });
}

} // namespace pathscope
