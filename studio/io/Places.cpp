#include "io/Places.h"

#include "base/Strings.h"
#include "geo/Geo.h"

namespace pathscope {

namespace {

bool hasTransform(const Map& map)
{
    return map.terrain && map.terrain->georeference.transform;
}

/// `at` is in columns and rows. The map's own rim is on it, however it was rounded.
std::optional<Point> cellUnder(const Map& map, Extent at)
{
    constexpr double margin = 1e-6;
    at = {at.x + margin, at.y + margin};
    if (!(at.x >= 0 && at.y >= 0 && at.x < map.width() + 2 * margin
          && at.y < map.height() + 2 * margin))
        return std::nullopt;
    return Point{std::min(int(at.x), map.width() - 1), std::min(int(at.y), map.height() - 1)};
}

Result<Point> cellAtLonLat(const Map& map, Extent lonLat)
{
    PATHSCOPE_TRY(checkHasLonLat(map));
    const auto locate = [&](Extent degrees) {
        return Geo::load()
            .and_then([&](Geo* geo) {
                return geo->fromLonLat(map.terrain.value().georeference, degrees);
            })
            .map([&](Extent at) { return cellUnder(map, at); });
    };
    const auto cell = locate(lonLat);
    PATHSCOPE_TRY(cell);
    if (const std::optional<Point> found = *cell)
        return *found;
    const std::string cause = Text::tr("longitude {0}, latitude {1} is off the map",
                                       shortNumber(lonLat.x, 10), shortNumber(lonLat.y, 10));
    return fail(locate({lonLat.y, lonLat.x}).value_or(std::nullopt)
                    ? Text::tr("{0}, but would be on it with the two swapped", cause)
                    : cause);
}

Result<Point> cellAtWorld(const Map& map, Extent world)
{
    if (!hasTransform(map))
        return fail(Text::tr("the map has no coordinates of its own, only cells"));
    const Georeference& place = map.terrain.value().georeference;
    const std::array<double, 6>& t = place.transform.value();
    const Extent offset{world.x - t[0], world.y - t[3]};
    const double determinant = t[1] * t[5] - t[2] * t[4];
    if (const auto cell = cellUnder(map, {(offset.x * t[5] - offset.y * t[2]) / determinant,
                                          (offset.y * t[1] - offset.x * t[4]) / determinant}))
        return *cell;
    const auto corner = [&](int x, int y) {
        const Extent at = place.coordinatesOf(x, y);
        return fmt::format("{:.10g},{:.10g}", at.x, at.y);
    };
    return fail(Text::tr("{0},{1} is off the map, whose corners are {2} and {3}", world.x, world.y,
                         corner(0, map.height()), corner(map.width(), 0)));
}

} // namespace

std::vector<Notation> notationsOf(const Map& map)
{
    std::vector notations{Notation::ColumnRow};
    const bool hasLonLat = checkHasLonLat(map).has_value();
    if (hasLonLat)
        notations.insert(notations.end(), {Notation::LatLon, Notation::LonLat});
    if (hasTransform(map) && !(hasLonLat && isInDegrees(map.terrain.value().georeference)))
        notations.push_back(Notation::World);
    return notations;
}

Result<> checkHasLonLat(const Map& map)
{
    if (hasTransform(map) && !map.terrain.value().georeference.coordinateSystem.empty())
        return {};
    return fail(
        Text::tr("the map has no coordinate system, so it has no longitudes and latitudes"));
}

bool isInDegrees(const Georeference& place)
{
    return place.unit == Georeference::Unit::Degrees
           || place.coordinateSystem == Georeference::longitudeAndLatitude;
}

int worldDecimalsOf(const Georeference& place)
{
    const std::array<double, 6>& t = place.transform.value();
    const double side = std::min(std::hypot(t[1], t[4]), std::hypot(t[2], t[5]));
    return side > 0 ? int(std::clamp(1 - std::floor(std::log10(side)), 0.0, 12.0)) : 0;
}

Result<Point> cellAt(const Map& map, const Place& place)
{
    const auto [x, y] = place.numbers;
    switch (place.notation) {
    case Notation::LonLat:
        return cellAtLonLat(map, {x, y});
    case Notation::LatLon:
        return cellAtLonLat(map, {y, x});
    case Notation::World:
        return cellAtWorld(map, {x, y});
    case Notation::ColumnRow:
        break;
    }
    if (x >= 0 && y >= 0 && x < map.width() && y < map.height())
        return Point{int(x), int(y)};
    return fail(Text::tr("{0} is off the map, which is {1} x {2} cells", fmt::format("{},{}", x, y),
                         map.width(), map.height()));
}

Result<std::string> placeText(const Map& map, Point cell, Notation notation)
{
    if (notation == Notation::ColumnRow)
        return toText(cell);
    if (notation == Notation::World) {
        const Georeference& place = map.terrain.value().georeference;
        const Extent at = place.coordinatesOf(cell.x + 0.5, cell.y + 0.5);
        return fmt::format("{0:.{2}f}, {1:.{2}f}", at.x, at.y, worldDecimalsOf(place));
    }
    return lonLatsOf(map, std::array{RealPoint(cell)}).map([&](const std::vector<Extent>& at) {
        return notation == Notation::LonLat ? fmt::format("{:.7f}, {:.7f}", at[0].x, at[0].y)
                                            : fmt::format("{:.7f}, {:.7f}", at[0].y, at[0].x);
    });
}

Result<std::vector<Extent>> lonLatsOf(const Map& map, std::span<const RealPoint> cells)
{
    PATHSCOPE_TRY(checkHasLonLat(map));
    std::vector<Extent> centres;
    centres.reserve(cells.size());
    for (const RealPoint cell : cells)
        centres.push_back({cell.x + 0.5, cell.y + 0.5});
    return Geo::load().and_then(
        [&](Geo* geo) { return geo->toLonLat(map.terrain.value().georeference, centres); });
}

} // namespace pathscope
