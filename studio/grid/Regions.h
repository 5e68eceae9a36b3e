// SPDX-License-Identifier: MIT
// Which cells can be reached from which.
#pragma once

#include "grid/SearchGrid.h"

namespace pathscope {

struct Region
{
    std::size_t size = 0;
    Point topLeft;     ///< its cell of least x + y
    Point bottomRight; ///< and of greatest
};

/// The cells that can be reached from `from`, which is on the map.
Region regionAround(const SearchGrid& grid, Point from);
/// Nothing if no move is possible anywhere.
std::optional<Region> largestRegion(const SearchGrid& grid);
/// Row by row.
std::vector<Point> cellsAround(const SearchGrid& grid, Point from);
bool canReach(const SearchGrid& grid, Point from, Point to);

} // namespace pathscope
