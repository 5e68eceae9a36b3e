#include "io/pictures/RobotMaps.h"

#include "grid/RobotMargin.h"
#include "grid/StepRules.h"
#include "io/pictures/Picture.h"

namespace pathscope {

namespace {

constexpr int unknownGrey = 205;

Georeference placeOf(const RosConfig& config, int rows)
{
    const auto [x, y, yaw] = config.origin;
    const double along = config.resolution * std::cos(yaw);
    const double across = config.resolution * std::sin(yaw);
    return {Georeference::Unit::Metres,
            {config.resolution, config.resolution},
            {{x - rows * across, along, across, y + rows * along, across, -along}}};
}

} // namespace

Opened robotMapOf(const RosConfig& config, const QImage& picture, const OpenOptions& options)
{
    Map map(picture.width(), picture.height());
    Terrain& terrain = map.terrain.emplace(
        map.width(), map.height(),
        TerrainSettings{robotProfile(options.isUnknownFree), placeOf(config, map.height())});
    std::int64_t unknown = 0;
    std::int64_t freeGreys = 0;
    forEachPixel(picture, [&](Point cell, QRgb pixel) {
        const auto occupancy =
            qAlpha(pixel) < 255
                ? RosConfig::Occupancy::Unknown
                : config.occupancyOf((qRed(pixel) + qGreen(pixel) + qBlue(pixel)) / 3.0);
        unknown += std::int64_t(occupancy == RosConfig::Occupancy::Unknown);
        freeGreys +=
            std::int64_t(occupancy == RosConfig::Occupancy::Free && qGray(pixel) == unknownGrey);
        if (occupancy == RosConfig::Occupancy::Occupied)
            map.tiles.set(cell, Tile::Wall);
        terrain.cover.set(cell,
                          occupancy == RosConfig::Occupancy::Unknown ? UnknownGround : FreeGround);
    });

    Opened opened{{{std::move(map), {.diagonals = true}}}};
    if (unknown > 0 && !options.isUnknownFree)
        opened.notices.push_back(Text::tr("unknown cells, which count as blocked: {0}", unknown));
    if (freeGreys > 0)
        opened.notices.push_back(
            Text::tr("{0} cells have the grey that ROS saves for unknown space, but a free_thresh "
                     "of {1} makes them free; 0.196 would not",
                     freeGreys, config.freeUpTo));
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
    const bool isRobots = isRobotMap(map);
    map.area().forEach([&](Point cell) {
        if (isRobots && !isWall(map.tiles.at(cell)))
            files.picture +=
                char(map.terrain.value().cover.at(cell) <= UnknownMargin ? unknownGrey : 254);
        else
            files.picture += char(groundCost(map, cell) == infiniteCost ? 0 : 254);
    });
    return files;
}

} // namespace pathscope
