#include "render/Rulers.h"

#include "render/Numbers.h"

namespace pathscope {

namespace {

/// One of the two, from the cell `first` up to `end`.
struct Ruler
{
    QRectF band;
    int first;
    int end;
    double cellsPerLabel;
    std::optional<int> marked;
    std::function<QRectF(int)> placeOf;
};

void paintRuler(QPainter& painter, const Ruler& ruler, const Theme& theme)
{
    painter.fillRect(ruler.band, QColor(theme.background));
    const QRectF marked = ruler.marked ? ruler.placeOf(*ruler.marked) : QRectF();
    const int every = std::max(1, int(roundedUp(ruler.cellsPerLabel)));
    painter.setPen(QColor(theme.mutedText()));
    for (int index = (ruler.first + every - 1) / every * every; index < ruler.end; index += every) {
        if (const QRectF place = ruler.placeOf(index);
            !place.intersects(marked) && ruler.band.contains(place.center())
            && place.right() <= ruler.band.right() + 1 && place.bottom() <= ruler.band.bottom() + 1)
            painter.drawText(place, Qt::AlignCenter | Qt::TextDontClip, QString::number(index));
    }
    if (!ruler.marked || !ruler.band.contains(marked.center()))
        return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(theme.text));
    painter.drawRoundedRect(marked, 4, 4);
    painter.setPen(QColor(theme.background));
    painter.drawText(marked, Qt::AlignCenter | Qt::TextDontClip, QString::number(*ruler.marked));
}

int labelWidthFor(const QFontMetrics& metrics, int count)
{
    return metrics.horizontalAdvance(QString(QString::number(count - 1).size(), '0'))
           + metrics.height() / 2;
}

} // namespace

QSize rulerThickness(const QFontMetrics& metrics, Area map)
{
    return {labelWidthFor(metrics, map.height()) + 4, metrics.height() + 4};
}

void paintRulers(QPainter& painter, const Viewport& viewport, Area map, QRectF frame,
                 std::optional<Point> marked, const Theme& theme)
{
    const Area cells = viewport.visibleArea().intersected(map);
    if (cells.isEmpty() || frame.isEmpty())
        return;
    const QFontMetrics metrics = painter.fontMetrics();
    const QSizeF thickness = rulerThickness(metrics, map);
    const QPointF inner = frame.topLeft();
    const QPointF outer = inner - QPointF(thickness.width(), thickness.height());
    const QSizeF columnLabel(labelWidthFor(metrics, map.width()), metrics.height());
    const QSizeF rowLabel(labelWidthFor(metrics, map.height()), metrics.height());
    const auto around = [](QPointF centre, QSizeF size) {
        return QRectF(centre - QPointF(size.width(), size.height()) / 2, size);
    };
    const QPointF middle = (inner + outer) / 2;

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(outer, inner), QColor(theme.background));
    paintRuler(painter,
               {QRectF(QPointF(inner.x(), outer.y()), QPointF(frame.right(), inner.y())),
                cells.left, cells.right, columnLabel.width() / viewport.scale,
                marked ? std::optional(marked->x) : std::nullopt,
                [&](int x) {
                    return around({viewport.centreOf(Point{x, 0}).x(), middle.y()}, columnLabel);
                }},
               theme);
    paintRuler(
        painter,
        {QRectF(QPointF(outer.x(), inner.y()), QPointF(inner.x(), frame.bottom())), cells.top,
         cells.bottom, rowLabel.height() / viewport.cellHeight(),
         marked ? std::optional(marked->y) : std::nullopt,
         [&](int y) { return around({middle.x(), viewport.centreOf(Point{0, y}).y()}, rowLabel); }},
        theme);
    painter.restore();
}

} // namespace pathscope
