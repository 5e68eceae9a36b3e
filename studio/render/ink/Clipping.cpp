#include "render/ink/Clipping.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace pathscope {

namespace {

/// How far a point is inside the left, right, top and bottom edges.
std::array<double, 4> depthsOf(QPointF point, const QRectF& bounds)
{
    return {point.x() - bounds.left(), bounds.right() - point.x(), point.y() - bounds.top(),
            bounds.bottom() - point.y()};
}

/// Rounding can leave the end of a very long line outside.
QPointF heldWithin(QPointF point, const QRectF& bounds)
{
    return {std::clamp(point.x(), bounds.left(), bounds.right()),
            std::clamp(point.y(), bounds.top(), bounds.bottom())};
}

} // namespace

std::optional<QLineF> clipped(const QLineF& line, const QRectF& bounds)
{
    if (encloses(bounds, line.p1()) && encloses(bounds, line.p2()))
        return line;
    if (!std::isfinite(line.dx() + line.dy()))
        return std::nullopt;
    const auto from = depthsOf(line.p1(), bounds);
    const auto to = depthsOf(line.p2(), bounds);
    double enters = 0;
    double leaves = 1;
    for (std::size_t edge = 0; edge < from.size(); ++edge) {
        if (from[edge] < 0 && to[edge] < 0)
            return std::nullopt;
        if (from[edge] < 0)
            enters = std::max(enters, from[edge] / (from[edge] - to[edge]));
        else if (to[edge] < 0)
            leaves = std::min(leaves, from[edge] / (from[edge] - to[edge]));
    }
    if (enters > leaves)
        return std::nullopt;
    return QLineF(heldWithin(line.pointAt(enters), bounds),
                  heldWithin(line.pointAt(leaves), bounds));
}

std::vector<QPointF> clipped(std::vector<QPointF> corners, const QRectF& bounds)
{
    for (std::size_t edge = 0; edge < 4; ++edge) {
        std::vector<QPointF> kept;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const QLineF side(corners[index], corners[(index + 1) % corners.size()]);
            const double from = depthsOf(side.p1(), bounds)[edge];
            const double to = depthsOf(side.p2(), bounds)[edge];
            if (from >= 0)
                kept.push_back(side.p1());
            if ((from < 0) != (to < 0))
                kept.push_back(side.pointAt(from / (from - to)));
        }
        corners = std::move(kept);
    }
    return corners;
}

} // namespace pathscope
