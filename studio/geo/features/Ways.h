#pragma once

#include "geo/features/Lines.h"
#include "grid/Map.h"

#include <map>
#include <set>

namespace pathscope::gdal {

/// Adds to the ways that a cell has.
void addWay(Terrain& terrain, Point cell, Way way);

/// Gathers tunnels, which files cut into pieces, to dig each from end to end.
class Tunnels
{
public:
    void add(const Line& line, Access access);
    /// Where a way in the open ends on a tunnel, there is a way out.
    void addOpenWay(const Line& line);

    /// Call it once the ways in the open are drawn: it leads them across.
    void dig(Terrain& terrain) const;

private:
    /// A stretch with no branch or way out but at its ends.
    struct Bore
    {
        Line line;
        Access access;
    };
    using Floors = std::map<Extent, double, ByPosition>;

    bool isPortal(Extent point) const;
    std::vector<Bore> bores() const;
    std::vector<Bore> withTwinsMerged(std::vector<Bore> bores, Terrain& terrain) const;
    Floors floorsOf(const std::vector<Bore>& bores, const Terrain& terrain) const;

    std::map<Extent, std::map<Extent, Access, ByPosition>, ByPosition> m_links;
    std::set<Extent, ByPosition> m_openEnds;
};

} // namespace pathscope::gdal
