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

/// Answers canReach() for many pairs, and floods each part of the map at most once.
class Connections
{
public:
    explicit Connections(const SearchGrid& grid);

    /// Nothing where it depends on moves that go only one way.
    std::optional<bool> connect(Point from, Point to);

private:
    void labelAround(Cell from);

    sdk::Grid m_grid;
    /// From 1, the same for cells that are joined by moves that go both ways.
    std::vector<std::uint32_t> m_labels;
    std::vector<bool> m_hasExit{false}; ///< for each label
};

} // namespace pathscope
