// A run's coordinates can be anything, and QPainter takes time by the length of a line, seen or
// not. SVG has no clipping either. So geometry is cut to the picture before anything draws it.
#pragma once

#include <QLineF>
#include <QRectF>

#include <optional>
#include <vector>

namespace pathscope {

/// Unlike QRectF::intersects(), it counts a rectangle without width or height. NaN touches nothing.
inline bool touches(const QRectF& a, const QRectF& b)
{
    return a.left() <= b.right() && b.left() <= a.right() && a.top() <= b.bottom()
           && b.top() <= a.bottom();
}

inline bool encloses(const QRectF& bounds, QPointF point)
{
    return touches(bounds, {point, QSizeF(0, 0)});
}

inline QRectF grown(const QRectF& rect, double margin)
{
    return rect.adjusted(-margin, -margin, margin, margin);
}

/// The part within `bounds`, if there is one.
std::optional<QLineF> clipped(const QLineF& line, const QRectF& bounds);
/// The corners of the part of a polygon within `bounds`.
std::vector<QPointF> clipped(std::vector<QPointF> corners, const QRectF& bounds);

} // namespace pathscope
