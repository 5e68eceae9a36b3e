#pragma once

#include <QSizeF>

#include <functional>

namespace pathscope {

/// Panes of one size, in rows. The window and exports choose theirs in the same way.
struct PaneGrid
{
    struct Room
    {
        int panes;
        QSizeF content; ///< of each pane, in cells' widths
        QSizeF space;
        double gap = 0;
        /// What a pane of this width needs above its content.
        std::function<double(double width)> captionHeight = [](double) { return 0; };
        double indent = 0; ///< what it needs beside it
    };

    PaneGrid(const Room& room, int columnCount);

    /// The grid of `widest` columns, or one with more rows that `suits` accepts and that makes the
    /// content larger.
    static PaneGrid largest(const Room& room, int widest,
                            const std::function<bool(const PaneGrid&)>& suits = {});

    int columns;
    int rows;
    double paneWidth;
    double scale; ///< pixels across a cell
};

} // namespace pathscope
