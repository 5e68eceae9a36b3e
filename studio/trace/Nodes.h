#pragma once

#include "trace/AppendOnly.h"
#include "trace/Event.h"

#include <optional>

namespace pathscope {

/// What the node ids of a run stand for: the cells of its map, and then its own nodes. One thread
/// adds, while any number read. Any id may be asked about.
class Nodes
{
public:
    explicit Nodes(const Geometry& geometry)
        : m_geometry(geometry)
        , m_firstOwn(Node(geometry.cellCount()))
    {}

    /// In a cell, or nowhere if that is noCell. These fail at the limit.
    Result<Node> add(Cell cell, std::string_view label = {});
    Result<Node> add(RealPoint point, std::string_view label = {});

    const Geometry& geometry() const { return m_geometry; }
    Node firstOwn() const { return m_firstOwn; }
    std::size_t ownCount() const { return m_entries.size(); }
    /// One more than the last id.
    Node end() const { return Node(m_firstOwn + ownCount()); }
    bool isOwn(Node node) const { return node >= m_firstOwn && node < end(); }
    bool contains(Node node) const { return m_geometry.contains(node) || isOwn(node); }
    bool hasRealPoints() const { return m_points.size() > 0; }

    /// The cell that it is, or that it was put in, even off the map. Otherwise noCell.
    Cell cellOf(Node node) const
    {
        return node < m_firstOwn
                   ? node
                   : (isOwn(node) && !entryOf(node).isReal ? entryOf(node).place : noCell);
    }
    /// Only of a node that was put at real coordinates.
    std::optional<RealPoint> realPointOf(Node node) const
    {
        if (!isOwn(node) || !entryOf(node).isReal)
            return std::nullopt;
        return m_points[entryOf(node).place];
    }
    /// Its real coordinates, or the centre of its cell.
    std::optional<RealPoint> placeOf(Node node) const;
    /// The cell of the map that holds its place.
    std::optional<Point> cellUnder(Node node) const;

    std::string_view labelOf(Node node) const;
    /// For people: its place and label, as in "5,7 east", or else its number, as in "#12".
    std::string nameOf(Node node) const;

private:
    struct Entry
    {
        std::uint32_t isReal : 1;
        std::uint32_t place : 31;  ///< a cell, or the index of a point
        std::uint32_t labelNumber; ///< from 1; 0 if it has none
    };

    struct Label
    {
        std::uint32_t at;
        std::uint32_t size;
    };

    const Entry& entryOf(Node node) const { return m_entries[node - m_firstOwn]; }
    Result<Node> add(Entry entry, std::string_view label);
    /// Returns its number.
    Result<std::uint32_t> addLabel(std::string_view text);

    Geometry m_geometry;
    Node m_firstOwn;
    AppendOnly<Entry> m_entries;
    AppendOnly<RealPoint> m_points;
    AppendOnly<Label> m_labels;
    AppendOnly<char> m_letters;
};

/// The most memory that a run's own nodes may take, and so may its shapes.
inline constexpr std::size_t mostDefinitionBytes = std::size_t{2} << 30;

} // namespace pathscope
