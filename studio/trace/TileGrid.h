#pragma once

#include "grid/Point.h"
#include "trace/SharedTiles.h"

namespace pathscope {

inline constexpr int tileSide = 32;
static_assert(std::size_t{tileSide} * tileSide == tileCells);

/// Where a cell is within its tile.
inline std::size_t placeInTile(Point point)
{
    return unsigned(point.y) % tileSide * tileSide + unsigned(point.x) % tileSide;
}

/// Shared tiles that are squares of a map.
template <typename Tile>
class TileGrid
{
public:
    explicit TileGrid(const Geometry& geometry)
        : m_columns((geometry.width() + tileSide - 1) / tileSide)
    {}

    SharedTiles<Tile>& tiles() { return m_tiles; }
    const SharedTiles<Tile>& tiles() const { return m_tiles; }
    bool isEmpty() const { return m_tiles.isEmpty(); }

    /// The tile that holds a cell, or null.
    const Tile* find(Point point) const { return m_tiles.find(indexOf(point)); }
    Tile& edit(Point point) { return m_tiles.edit(indexOf(point)); }

    /// Calls `visit(tile, corner)` for each tile that exists.
    template <typename Visit>
    void forEachTile(Visit visit) const
    {
        m_tiles.forEach([&](const Tile& tile, std::size_t index) {
            visit(tile,
                  Point{int(index % m_columns) * tileSide, int(index / m_columns) * tileSide});
        });
    }

private:
    std::size_t indexOf(Point point) const
    {
        return std::size_t(unsigned(point.y) / tileSide) * m_columns + unsigned(point.x) / tileSide;
    }

    int m_columns;
    SharedTiles<Tile> m_tiles;
};

} // namespace pathscope
