#pragma once

#include "render/DirtyBlocks.h"
#include "render/Viewport.h"

#include <QPainter>
#include <QPolygonF>

namespace pathscope {

/// The corners of a path, without those that fall within a pixel or so of the one before. `shift`
/// is in cells.
template <typename Path>
QPolygonF cornersOf(const Path& path, const Viewport& viewport, double shift = 0)
{
    QPolygonF corners;
    for (std::size_t index = 0; index < path.size(); ++index) {
        const bool isEnd = index == 0 || index + 1 == path.size();
        // Some are kept along straight runs too, so that a change at the end stays local.
        if (!isEnd && index % 16 != 0
            && path[index] - path[index - 1] == path[index + 1] - path[index])
            continue;
        const QPointF corner = viewport.centreOf(path[index]) + viewport.spanOf({shift, shift});
        if (isEnd || (corner - corners.back()).manhattanLength() >= 2)
            corners << corner;
    }
    return corners;
}

/// Strokes long lines, and skips their pieces that lie outside `dirty`, if that is given.
struct LinePainter
{
    QPainter& painter;
    const Viewport& viewport;
    const DirtyBlocks* dirty;
    double pixelRatio;
    /// If set, it gives the texts near a rectangle, and lines break off before them.
    std::function<std::vector<QRectF>(QRectF)> textsNear = {};

    bool isWanted(QRectF pixels) const
    {
        return dirty ? dirty->intersects(pixels) : pixels.intersects({{}, viewport.size});
    }

    void stroke(const QPolygonF& corners, QRgb colour, double width) const;
    /// Dashes are counted from the end, and so hold still while the beginning changes.
    void dash(const QPolygonF& corners, QRgb colour, double width, double period) const;

private:
    void drawClearOfTexts(QLineF line, double width) const;
};

} // namespace pathscope
