#pragma once

#include "render/Viewport.h"

namespace pathscope {

/// The cells that one column or row of pixels shows. Empty off the map.
struct CellSpan
{
    int first = 0;
    int end = 0;

    bool isEmpty() const { return end <= first; }
    friend bool operator==(CellSpan, CellSpan) = default;
};

/// Zoomed out, the spans share out all the cells, so none is lost between pixels.
struct Sampling
{
    Sampling() = default;

    /// Each square of `grain` pixels a side gets the same cells.
    Sampling(const Viewport& viewport, const Area& map, int grain)
        : columns(
              spansOf(viewport.size.width(), viewport.origin.x(), viewport.scale, map.right, grain))
        , rows(spansOf(viewport.size.height(), viewport.origin.y(), viewport.cellHeight(),
                       map.bottom, grain))
    {}

    /// The pixels of `rect` that show some cell.
    QRect onMap(QRect rect) const
    {
        while (!rect.isEmpty() && columns[rect.left()].isEmpty())
            rect.setLeft(rect.left() + 1);
        while (!rect.isEmpty() && columns[rect.right()].isEmpty())
            rect.setRight(rect.right() - 1);
        while (!rect.isEmpty() && rows[rect.top()].isEmpty())
            rect.setTop(rect.top() + 1);
        while (!rect.isEmpty() && rows[rect.bottom()].isEmpty())
            rect.setBottom(rect.bottom() - 1);
        return rect;
    }

    std::vector<CellSpan> columns;
    std::vector<CellSpan> rows;

private:
    static std::vector<CellSpan> spansOf(int pixels, double origin, double scale, int cells,
                                         int grain)
    {
        const auto cellAt = [&](double pixel) {
            return int(std::clamp(std::floor((pixel + 0.5 - origin) / scale), -1.0, cells + 1.0));
        };
        std::vector<CellSpan> spans;
        for (int pixel = 0; pixel < pixels; ++pixel) {
            const int first = cellAt(pixel - pixel % grain);
            const int end = std::max(first + 1, cellAt(pixel - pixel % grain + grain));
            spans.push_back({std::max(first, 0), std::min(end, cells)});
        }
        return spans;
    }
};

} // namespace pathscope
