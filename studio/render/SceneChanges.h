// Where two scenes differ, on the same viewport.
#pragma once

#include "render/DirtyBlocks.h"
#include "render/Scene.h"
#include "render/Viewport.h"

namespace pathscope {

/// The least area that holds every difference between two layers of one size.
template <typename T>
Area changedArea(const Layer<T>& before, const Layer<T>& after)
{
    Area area{after.width(), after.height(), 0, 0};
    for (int y = 0; y < after.height(); ++y) {
        if (const auto [left, right] = after.changedColumns(before, y); left < right)
            area = {std::min(area.left, left), std::min(area.top, y), std::max(area.right, right),
                    y + 1};
    }
    return area;
}

/// Marks what must be drawn again, apart from changes to the map's layers.
void addChanges(DirtyBlocks& dirty, const Scene& before, const Scene& after,
                const Viewport& viewport);

} // namespace pathscope
