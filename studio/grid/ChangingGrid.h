// SPDX-License-Identifier: MIT
#pragma once

#include "grid/SearchGrid.h"

namespace pathscope {

/// All that can change in a cell while it is searched. Heights and roads cannot.
struct CellUpdate
{
    Point cell;
    float cost = 0; ///< this and the cover are for terrain
    Tile tile = Tile::Floor;
    std::uint8_t cover = 0;
    std::uint16_t unused = 0; ///< so that all its bytes are set

    static CellUpdate of(const Map& map, Point cell);
    void applyTo(Map& map) const;
};

/// The map with no walls and no weights. Its water stays, since only from water can one enter it.
Map withoutObstacles(Map map);

/// A map and its search grid, kept in step at a cost that follows the change.
class ChangingGrid
{
public:
    /// `features` are all that the map will ever have. No cover may become cheaper than any now is.
    ChangingGrid(const Map& map, Rules rules, std::uint32_t features);

    void apply(std::span<const CellUpdate> updates);

    const CostModel& model() const { return m_model; }
    const SearchGrid& grid() const { return m_grid; }

private:
    CostModel m_model;
    SearchGrid m_grid;
};

} // namespace pathscope
