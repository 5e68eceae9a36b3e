#include "exporter/PaneGrid.h"

#include <algorithm>

namespace pathscope {

PaneGrid::PaneGrid(const Room& room, int columnCount)
    : columns(columnCount)
    , rows((room.panes + columns - 1) / columns)
    , paneWidth((room.space.width() - (columns - 1) * room.gap) / columns)
{
    const double height =
        (room.space.height() - (rows - 1) * room.gap) / rows - room.captionHeight(paneWidth);
    scale = std::max(0.0, std::min((paneWidth - room.indent) / room.content.width(),
                                   height / room.content.height()));
}

PaneGrid PaneGrid::largest(const Room& room, int widest,
                           const std::function<bool(const PaneGrid&)>& suits)
{
    PaneGrid best(room, widest);
    for (int rows = best.rows + 1; rows <= room.panes; ++rows) {
        const PaneGrid grid(room, (room.panes + rows - 1) / rows);
        if (grid.scale > best.scale && (!suits || suits(grid)))
            best = grid;
    }
    return best;
}

} // namespace pathscope
