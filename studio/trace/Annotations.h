// What a search has said about its cells and nodes, apart from how it has left them.
#pragma once

#include "trace/EventLog.h"
#include "trace/TileGrid.h"

namespace pathscope {

/// Values that a plugin painted. NaN where it did not.
struct PaintLayer
{
    struct Tile
    {
        Tile() { values.fill(std::numeric_limits<float>::quiet_NaN()); }
        std::array<float, tileCells> values{};
    };

    std::uint32_t textId = 0;
    TileGrid<Tile> tiles;
    float least = std::numeric_limits<float>::infinity();
    float most = -std::numeric_limits<float>::infinity();

    float valueAt(Point point) const
    {
        const Tile* const tile = tiles.find(point);
        return tile ? tile->values[placeInTile(point)] : std::numeric_limits<float>::quiet_NaN();
    }
};

/// For each node, the last event of some sort that named it.
struct LatestEvents
{
    /// Positions, so that 0 is none.
    using Tile = std::array<std::uint32_t, tileCells>;

    SharedTiles<Tile> tiles;

    void set(Node node, Position index)
    {
        tiles.edit(node / tileCells)[node % tileCells] = std::uint32_t(index + 1);
    }
    /// Null if there is none.
    const Event* of(Node node, const EventLog& log) const
    {
        const Tile* const tile = tiles.find(node / tileCells);
        const std::uint32_t position = tile ? (*tile)[node % tileCells] : 0;
        return position == 0 ? nullptr : &log[position - 1];
    }
};

struct FieldColumn
{
    std::uint32_t textId = 0;
    LatestEvents values;
};

/// Layers and fields are in the order of their first use, and stay in it after a reset.
class Annotations
{
public:
    static constexpr std::size_t mostPaintLayers = 8;
    static constexpr std::size_t mostFields = 64;

    void paint(const Event& event, const Geometry& geometry);
    void setField(const Event& event, Position index);
    /// Keeps only the values that `earlier` has.
    void revertTo(const Annotations& earlier);
    void freeze();

    const std::vector<PaintLayer>& paintLayers() const { return m_layers; }
    const std::vector<FieldColumn>& fields() const { return m_fields; }
    std::size_t bytesReplacedSince(const Annotations& earlier) const;

private:
    std::vector<PaintLayer> m_layers;
    std::vector<FieldColumn> m_fields;
};

} // namespace pathscope
