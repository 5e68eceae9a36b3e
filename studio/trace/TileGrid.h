#pragma once

#include "grid/Point.h"

#include <memory>

namespace pathscope {

inline constexpr int tileSide = 32;
inline constexpr std::size_t tileCells = std::size_t{tileSide} * tileSide;

/// Where a cell is within its tile.
inline std::size_t placeInTile(Point point)
{
    return unsigned(point.y) % tileSide * tileSide + unsigned(point.x) % tileSide;
}

/// Square tiles that exist only where something was written, and that snapshots share. A tile
/// that two grids have in common is therefore known to be unchanged.
template <typename Tile>
class TileGrid
{
public:
    explicit TileGrid(const Geometry& geometry)
        : m_columns((geometry.width() + tileSide - 1) / tileSide)
        , m_rows((geometry.height() + tileSide - 1) / tileSide)
    {}

    TileGrid(TileGrid&&) noexcept = default;
    TileGrid& operator=(TileGrid&&) noexcept = default;

    /// A copy of a grid that is not being written to, or that was frozen after its last write.
    TileGrid(const TileGrid& other)
        : m_columns(other.m_columns)
        , m_rows(other.m_rows)
        , m_tiles(other.m_tiles)
        , m_used(other.m_used)
    {}

    TileGrid& operator=(const TileGrid& other)
    {
        *this = TileGrid(other);
        return *this;
    }

    /// Makes the next write to any tile copy it first.
    void freeze() { std::ranges::fill(m_writable, nullptr); }

    void clear()
    {
        for (const std::size_t index : m_used) {
            m_tiles[index] = nullptr;
            if (!m_writable.empty())
                m_writable[index] = nullptr;
        }
        m_used.clear();
    }

    bool isEmpty() const { return m_used.empty(); }
    std::size_t capacity() const { return std::size_t(m_columns) * m_rows; }

    /// The tile that holds a cell, or null.
    const Tile* find(Point point) const
    {
        return m_tiles.empty() ? nullptr : m_tiles[indexOf(point)].get();
    }

    Tile& edit(Point point)
    {
        const std::size_t index = indexOf(point);
        return !m_writable.empty() && m_writable[index] ? *m_writable[index] : makeWritable(index);
    }

    /// Calls `visit(tile, corner)` for each tile that exists.
    template <typename Visit>
    void forEachTile(Visit visit) const
    {
        for (const std::size_t index : m_used)
            visit(*m_tiles[index],
                  Point{int(index % m_columns) * tileSide, int(index / m_columns) * tileSide});
    }

    /// The memory of the tiles that `earlier` has in another version, and of the table of tiles.
    std::size_t bytesReplacedSince(const TileGrid& earlier) const
    {
        std::size_t bytes = m_tiles.size() * sizeof(m_tiles[0]);
        forEachTile([&](const Tile& tile, Point corner) {
            const Tile* const old = earlier.find(corner);
            bytes += old && old != &tile ? sizeof(Tile) : 0;
        });
        return bytes;
    }

private:
    std::size_t indexOf(Point point) const
    {
        return std::size_t(unsigned(point.y) / tileSide) * m_columns + unsigned(point.x) / tileSide;
    }

    [[gnu::noinline]] Tile& makeWritable(std::size_t index)
    {
        m_tiles.resize(capacity());
        m_writable.resize(capacity());
        if (!m_tiles[index])
            m_used.push_back(std::uint32_t(index));
        auto tile =
            m_tiles[index] ? std::make_shared<Tile>(*m_tiles[index]) : std::make_shared<Tile>();
        m_writable[index] = tile.get();
        m_tiles[index] = std::move(tile);
        return *m_writable[index];
    }

    int m_columns;
    int m_rows;
    std::vector<std::shared_ptr<const Tile>> m_tiles;
    std::vector<std::uint32_t> m_used;
    std::vector<Tile*> m_writable;
};

} // namespace pathscope
