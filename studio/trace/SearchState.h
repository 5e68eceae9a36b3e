#pragma once

#include "trace/EventLog.h"
#include "trace/Look.h"
#include "trace/TileGrid.h"

#include <optional>

namespace pathscope {

/// What one direction of a search knows of a cell.
struct CellRecord
{
    static constexpr unsigned mostExpansions = 63;

    float g;
    float h;
    Cell parent;
    /// While the cell is open, the event that put it there; after that, the iteration that expanded
    /// it.
    std::uint32_t order;
    std::uint32_t expansions;
};

struct SearchTile
{
    /// A cell's values stay in the log, which halves the memory of states and keyframes.
    struct Entry
    {
        std::uint64_t event : 29;
        std::uint64_t iteration : 29;
        std::uint64_t expansions : 6;
    };

    std::array<Look, tileCells> looks{};
    std::array<Entry, tileCells> entries{};
};

/// Values that a plugin painted. NaN where it did not.
struct PaintLayer
{
    struct Tile
    {
        Tile() { values.fill(std::numeric_limits<float>::quiet_NaN()); }
        std::array<float, tileCells> values{};
    };

    std::uint32_t textId;
    TileGrid<Tile> tiles;
    float least = std::numeric_limits<float>::infinity();
    float most = -std::numeric_limits<float>::infinity();

    float valueAt(Point point) const
    {
        const Tile* const tile = tiles.find(point);
        return tile ? tile->values[placeInTile(point)] : std::numeric_limits<float>::quiet_NaN();
    }
};

/// The search as it stood after some number of events.
class SearchState
{
public:
    enum Side : std::uint8_t { Forward, Backward };
    static constexpr std::size_t mostLayers = 8;

    struct Known
    {
        Look look;
        Side side;
        CellRecord record;
    };

    /// The log must outlive it.
    SearchState(const Geometry& geometry, const EventLog& log);

    /// Applies the events from position() up to `end`.
    void replay(Position end);
    /// The only way to copy a state that is still being replayed.
    SearchState snapshot();

    const Geometry& geometry() const { return m_geometry; }
    Position position() const { return m_position; }
    std::uint64_t iteration() const { return m_iteration; }
    /// The event that began this iteration.
    const Event& current() const { return m_current; }
    bool isAtSolution() const { return m_solution.has_value(); }
    std::int64_t frontierSize() const { return m_frontierSize; }
    bool hasCellsOnPath() const { return m_cellsOnPath > 0; }
    /// More than 1 on a coarse level, where a cell stands for a block.
    int blockSize() const { return m_blockSize; }

    const TileGrid<SearchTile>& side(Side side) const { return m_sides[side]; }
    const std::vector<PaintLayer>& layers() const { return m_layers; }

    Look lookAt(Point point) const;
    std::optional<Known> knownAt(Point point, Side side) const;
    /// From whichever side knows the cell, the forward one first.
    std::optional<Known> knownAt(Point point) const;

    /// From the root of the search to the current cell, or to a solution just reported, by parents.
    std::vector<Point> currentPath() const;
    std::vector<Point> pathTo(Cell cell, Side side) const;

    /// The memory that keeping `earlier` costs, beside this state.
    std::size_t bytesReplacedSince(const SearchState& earlier) const;

private:
    void apply(const Event& event, Position index);
    void applyToCell(const Event& event, Point point, Position index);
    void paint(const Event& event, Point point);
    void reset(std::uint32_t blockSize);

    Geometry m_geometry;
    const EventLog* m_log;
    std::array<TileGrid<SearchTile>, 2> m_sides;
    std::vector<PaintLayer> m_layers;
    Position m_position = 0;
    std::uint64_t m_iteration = 0;
    Event m_current;
    std::optional<Cell> m_solution; ///< named by a solution event in this iteration
    std::int64_t m_frontierSize = 0;
    std::int64_t m_cellsOnPath = 0;
    int m_blockSize = 1;
};

} // namespace pathscope
