#pragma once

#include "trace/SharedTiles.h"

namespace pathscope {

/// Calls `visit(number)` for each place where `differs(tile, otherTile, place)`, looking only at
/// the tiles that are not shared.
template <typename Tile, typename Differs, typename Visit>
void forEachChangedPlace(const SharedTiles<Tile>& a, const SharedTiles<Tile>& b, Differs differs,
                         Visit visit)
{
    static const Tile blank{};
    for (std::size_t index = 0; index < std::max(a.extent(), b.extent()); ++index) {
        const Tile* const first = a.find(index);
        const Tile* const second = b.find(index);
        for (std::size_t place = 0; first != second && place < tileCells; ++place) {
            if (differs(first ? *first : blank, second ? *second : blank, place))
                visit(index * tileCells + place);
        }
    }
}

} // namespace pathscope
