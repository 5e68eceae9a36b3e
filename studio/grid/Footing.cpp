// SPDX-License-Identifier: MIT
#include "grid/Footing.h"

#include "grid/StepRules.h"

namespace pathscope {

namespace {

std::string tileName(Tile tile)
{
    switch (tile) {
    case Tile::Wall:
        return "wall";
    case Tile::Floor:
        return "floor";
    case Tile::Water:
        return "water";
    case Tile::Swamp:
        return "swamp";
    case Tile::Tree:
        return "trees";
    default:
        return fmt::format("weight {}", weightOf(tile));
    }
}

/// Ground that cannot be crossed is laid over a cost raster as an infinite cost.
bool isCostedByRaster(const Terrain& terrain, Point cell)
{
    return terrain.hasCostRaster
           && !(std::isinf(terrain.costs.at(cell))
                && terrain.cover.at(cell) < terrain.profile.defaultCover());
}

Result<> refuse(const std::string& who, const Map& map, const std::optional<Obstacle>& obstacle)
{
    if (!obstacle)
        return {};
    switch (obstacle->kind) {
    case Obstacle::Kind::Edge:
        return fail(Text::tr("{0} is off the map, which is {1} x {2} cells", who, map.width(),
                             map.height()));
    case Obstacle::Kind::Wall:
        return fail(Text::tr("{0} is on a wall", who));
    case Obstacle::Kind::NoData:
        return fail(Text::tr("{0} is on a cell with no data", who));
    case Obstacle::Kind::Class:
        break;
    }
    return fail(Text::tr("{0} is on {1}, which cannot be crossed", who, obstacle->className));
}

} // namespace

bool hasHeights(const Map& map)
{
    return map.terrain
           && (map.terrain->heights.at({0, 0}) != 0 || !map.terrain->heights.isUniform());
}

bool isWatched(const Map& map)
{
    return map.terrain
           && (!map.terrain->observers.empty() || map.terrain->sight.at({0, 0}) != 0
               || !map.terrain->sight.isUniform());
}

std::string groundNameAt(const Map& map, Point cell)
{
    if (!map.terrain || isWall(map.tiles.at(cell)))
        return tileName(map.tiles.at(cell));
    const Terrain& terrain = *map.terrain;
    if (const Road road = terrain.usableRoad(cell); road < Road::None)
        return terrain.profile.roads[std::size_t(road)].name + " road";
    return terrain
        .coverClass(isCostedByRaster(terrain, cell) ? terrain.profile.defaultCover()
                                                    : terrain.cover.at(cell))
        .name;
}

std::optional<Obstacle> obstacleAt(const Map& map, Point cell)
{
    using enum Obstacle::Kind;
    if (!map.contains(cell))
        return Obstacle{Edge};
    if (groundCost(map, cell) != infiniteCost)
        return std::nullopt;
    const Tile tile = map.tiles.at(cell);
    if (isWall(tile) || !map.terrain)
        return tile == Tile::Tree ? Obstacle{Class, tileName(tile)} : Obstacle{Wall};
    const Terrain& terrain = *map.terrain;
    if (!std::isfinite(terrain.heights.at(cell))
        || (isCostedByRaster(terrain, cell) && terrain.usableRoad(cell) >= Road::None))
        return Obstacle{NoData};
    return Obstacle{Class, groundNameAt(map, cell)};
}

Result<> checkStart(const Map& map, Point cell)
{
    return refuse(Text::tr("the start {0}", toText(cell)), map, obstacleAt(map, cell));
}

Result<> checkGoal(const Map& map, Point cell)
{
    return refuse(Text::tr("the goal {0}", toText(cell)), map, obstacleAt(map, cell));
}

Result<> checkObserver(const Map& map, Point cell)
{
    if (map.contains(cell) && map.terrain && std::isfinite(map.terrain->heights.at(cell)))
        return {};
    return refuse(Text::tr("the observer {0}", toText(cell)), map,
                  Obstacle{map.contains(cell) ? Obstacle::Kind::NoData : Obstacle::Kind::Edge});
}

} // namespace pathscope
