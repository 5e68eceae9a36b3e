#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

namespace pathscope {

/// How many cells, nodes or shapes a tile is for.
inline constexpr std::size_t tileCells = 1024;

/// Numbered tiles that exist only where something was written, and that snapshots share. A tile
/// that two have in common is therefore known to be unchanged.
template <typename Tile>
class SharedTiles
{
public:
    SharedTiles() = default;
    SharedTiles(SharedTiles&&) noexcept = default;
    SharedTiles& operator=(SharedTiles&&) noexcept = default;

    /// A copy of tiles that are not being written to, or that were frozen after their last write.
    SharedTiles(const SharedTiles& other)
        : m_tiles(other.m_tiles)
        , m_used(other.m_used)
    {}

    SharedTiles& operator=(const SharedTiles& other)
    {
        *this = SharedTiles(other);
        return *this;
    }

    /// Makes the next write to any tile copy it first.
    void freeze() { m_writable.clear(); }

    void clear()
    {
        for (const std::size_t index : m_used) {
            m_tiles[index] = nullptr;
            if (index < m_writable.size())
                m_writable[index] = nullptr;
        }
        m_used.clear();
    }

    bool isEmpty() const { return m_used.empty(); }
    /// One more than the greatest number that has been written to.
    std::size_t extent() const { return m_tiles.size(); }

    /// Null if there is none.
    const Tile* find(std::size_t index) const
    {
        return index < m_tiles.size() ? m_tiles[index].get() : nullptr;
    }

    Tile& edit(std::size_t index)
    {
        return index < m_writable.size() && m_writable[index] ? *m_writable[index]
                                                              : makeWritable(index);
    }

    /// Calls `visit(tile, index)` for each tile that exists.
    template <typename Visit>
    void forEach(Visit visit) const
    {
        for (const std::size_t index : m_used)
            visit(*m_tiles[index], index);
    }

    /// The memory of the tiles that `earlier` has in another version, and of the table of tiles.
    std::size_t bytesReplacedSince(const SharedTiles& earlier) const
    {
        std::size_t bytes = m_tiles.size() * sizeof(m_tiles[0]);
        forEach([&](const Tile& tile, std::size_t index) {
            const Tile* const old = earlier.find(index);
            bytes += old && old != &tile ? sizeof(Tile) : 0;
        });
        return bytes;
    }

private:
    [[gnu::noinline]] Tile& makeWritable(std::size_t index)
    {
        m_tiles.resize(std::max(m_tiles.size(), index + 1));
        m_writable.resize(m_tiles.size());
        if (!m_tiles[index])
            m_used.push_back(std::uint32_t(index));
        auto tile =
            m_tiles[index] ? std::make_shared<Tile>(*m_tiles[index]) : std::make_shared<Tile>();
        m_writable[index] = tile.get();
        m_tiles[index] = std::move(tile);
        return *m_writable[index];
    }

    std::vector<std::shared_ptr<const Tile>> m_tiles;
    std::vector<std::uint32_t> m_used;
    std::vector<Tile*> m_writable;
};

} // namespace pathscope
