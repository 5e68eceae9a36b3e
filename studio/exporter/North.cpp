#include "exporter/North.h"

#include "geo/Geo.h"
#include "render/Viewport.h"

#include <QtMath>

namespace pathscope {

namespace {

constexpr double mostNorthSpread = 10; ///< in degrees

Result<std::vector<Extent>> lonLatsOf(const Georeference& place, std::vector<Extent> points)
{
    if (place.unit != Georeference::Unit::Degrees)
        return Geo::load().and_then([&](Geo* geo) { return geo->toLonLat(place, points); });
    for (Extent& point : points)
        point = place.coordinatesOf(point.x, point.y);
    return points;
}

} // namespace

std::optional<double> northIn(const Map& map, QRectF cells)
{
    if (!map.terrain)
        return std::nullopt;
    const Georeference& place = map.terrain->georeference;
    cells &= toRect(map.area());
    if (!place.transform || place.coordinateSystem.empty() || cells.isEmpty())
        return std::nullopt;

    constexpr double step = 0.25;
    std::vector<Extent> points;
    for (const QPointF at : {cells.center(), cells.topLeft(), cells.topRight(), cells.bottomLeft(),
                             cells.bottomRight()})
        points.insert(points.end(),
                      {{at.x(), at.y()}, {at.x() + step, at.y()}, {at.x(), at.y() + step}});
    const auto lonLats = lonLatsOf(place, points);
    if (!lonLats)
        return std::nullopt;

    // North is along the meridian, where longitude stays the same and latitude grows.
    const auto bearingAt = [&](std::size_t index) {
        const Extent here = (*lonLats)[index];
        const auto changeTo = [&](Extent there) {
            return QPointF(std::remainder(there.x - here.x, 360), there.y - here.y);
        };
        const QPointF right = changeTo((*lonLats)[index + 1]);
        const QPointF down = changeTo((*lonLats)[index + 2]);
        const QPointF meridian =
            QPointF(-down.x(), right.x()) * (right.x() * down.y() - down.x() * right.y());
        return qRadiansToDegrees(std::atan2(meridian.x(), -meridian.y() * cellAspectOf(map)));
    };
    for (std::size_t index = 0; index < points.size(); index += 3) {
        if (!(std::abs(std::remainder(bearingAt(index) - bearingAt(0), 360)) <= mostNorthSpread))
            return std::nullopt;
    }
    return bearingAt(0);
}

} // namespace pathscope
