#pragma once

#include "grid/Map.h"

namespace pathscope {

/// What there is on a map, for its legend. A large map is sampled, so this is quick on any, and
/// misses only what is too small to see.
struct GroundCensus
{
    using Found = std::array<bool, 256>; ///< by value

    explicit GroundCensus(const Map& map);

    Found tiles;
    Found cover{};
    Found roads{};
};

} // namespace pathscope
