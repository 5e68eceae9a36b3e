#include "io/pictures/RobotMaps.h"

#include "grid/StepRules.h"
#include "io/pictures/Picture.h"

namespace pathscope {

namespace {

enum RobotGround : std::uint8_t { UnknownGround, TooNear, FreeGround };

Profile robotProfile(bool isUnknownFree)
{
    return {.name = "robot",
            .cover = {{"unknown", isUnknownFree ? 1 : infiniteCost, 0xC5CBD3},
                      {"too near a wall", infiniteCost, 0xF2CFC7},
                      {"free", 1, 0xFFFFFF}},
            .roads = readyProfiles().front().roads,
            .climbCost = 0};
}

Georeference placeOf(const RosConfig& config, int rows)
{
    const auto [x, y, yaw] = config.origin;
    const double along = config.resolution * std::cos(yaw);
    const double across = config.resolution * std::sin(yaw);
    return {Georeference::Unit::Metres,
            {config.resolution, config.resolution},
            {{x - rows * across, along, across, y + rows * along, across, -along}}};
}

/// Marks each cell whose centre is within `radius` cells of a wall's, in time that does not grow
/// with the radius. The nearest wall in each column reaches so far to either side along a row.
void keepAwayFromWalls(Map& map, double radius)
{
    constexpr std::uint16_t far = 60000;
    Layer<std::uint16_t> rowsToWall(map.width(), map.height(), far);
    for (const int step : {1, -1}) {
        std::vector<std::uint16_t> distance(map.width(), far);
        for (int y = step > 0 ? 0 : map.height() - 1; y >= 0 && y < map.height(); y += step) {
            const std::span<std::uint16_t> nearest = rowsToWall.mutableRow(y);
            for (int x = 0; x < map.width(); ++x) {
                distance[x] =
                    isWall(map.tiles.at({x, y})) ? 0 : std::min<int>(distance[x] + 1, far);
                nearest[x] = std::min(nearest[x], distance[x]);
            }
        }
    }
    // A radius that is a whole number of cells, such as 0.15 / 0.05, must reach that far.
    const double squared = radius * radius * (1 + 1e-9);
    for (int y = 0; y < map.height(); ++y) {
        for (const int step : {1, -1}) {
            double reach = -1;
            for (int x = step > 0 ? 0 : map.width() - 1; x >= 0 && x < map.width();
                 x += step, --reach) {
                if (const double rows = rowsToWall.at({x, y}); rows < far && rows * rows <= squared)
                    reach = std::max(reach, std::sqrt(squared - rows * rows));
                const bool isOpen = groundCost(map, {x, y}) != infiniteCost;
                if (reach >= 0 && isOpen)
                    map.terrain.value().cover.set({x, y}, TooNear);
            }
        }
    }
}

} // namespace

Opened robotMapOf(const RosConfig& config, const QImage& picture, const OpenOptions& options)
{
    Map map(picture.width(), picture.height());
    Terrain& terrain = map.terrain.emplace(
        map.width(), map.height(),
        TerrainSettings{robotProfile(options.isUnknownFree), placeOf(config, map.height())});
    std::int64_t unknown = 0;
    forEachPixel(picture, [&](Point cell, QRgb pixel) {
        const auto occupancy =
            qAlpha(pixel) < 255
                ? RosConfig::Occupancy::Unknown
                : config.occupancyOf((qRed(pixel) + qGreen(pixel) + qBlue(pixel)) / 3.0);
        unknown += std::int64_t(occupancy == RosConfig::Occupancy::Unknown);
        if (occupancy == RosConfig::Occupancy::Occupied)
            map.tiles.set(cell, Tile::Wall);
        terrain.cover.set(cell,
                          occupancy == RosConfig::Occupancy::Unknown ? UnknownGround : FreeGround);
    });
    if (options.robotRadius > 0)
        keepAwayFromWalls(map, options.robotRadius / config.resolution);
    Opened opened{{{std::move(map), {.diagonals = true}}}};
    if (unknown > 0 && !options.isUnknownFree)
        opened.notices.push_back(Text::tr("{0} cells are unknown, and count as blocked", unknown));
    return opened;
}

Result<OccupancyFiles> occupancyOf(const Map& map)
{
    OccupancyFiles files{{}, fmt::format("P5\n{} {}\n255\n", map.width(), map.height())};
    if (map.terrain) {
        const Georeference& place = map.terrain->georeference;
        const Extent size = place.cellSize(map.height() / 2);
        if (std::abs(size.x / size.y - 1) > 0.001)
            return fail(Text::tr("a ROS map has square cells, and these are {0:.4g} by {1:.4g} m",
                                 size.x, size.y));
        files.config.resolution = size.x;
        if (place.transform && place.coordinateSystem.empty()
            && place.unit == Georeference::Unit::Metres) {
            const Extent corner = place.coordinatesOf(0, map.height());
            files.config.origin = {corner.x, corner.y,
                                   std::atan2((*place.transform)[4], (*place.transform)[1])};
        }
    }
    // The greys of ROS's own map saver. The room that the robot needs is not the map's to keep.
    const bool isRobots = map.terrain && map.terrain->profile.name == robotProfile(false).name;
    map.area().forEach([&](Point cell) {
        if (isRobots && !isWall(map.tiles.at(cell)))
            files.picture += char(map.terrain->cover.at(cell) == UnknownGround ? 205 : 254);
        else
            files.picture += char(groundCost(map, cell) == infiniteCost ? 0 : 254);
    });
    return files;
}

} // namespace pathscope
