#pragma once

#include "grid/Map.h"

namespace pathscope {

/// What there is on a map, for its legend. A large map is sampled, so this is quick on any, and
/// misses only what is too small to see.
class GroundCensus
{
public:
    using Found = std::array<float, 256>; ///< the share of the area that has each value

    /// `area` lies on the map.
    GroundCensus(const Map& map, Area area);

    /// Whether it is known to hold for this too, without counting.
    bool isOf(const Map& map, Area area) const;

    const Found& tiles() const { return m_tiles; }
    const Found& cover() const { return m_cover; }
    const Found& roads() const { return m_roads; }

private:
    Map m_map;
    Area m_area;
    Found m_tiles;
    Found m_cover{};
    Found m_roads{};
};

} // namespace pathscope
