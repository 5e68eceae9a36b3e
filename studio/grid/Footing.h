// SPDX-License-Identifier: MIT
// What is underfoot in a cell, in words, and who can stand there.
#pragma once

#include "grid/Map.h"

namespace pathscope {

/// Not a maze, nor a terrain that lies wholly at 0, as a robot's map or a raster of costs does.
bool hasHeights(const Map& map);
/// Whether it has observers, or its file says which cells are seen.
bool isWatched(const Map& map);

/// Such as "wood", "small road" or "weight 5", for a cell of the map. These names are data, and
/// are not translated.
std::string groundNameAt(const Map& map, Point cell);

/// Why a cell cannot be stood on.
struct Obstacle
{
    enum class Kind { Edge, Wall, NoData, Class };

    Kind kind;
    std::string className;
};

std::optional<Obstacle> obstacleAt(const Map& map, Point cell);

/// Each fails with what is in the way.
Result<> checkStart(const Map& map, Point cell);
Result<> checkGoal(const Map& map, Point cell);
/// An observer needs only a height, and may stand on water or on a wall.
Result<> checkObserver(const Map& map, Point cell);

} // namespace pathscope
