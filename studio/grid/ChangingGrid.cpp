// SPDX-License-Identifier: MIT
#include "grid/ChangingGrid.h"

namespace pathscope {

CellUpdate CellUpdate::of(const Map& map, Point cell)
{
    if (!map.terrain)
        return {.cell = cell, .tile = map.tiles.at(cell)};
    return {cell, map.terrain->costs.at(cell), map.tiles.at(cell), map.terrain->cover.at(cell)};
}

void CellUpdate::applyTo(Map& map) const
{
    map.tiles.set(cell, tile);
    if (!map.terrain)
        return;
    map.terrain->cover.set(cell, cover);
    if (map.terrain->hasCostRaster)
        map.terrain->costs.set(cell, cost);
}

Map withoutObstacles(Map map)
{
    const Layer<Tile> tiles = std::exchange(map.tiles, {map.width(), map.height(), Tile::Floor});
    for (int y = 0; y < map.height(); ++y) {
        if (std::ranges::count(tiles.row(y), Tile::Water) > 0)
            std::ranges::transform(tiles.row(y), map.tiles.mutableRow(y).begin(), [](Tile tile) {
                return tile == Tile::Water ? tile : Tile::Floor;
            });
    }
    return map;
}

// The least costs are those of the cleared map, so a heuristic holds whichever wall goes.
ChangingGrid::ChangingGrid(const Map& map, Rules rules, std::uint32_t features)
    : m_model(map, rules)
    , m_grid(withoutObstacles(map), rules, features)
{
    m_grid.update(m_model, map.area());
}

void ChangingGrid::apply(std::span<const CellUpdate> updates)
{
    for (const CellUpdate& update : updates) {
        update.applyTo(m_model.cells());
        m_grid.update(m_model, Area::spanning(update.cell, update.cell));
    }
}

} // namespace pathscope
