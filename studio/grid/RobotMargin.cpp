// SPDX-License-Identifier: MIT
#include "grid/RobotMargin.h"

#include <cmath>

namespace pathscope {

namespace {

constexpr std::uint16_t noWallNear = 60000;

/// For rows `top` up to `bottom`, how many rows away the nearest wall of each column is, if that is
/// within `reach`.
Layer<std::uint16_t> rowsToWalls(const Map& map, int top, int bottom, int reach)
{
    Layer<std::uint16_t> nearest(map.width(), bottom - top, noWallNear);
    const int first = std::max(top - reach, 0);
    const int last = std::min(bottom + reach, map.height()) - 1;
    for (const int step : {1, -1}) {
        std::vector<std::uint16_t> rows(map.width(), noWallNear);
        for (int y = step > 0 ? first : last; y >= first && y <= last; y += step) {
            std::ranges::transform(map.tiles.row(y), rows, rows.begin(), [](Tile tile, int count) {
                return std::uint16_t(isWall(tile) ? 0 : std::min<int>(count + 1, noWallNear));
            });
            if (y >= top && y < bottom) {
                const std::span<std::uint16_t> least = nearest.mutableRow(y - top);
                std::ranges::transform(least, rows, least.begin(), std::ranges::min);
            }
        }
    }
    return nearest;
}

/// In cells. One that is a whole number of them, such as 0.15 / 0.05, must reach that far.
double radiusOf(const Terrain& terrain)
{
    return std::min<double>(terrain.robotRadius / terrain.georeference.cell.x * (1 + 1e-9),
                            2 * Map::longestSide);
}

/// The nearest wall in each column reaches so far to either side along a row, so the time does not
/// grow with the radius.
void markMargin(Map& map, int top, int bottom)
{
    Terrain& terrain = map.terrain.value();
    const double radius = radiusOf(terrain);
    const Layer<std::uint16_t> nearest = rowsToWalls(map, top, bottom, int(radius));
    const bool isUnknownOpen = terrain.profile.cover[UnknownGround].cost != infiniteCost;
    for (int y = top; y < bottom; ++y) {
        std::vector<char> isNear(map.width());
        for (const int step : {1, -1}) {
            double reach = -1;
            for (int x = step > 0 ? 0 : map.width() - 1; x >= 0 && x < map.width(); x += step) {
                if (const double rows = nearest.at({x, y - top}); rows <= radius)
                    reach = std::max(reach, std::sqrt(radius * radius - rows * rows));
                isNear[x] = char(isNear[x] != 0 || reach >= 0);
                --reach;
            }
        }
        for (Point cell{0, y}; cell.x < map.width(); ++cell.x) {
            const bool isMargin = isNear[cell.x] != 0 && !isWall(map.tiles.at(cell));
            if (terrain.cover.at(cell) <= UnknownMargin)
                terrain.cover.set(cell, isMargin && isUnknownOpen ? UnknownMargin : UnknownGround);
            else
                terrain.cover.set(cell, isMargin ? FreeMargin : FreeGround);
        }
    }
}

} // namespace

Profile robotProfile(bool isUnknownFree)
{
    return {.name = "robot",
            .cover = {{"unknown space", isUnknownFree ? 1 : infiniteCost, 0xC5CBD3},
                      {"unknown wall margin", infiniteCost, 0xDDBFBC},
                      {"wall margin", infiniteCost, 0xF2CFC7},
                      {"free space", 1, 0xFFFFFF}},
            .roads = readyProfiles().front().roads,
            .climbCost = 0};
}

bool isRobotMap(const Map& map)
{
    return map.terrain
           && std::ranges::equal(map.terrain->profile.cover, robotProfile(false).cover, {},
                                 &GroundClass::name, &GroundClass::name);
}

void setRobotRadius(Map& map, double metres)
{
    map.terrain.value().robotRadius = metres;
    markMargin(map, 0, map.height());
}

void updateRobotMargin(Map& map, const Map& before)
{
    if (!map.terrain || map.terrain->robotRadius == 0 || !isRobotMap(map))
        return;
    const Terrain& terrain = *map.terrain;
    int top = 0;
    int bottom = map.height();
    if (before.terrain && before.area() == map.area()
        && static_cast<const TerrainSettings&>(*before.terrain) == terrain) {
        const auto isSame = [&](int y) {
            return map.tiles.hasSameRow(before.tiles, y)
                   && terrain.cover.hasSameRow(before.terrain.value().cover, y);
        };
        while (top < bottom && isSame(top))
            ++top;
        while (top < bottom && isSame(bottom - 1))
            --bottom;
    }
    const auto reach = int(radiusOf(terrain));
    if (top < bottom)
        markMargin(map, std::max(top - reach, 0), std::min(bottom + reach, map.height()));
}

} // namespace pathscope
