#pragma once

#include "grid/Point.h"

#include <QRect>
#include <QRectF>

namespace pathscope {

/// Where a map lies in a picture.
struct Viewport
{
    QSize size;
    QPointF origin;   ///< the map's top left corner, in pixels
    double scale = 1; ///< pixels per cell

    /// Centres `cells`. Large cells get a whole, even number of pixels, which keeps video sharp.
    static Viewport fitting(QRectF cells, QSize size, bool snaps)
    {
        double scale = std::min(size.width() / cells.width(), size.height() / cells.height());
        if (const double even = 2 * std::floor(scale / 2); snaps && even >= 0.85 * scale)
            scale = even;
        const QPointF origin = QRectF({}, size).center() - cells.center() * scale;
        return {size, snaps ? QPointF((origin / 2).toPoint() * 2) : origin, scale};
    }

    QPointF toPixel(QPointF cells) const { return origin + cells * scale; }
    QPointF toCells(QPointF pixel) const { return (pixel - origin) / scale; }
    QPointF centreOf(Point cell) const { return toPixel({cell.x + 0.5, cell.y + 0.5}); }
    QRectF rectOf(Area area) const
    {
        return {toPixel(QPoint(area.left, area.top)), toPixel(QPoint(area.right, area.bottom))};
    }
    QRectF rectOf(Point cell) const { return rectOf(Area::spanning(cell, cell)); }

    Point cellAt(QPointF pixel) const
    {
        const auto whole = [](double value) {
            return int(std::clamp(std::floor(value), -1e5, 1e5));
        };
        return {whole(toCells(pixel).x()), whole(toCells(pixel).y())};
    }

    Area areaOf(QRectF pixels) const
    {
        return Area::spanning(cellAt(pixels.topLeft()), cellAt(pixels.bottomRight()));
    }
    Area visibleArea() const { return areaOf({{}, size}); }

    friend bool operator==(const Viewport&, const Viewport&) = default;
};

inline QRectF toRect(Area area)
{
    return QRect(area.left, area.top, area.width(), area.height());
}

} // namespace pathscope
