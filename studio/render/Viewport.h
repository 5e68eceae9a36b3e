#pragma once

#include "grid/Map.h"

#include <QRect>
#include <QRectF>

namespace pathscope {

/// Where a map lies in a picture.
struct Viewport
{
    QSize size;
    QPointF origin;    ///< the map's top left corner, in pixels
    double scale = 1;  ///< pixels across a cell
    double aspect = 1; ///< a cell's height over its width

    /// Centres `cells`. Large cells get a whole, even number of pixels, which keeps video sharp.
    static Viewport fitting(QRectF cells, QSize size, bool snaps, double aspect = 1)
    {
        double scale =
            std::min(size.width() / cells.width(), size.height() / (cells.height() * aspect));
        if (const double even = 2 * std::floor(scale / 2); snaps && even >= 0.85 * scale)
            scale = even;
        Viewport viewport{size, {}, scale, aspect};
        viewport.place(cells.center(), QRectF({}, size).center());
        if (snaps)
            viewport.origin = (viewport.origin / 2).toPoint() * 2;
        return viewport;
    }

    /// Moves the map so that a place on it lies at this pixel.
    void place(QPointF cells, QPointF pixel) { origin = pixel - spanOf(cells); }

    /// A cell's sides, in pixels.
    double cellHeight() const { return scale * aspect; }
    double shorterSide() const { return std::min(scale, cellHeight()); }
    double longerSide() const { return std::max(scale, cellHeight()); }

    /// The pixels that an offset in cells comes to.
    QPointF spanOf(QPointF cells) const { return {cells.x() * scale, cells.y() * cellHeight()}; }
    QPointF toPixel(QPointF cells) const { return origin + spanOf(cells); }
    QPointF toCells(QPointF pixel) const
    {
        return {(pixel.x() - origin.x()) / scale, (pixel.y() - origin.y()) / cellHeight()};
    }
    QPointF centreOf(RealPoint cell) const { return toPixel({cell.x + 0.5, cell.y + 0.5}); }
    QPointF centreOf(Point cell) const { return centreOf(RealPoint(cell)); }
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

/// The proportions of the cells in a map's middle row, short of slivers that could not be seen.
inline double cellAspectOf(const Map& map)
{
    const Extent size =
        map.terrain ? map.terrain->georeference.cellSize(map.height() / 2) : Extent();
    const double aspect = size.y / size.x;
    return std::isnan(aspect) ? 1 : std::clamp(aspect, 1.0 / 32, 32.0);
}

inline QRectF toRect(Area area)
{
    return QRect(area.left, area.top, area.width(), area.height());
}

} // namespace pathscope
