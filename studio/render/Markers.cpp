#include "render/Markers.h"

#include <array>

namespace pathscope {

namespace {

/// A square face, where the other markers are round. The pen and the brush are set.
void paintRobot(QPainter& painter, QPointF centre, double radius, bool isStuck)
{
    const auto at = [&](double x, double y) { return centre + QPointF(x, y) * radius; };
    painter.drawRoundedRect(QRectF(at(-1.12, -1.12), at(1.12, 1.12)), radius * 0.45, radius * 0.45);
    if (isStuck) {
        painter.drawLine(at(-0.45, -0.45), at(0.45, 0.45));
        painter.drawLine(at(0.45, -0.45), at(-0.45, 0.45));
        return;
    }
    painter.drawLine(at(-0.4, 0.48), at(0.4, 0.48));
    painter.setBrush(painter.pen().color());
    painter.setPen(Qt::NoPen);
    for (const double x : {-0.42, 0.42})
        painter.drawEllipse(at(x, -0.25), radius * 0.25, radius * 0.25);
}

} // namespace

void paintMarker(QPainter& painter, Marker marker, QPointF centre, double radius,
                 const Theme& theme)
{
    const QColor rim(theme.floor);
    painter.setPen(QPen(rim, radius * 0.22, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(std::array{theme.start, theme.goal, theme.refused, theme.solved,
                                       theme.solved, theme.refused}[std::size_t(marker)]));
    if (marker >= Marker::Robot) {
        paintRobot(painter, centre, radius, marker == Marker::StuckRobot);
        return;
    }
    const auto at = [&](double x, double y) { return centre + QPointF(x, y) * radius; };
    if (marker == Marker::Observer)
        painter.drawPolygon(QPolygonF{{at(-1.25, 0), at(0, -1.05), at(1.25, 0), at(0, 1.05)}});
    else
        painter.drawEllipse(centre, radius, radius);

    // Shapes tell them apart without colour.
    if (marker == Marker::Goal)
        painter.drawEllipse(centre, radius * 0.42, radius * 0.42);
    painter.setPen(Qt::NoPen);
    painter.setBrush(rim);
    if (marker == Marker::Start)
        painter.drawPolygon(QPolygonF{{at(-0.28, -0.46), at(0.5, 0), at(-0.28, 0.46)}});
    else if (marker == Marker::Observer)
        painter.drawEllipse(centre, radius * 0.32, radius * 0.32);
    if (marker == Marker::Wait) {
        for (const double left : {-0.38, 0.1})
            painter.drawRect(QRectF(at(left, -0.42), at(left + 0.28, 0.42)));
    }
}

} // namespace pathscope
