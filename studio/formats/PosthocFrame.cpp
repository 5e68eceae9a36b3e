#include "formats/PosthocFrame.h"

#include "base/Strings.h"

namespace pathscope {

namespace {

/// Real coordinates that reach this far, and no further, make a fair stand-in as they are.
constexpr double leastPlainReach = 8;
constexpr double mostPlainReach = 2048;

/// In cells: the longer side of what is scaled, and the room around it.
constexpr int scaledSide = 120;
constexpr int scaledMargin = 4;

} // namespace

void PosthocBounds::add(RealPoint point, bool mayBeCell)
{
    least = {std::min(least.x, point.x), std::min(least.y, point.y)};
    most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    areCells =
        areCells && mayBeCell && point == RealPoint(std::floor(point.x), std::floor(point.y));
}

PosthocFrame::PosthocFrame(const PosthocBounds& bounds, const Map* map)
    : m_bounds(bounds)
{
    const auto [least, most, areCells] = bounds;
    const bool isPositive = std::min(least.x, least.y) >= 0;
    const double reach = std::max(most.x, most.y);
    m_hasCells = areCells && isPositive && reach < Map::longestSide;
    const double extra = m_hasCells ? 1 : 0;
    if (map && isPositive && most.x + extra <= map->width() && most.y + extra <= map->height())
        return;
    if (bounds.isEmpty()) {
        m_standIn = Point{1, 1};
        return;
    }
    const std::string from = shortNumber(least.x, 10) + ',' + shortNumber(least.y, 10);
    const std::string to = shortNumber(most.x, 10) + ',' + shortNumber(most.y, 10);
    if (map)
        m_notes.push_back(Text::tr("the map is not used: it has {0} x {1} cells, but the trace "
                                   "reaches from {2} to {3}",
                                   map->width(), map->height(), from, to));
    const RealPoint halfSpans = most * 0.5 - least * 0.5;
    const double halfSpan = std::max(halfSpans.x, halfSpans.y);
    if (m_hasCells || (isPositive && 2 * halfSpan >= leastPlainReach && reach <= mostPlainReach)) {
        m_standIn = Point{int(most.x) + 1, int(most.y) + 1};
        return;
    }
    m_halfSpan = halfSpan > 0 ? halfSpan : 1;
    m_standIn = placeOf(most).rounded() + Point{scaledMargin + 1, scaledMargin + 1};
    m_notes.push_back(Text::tr("the coordinates from {0} to {1} are scaled onto an empty grid of "
                               "{2} x {3} cells; each node keeps its own as fields",
                               from, to, m_standIn->x, m_standIn->y));
}

RealPoint PosthocFrame::placeOf(RealPoint point) const
{
    if (!m_halfSpan)
        return m_hasCells ? point : point - RealPoint(0.5, 0.5);
    const RealPoint half = point * 0.5 - m_bounds.least * 0.5;
    return RealPoint(half.x / *m_halfSpan, half.y / *m_halfSpan) * scaledSide
           + RealPoint(scaledMargin, scaledMargin);
}

} // namespace pathscope
