// Where two scenes differ, on the same viewport.
#pragma once

#include "render/DirtyBlocks.h"
#include "render/Scene.h"
#include "render/Viewport.h"

namespace pathscope {

/// Calls `visit(area)` with the least area that holds the differences between two layers of one
/// size, for each band of rows that has any.
template <typename T>
void forEachChangedArea(const Layer<T>& before, const Layer<T>& after, auto visit)
{
    for (int top = 0; top < after.height(); top += Layer<T>::bandRows) {
        Area area{after.width(), after.height(), 0, 0};
        for (int y = top; y < std::min(top + Layer<T>::bandRows, after.height()); ++y) {
            if (const auto [left, right] = after.changedColumns(before, y); left < right)
                area = {std::min(area.left, left), std::min(area.top, y),
                        std::max(area.right, right), y + 1};
        }
        if (!area.isEmpty())
            visit(area);
    }
}

/// Marks what must be drawn again, apart from changes to the map's layers.
void addChanges(DirtyBlocks& dirty, const Scene& before, const Scene& after,
                const Viewport& viewport);

/// The part of that which is about many agents.
void addAgentChanges(DirtyBlocks& dirty, const Scene& before, const Scene& after,
                     const Viewport& viewport);

} // namespace pathscope
