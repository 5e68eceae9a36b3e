#include "ui/tools/Refusals.h"

#include "grid/Footing.h"
#include "ui/Words.h"

namespace pathscope {

namespace {

template <typename Covers>
QString whyEndIsSpared(const Problem& problem, Tile tile, Covers covers)
{
    if (isWall(tile) && problem.start && covers(*problem.start))
        return Ui::tr("No wall goes on the start. Move the start first.");
    if (isWall(tile) && problem.goal && covers(*problem.goal))
        return Ui::tr("No wall goes on the goal. Move the goal first.");
    if (isWall(tile) && std::ranges::any_of(problem.agents, [&](Agent agent) {
            return covers(agent.start) || covers(agent.goal);
        }))
        return Ui::tr("No wall goes on an agent's start or goal. Move that first.");
    return {};
}

/// For a cell that is no wall, and yet cannot be crossed.
QString whyStillBlocked(const Map& map, Point cell)
{
    const auto obstacle = obstacleAt(map, cell);
    if (!obstacle || isWall(map.tiles.at(cell)))
        return {};
    if (obstacle->kind == Obstacle::Kind::NoData)
        return Ui::tr("This cell has no data, so nothing makes it passable.");
    return Ui::tr("This is %1, not a wall. The Land Cover and Road tools change it.")
        .arg(translatedName(obstacle->className));
}

} // namespace

QString offTheMapText()
{
    return Ui::tr("This is off the map. Map > Resize makes the map larger.");
}

QString whyNotTiled(const Problem& problem, std::span<const Point> cells, Tile tile)
{
    const auto isBlockedGround = [&](Point cell) {
        return !isWall(problem.map.tiles.at(cell)) && obstacleAt(problem.map, cell);
    };
    if (!isWall(tile) && !cells.empty() && std::ranges::all_of(cells, isBlockedGround))
        return whyStillBlocked(problem.map, cells.front());
    return whyEndIsSpared(problem, tile,
                          [&](Point end) { return std::ranges::count(cells, end) > 0; });
}

QString whyNotTiled(const Problem& problem, Area area, Tile tile)
{
    return whyEndIsSpared(problem, tile, [&](Point end) { return area.contains(end); });
}

QString whyCoverIsIdle(const Map& map, std::span<const Point> cells)
{
    if (map.terrain && map.terrain->hasCostRaster)
        return Ui::tr("This map's costs come from a raster, so land cover changes none.");
    return whyRoadIsIdle(map, cells);
}

QString whyRoadIsIdle(const Map& map, std::span<const Point> cells)
{
    if (cells.empty())
        return {};
    if (std::ranges::all_of(cells, [&](Point cell) { return isWall(map.tiles.at(cell)); }))
        return Ui::tr("A wall covers this ground. The Eraser removes it.");
    const auto isVoid = [&](Point cell) { return !checkObserver(map, cell); };
    return std::ranges::all_of(cells, isVoid) ? whyStillBlocked(map, cells.front()) : QString();
}

QString whyNotFilled(const Map& map, Point seed, Tile tile)
{
    if (!map.contains(seed))
        return offTheMapText();
    if (map.tiles.at(seed) != tile)
        return {};
    if (!isWall(tile) && tile != Tile::Floor)
        return Ui::tr("This has that weight already. The right button clears it.");
    return isWall(tile) ? Ui::tr("This is wall already. The right button clears it.")
                        : Ui::tr("There is no wall or weight here to clear.");
}

QString whyNotSculpted(const Map& map, Point cell)
{
    if (!map.contains(cell))
        return offTheMapText();
    if (!map.terrain || std::isnan(map.terrain->heights.at(cell)))
        return Ui::tr("This cell has no data, so it has no height to change.");
    return {};
}

} // namespace pathscope
