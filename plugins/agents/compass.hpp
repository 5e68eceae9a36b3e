// SPDX-License-Identifier: MIT
// Which way the goal lies from every cell, in one bit for each open cell.
//
// With 4 moves, the distances of two neighbours differ by exactly 1, and whether a distance is odd
// follows from the cell's colour on a chessboard. So its second bit is all that need be kept: from
// an odd distance the nearer neighbours have the same second bit, and from an even one the other.
#pragma once

#include <pathscope/sdk.hpp>

namespace lacam {

using namespace pathscope::mapf;

/// The map in tiles of 8 x 8 cells, each a word with a byte for each row. A border of empty tiles
/// saves all tests of bounds.
class TiledMap
{
public:
    using Tile = std::uint64_t;

    explicit TiledMap(const Grid& grid)
        : m_grid(grid)
        , m_across(std::uint32_t(grid.width() + 7) / 8 + 2)
        , m_open(m_across * (std::size_t(grid.height() + 7) / 8 + 2))
        , m_ranks(grid.cellCount())
        , m_secondBits(m_open.size())
        , m_reached(m_open.size())
        , m_touched(m_open.size() + 1)
    {
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = 0; x < grid.width(); ++x) {
                const std::uint32_t place = placeOf({x, y});
                m_open[place / 64] |= Tile(grid.moves(grid.cellAt({x, y})) != 0) << place % 64;
            }
        }
        rankOpenCells();
    }

    /// Its number among the open cells. Only they have a bit in a compass.
    std::uint32_t rankOf(Cell cell) const { return m_ranks[cell] / 2; }
    bool colourOf(Cell cell) const { return m_ranks[cell] % 2 != 0; }

    /// A breadth-first search from the goal, a tile at a time. It fills in the second bit of each
    /// open cell's distance, and returns the start's distance, or `never`.
    Time search(Agent agent, std::vector<Tile>& secondBits)
    {
        const std::uint32_t start = placeOf(m_grid.pointOf(agent.start));
        const std::uint32_t goal = placeOf(m_grid.pointOf(agent.goal));
        std::ranges::fill(m_secondBits, 0);
        m_unseen = m_open;
        m_wave.assign(1, {goal / 64, Tile{1} << goal % 64});
        m_unseen[goal / 64] &= ~m_wave.front().cells;
        Time found = start == goal ? 0 : never;
        for (Time distance = 1; !m_wave.empty(); ++distance) {
            m_wave.resize(spreadWave());
            if ((m_reached[start / 64] >> start % 64 & 1) != 0)
                found = distance;
            const Tile mask = (distance & 2) != 0 ? ~Tile{0} : 0;
            for (std::size_t index = 0; index < m_wave.size(); ++index) {
                const std::uint32_t tile = m_touched[index];
                m_wave[index] = {tile, std::exchange(m_reached[tile], 0)};
                m_secondBits[tile] |= m_wave[index].cells & mask;
            }
        }
        secondBits = withoutWalls(m_secondBits);
        return found;
    }

private:
    struct Crest
    {
        std::uint32_t tile;
        Tile cells;
    };

    /// Open cells whose bits follow each other in a tile, and whose ranks do in a word.
    struct Stretch
    {
        std::uint32_t place;
        std::uint32_t rank;
        Tile mask; ///< a low bit for each
    };

    /// 64 times its tile, plus its bit.
    std::uint32_t placeOf(Point cell) const
    {
        return ((cell.y / 8 + 1) * m_across + cell.x / 8 + 1) * 64 + cell.y % 8 * 8 + cell.x % 8;
    }

    void rankOpenCells()
    {
        const auto isOpen = [&](std::uint32_t place) {
            return (m_open[place / 64] >> place % 64 & 1) != 0;
        };
        for (std::uint32_t place = 0; place < 64 * m_open.size(); ++place) {
            if (!isOpen(place))
                continue;
            if (place % 64 == 0 || m_openCount % 64 == 0 || !isOpen(place - 1))
                m_stretches.push_back({place, m_openCount, 0});
            m_stretches.back().mask = m_stretches.back().mask << 1 | 1;
            const Point cell{int((place / 64 % m_across - 1) * 8 + place % 8),
                             int((place / 64 / m_across - 1) * 8 + place / 8 % 8)};
            m_ranks[m_grid.cellAt(cell)] = 2 * m_openCount++ + (cell.x + cell.y) % 2;
        }
    }

    std::vector<Tile> withoutWalls(std::span<const Tile> tiles) const
    {
        std::vector<Tile> words(m_openCount / 64 + 1);
        for (const auto [place, rank, mask] : m_stretches)
            words[rank / 64] |= (tiles[place / 64] >> place % 64 & mask) << rank % 64;
        return words;
    }

    /// Moves the wave one step each way, into m_reached. Returns how many tiles that has touched.
    std::size_t spreadWave()
    {
        constexpr Tile leftColumn = 0x0101010101010101;
        constexpr Tile rightColumn = leftColumn << 7;
        const std::uint32_t across = m_across;
        std::size_t count = 0;
        const auto reach = [&](std::uint32_t tile, Tile cells) {
            cells &= m_unseen[tile];
            // It is always written, but counted only when it is new, which spares a branch.
            m_touched[count] = tile;
            count += std::size_t(cells != 0) & std::size_t(m_reached[tile] == 0);
            m_unseen[tile] ^= cells;
            m_reached[tile] |= cells;
        };
        for (const auto [tile, cells] : m_wave) {
            reach(tile, (cells & ~leftColumn) >> 1 | (cells & ~rightColumn) << 1 | cells >> 8
                            | cells << 8);
            reach(tile - 1, (cells & leftColumn) << 7);
            reach(tile + 1, (cells & rightColumn) >> 7);
            reach(tile - across, cells << 56);
            reach(tile + across, cells >> 56);
        }
        return count;
    }

    Grid m_grid;
    std::uint32_t m_across;
    std::vector<Tile> m_open;
    std::uint32_t m_openCount = 0;
    std::vector<Stretch> m_stretches;
    std::vector<std::uint32_t> m_ranks; ///< twice each cell's rank, plus its colour
    std::vector<Tile> m_secondBits;
    std::vector<Tile> m_unseen;
    std::vector<Tile> m_reached;
    std::vector<std::uint32_t> m_touched;
    std::vector<Crest> m_wave;
};

class Compass
{
public:
    Compass(TiledMap& map, Agent agent)
        : m_map(&map)
        , m_goalColour(map.colourOf(agent.goal))
        , m_distance(map.search(agent, m_secondBits))
    {}

    /// From the agent's start, or `never`.
    Time distance() const { return m_distance; }

    /// Whether the step between two neighbours leads nearer to the goal. If not, it leads away.
    bool leadsNearer(Cell from, Cell to) const
    {
        const bool isOdd = m_map->colourOf(from) != m_goalColour;
        return isOdd == (secondBit(from) == secondBit(to));
    }

private:
    bool secondBit(Cell cell) const
    {
        const std::uint32_t rank = m_map->rankOf(cell);
        return (m_secondBits[rank / 64] >> rank % 64 & 1) != 0;
    }

    const TiledMap* m_map;
    std::vector<TiledMap::Tile> m_secondBits;
    bool m_goalColour;
    Time m_distance;
};

} // namespace lacam
