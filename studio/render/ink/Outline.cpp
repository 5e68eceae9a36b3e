#include "render/ink/Outline.h"

#include "render/ink/Clipping.h"

#include <numbers>

namespace pathscope {

namespace {

constexpr double headLengthInWidths = 5.5;

QPointF pointOn(const QRectF& ellipse, double angle)
{
    return ellipse.center()
           + QPointF(std::cos(angle) * ellipse.width(), std::sin(angle) * ellipse.height()) / 2;
}

} // namespace

Outliner::Outliner(const Viewport& viewport, const Scene& scene)
    : m_viewport(viewport)
    , m_pixelRatio(scene.pixelRatio)
    , m_leastRadius(0.25 * scene.leastMark / viewport.shorterSide())
    , m_lineWidth(std::clamp(viewport.shorterSide() * 0.1, std::max(0.85 * m_pixelRatio, 0.8),
                             std::max(2 * m_pixelRatio, 0.8)))
{}

QRectF Outliner::boxOf(const Shape& shape) const
{
    RealPoint least = shape.points[0];
    RealPoint most = least;
    if (shape.type == PATHSCOPE_CIRCLE) {
        const double radius = std::max((shape.points[1] - least).length(), m_leastRadius);
        return {m_viewport.centreOf(least - RealPoint(radius, radius)),
                m_viewport.centreOf(most + RealPoint(radius, radius))};
    }
    for (const RealPoint point :
         shape.type == PATHSCOPE_RECTANGLE ? shape.points.first(2) : shape.points) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    return {m_viewport.centreOf(least), m_viewport.centreOf(most)};
}

double Outliner::inkOf(const Shape& shape) const
{
    double length = 1.5 * m_lineWidth; // of a dot
    if (shape.type == PATHSCOPE_CIRCLE || shape.type == PATHSCOPE_RECTANGLE) {
        const QRectF box = boxOf(shape);
        length += (shape.type == PATHSCOPE_CIRCLE ? std::numbers::pi / 2 : 2)
                  * (box.width() + box.height());
    } else {
        for (std::size_t index = 1; index < shape.points.size(); ++index)
            length +=
                (shape.points[index] - shape.points[index - 1]).length() * m_viewport.shorterSide();
    }
    return length * m_lineWidth;
}

const Outline* Outliner::outlineOf(const Shape& shape)
{
    const QRectF box = boxOf(shape);
    const bool isArrow = shape.type == PATHSCOPE_ARROW;
    m_outline.reach = grown(box, rimWidth() + 1 + (isArrow ? headLengthInWidths * m_lineWidth : 0));
    if (!touches(m_outline.reach, QRectF({}, m_viewport.size)))
        return nullptr;
    std::vector<QPointF>& points = m_outline.points;
    points.clear();
    m_outline.head.clear();
    m_outline.fillOpacity = 0;
    m_outline.hasCorners = shape.type != PATHSCOPE_CIRCLE;
    const double size = std::max(box.width(), box.height());
    const bool isClosed = !isArrow && shape.type != PATHSCOPE_LINE;
    if (size < m_lineWidth * (isClosed ? 2 : 1)) {
        points.push_back(box.center());
        return &m_outline;
    }

    if (shape.type == PATHSCOPE_CIRCLE) {
        for (int quarter = 0; quarter < 4; ++quarter)
            addArc(box, quarter * std::numbers::pi / 2, (quarter + 1) * std::numbers::pi / 2);
    } else if (shape.type == PATHSCOPE_RECTANGLE) {
        points = {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
    } else {
        for (const RealPoint point : shape.points)
            points.push_back(m_viewport.centreOf(point));
    }
    if (isArrow) {
        addHead();
    } else if (isClosed) {
        points.push_back(points.front());
        // A small one is a marker, and a large one an area that the search must show through.
        if (shape.has(PATHSCOPE_FILLED))
            m_outline.fillOpacity = std::clamp(8 * m_pixelRatio / size, 0.1875, strokeOpacity);
    }
    return &m_outline;
}

/// Adds all but its last point. Only the part in view is made round, so any radius is quick.
void Outliner::addArc(const QRectF& ellipse, double from, double to)
{
    const QPointF first = pointOn(ellipse, from);
    const double bulge = std::max(ellipse.width(), ellipse.height()) * std::pow(to - from, 2) / 16;
    if (bulge < 0.1
        || !touches(QRectF(first, pointOn(ellipse, to)).normalized(),
                    grown(QRectF({}, m_viewport.size), rimWidth()))) {
        m_outline.points.push_back(first);
        return;
    }
    addArc(ellipse, from, (from + to) / 2);
    addArc(ellipse, (from + to) / 2, to);
}

void Outliner::addHead()
{
    const std::vector<QPointF>& points = m_outline.points;
    const QPointF tip = points.back();
    const auto tail = std::ranges::find_if(points.rbegin(), points.rend(), [&](QPointF point) {
        return (point - tip).manhattanLength() > 0.01;
    });
    if (tail == points.rend())
        return;
    const double length = QLineF(*tail, tip).length();
    const QPointF back =
        (*tail - tip) * (std::min(headLengthInWidths * m_lineWidth, length * 0.4) / length);
    const QPointF side = QPointF(-back.y(), back.x()) * 0.36;
    m_outline.head = {tip, tip + back + side, tip + back - side, tip};
}

} // namespace pathscope
