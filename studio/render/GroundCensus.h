#pragma once

#include "grid/Map.h"

namespace pathscope {

/// What there is on a map, for its legend. A large map is sampled, so this is quick on any, and
/// misses only what is too small to see.
struct GroundCensus
{
    using Found = std::array<float, 256>; ///< the share of the area that has each value

    /// `area` lies on the map.
    GroundCensus(const Map& map, Area area);

    Found tiles;
    Found cover{};
    Found roads{};
};

} // namespace pathscope
