// What cases of every kind are drawn with.
#pragma once

#include "grid/Map.h"
#include "grid/generators/Random.h"

namespace pathscope {

template <typename Choices>
auto oneOf(const Choices& choices, Random& random)
{
    return choices[random.below(choices.size())];
}

/// Calls `change` with a share of the cells.
template <typename Change>
void sprinkle(const Map& map, double share, Random& random, Change change)
{
    map.area().forEach([&](Point cell) {
        if (random.chance(share))
            change(cell);
    });
}

inline Map scatteredWalls(int width, int height, double density, Random& random)
{
    Map map(width, height);
    sprinkle(map, density, random, [&](Point cell) { map.tiles.set(cell, Tile::Wall); });
    return map;
}

} // namespace pathscope
