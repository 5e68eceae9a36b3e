// The cost model knows one width and one height for the cells of each row, at right angles. Here
// that is held against the ground itself.
#include "geo/Placement.h"

#include <numbers>

namespace pathscope::gdal {

namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// Measures between places given in columns and rows. Off the planet, the results are not finite.
class Surveyor
{
public:
    static std::optional<Surveyor> of(const Georeference& place)
    {
        const auto system = referenceOf(place.coordinateSystem);
        if (!system)
            return std::nullopt;
        const OGRSpatialReference lonLat = lonLatOf(*system);
        const auto projection = Projection::between(&lonLat, place);
        return projection ? std::optional(Surveyor(*projection, ellipsoidOf(*system)))
                          : std::nullopt;
    }

    Extent lonLatAt(Extent cells) const
    {
        m_projection.fromCells({&cells, 1});
        return cells;
    }

    /// In a straight line through space, which knows no poles and no date line.
    double distance(Extent from, Extent to) const
    {
        const std::array a = inSpace(from);
        const std::array b = inSpace(to);
        return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
    }

    /// The length of a step, going by the ground around `at`.
    double stepLength(Extent at, Point step) const
    {
        return 2
               * distance({at.x - step.x / 4.0, at.y - step.y / 4.0},
                          {at.x + step.x / 4.0, at.y + step.y / 4.0});
    }

    Extent cellSize(Extent at) const { return {stepLength(at, {1, 0}), stepLength(at, {0, 1})}; }

private:
    Surveyor(Projection projection, Ellipsoid ellipsoid)
        : m_projection(std::move(projection))
        , m_ellipsoid(ellipsoid)
    {}

    std::array<double, 3> inSpace(Extent cells) const
    {
        const Extent at = lonLatAt(cells);
        const double sine = std::sin(at.y * radiansPerDegree);
        const double normal =
            m_ellipsoid.radius / std::sqrt(1 - m_ellipsoid.eccentricitySquared * sine * sine);
        const double fromAxis = normal * std::cos(at.y * radiansPerDegree);
        return {fromAxis * std::cos(at.x * radiansPerDegree),
                fromAxis * std::sin(at.x * radiansPerDegree),
                normal * (1 - m_ellipsoid.eccentricitySquared) * sine};
    }

    Projection m_projection;
    Ellipsoid m_ellipsoid;
};

constexpr int mostStretchRows = 65;

/// Evenly spaced places from the centre of the first cell to that of the last.
std::vector<double> spreadOver(int cells, int most)
{
    const int count = std::min(cells, most);
    std::vector<double> places(count);
    for (int index = 0; index < count; ++index)
        places[index] = 0.5 + double(index) * (cells - 1) / std::max(count - 1, 1);
    return places;
}

Extent middleOf(Area area)
{
    return {area.width() / 2.0, area.height() / 2.0};
}

/// Diagonals are tried too, since a sheared cell may have sides of the right lengths.
bool fitsGround(const Georeference& place, Area area, const Surveyor& surveyor)
{
    for (const double y : spreadOver(area.height(), 2 * mostStretchRows - 1)) {
        const int row = int(y);
        // A row of degrees that lies on a pole has no width to compare.
        if (place.unit == Georeference::Unit::Degrees
            && std::abs(place.coordinatesOf(0, row + 0.5).y) > 90 - place.cell.y / 3)
            continue;
        const Extent size = place.cellSize(row);
        for (const double x : spreadOver(area.width(), 7)) {
            for (const Point step : {Point{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
                const double ground = surveyor.stepLength({x, row + 0.5}, step);
                const double ours = std::hypot(step.x * size.x, step.y * size.y);
                if (std::isfinite(ground) && !(std::abs(ours - ground) <= groundTolerance * ground))
                    return false;
            }
        }
    }
    return true;
}

/// Takes the sizes of the cells in the middle column.
Georeference stretched(Georeference place, Area area, const Surveyor& surveyor)
{
    const Extent middle = middleOf(area);
    const std::vector<double> rows = spreadOver(area.height(), mostStretchRows);
    place.cell = surveyor.cellSize(middle);
    place.stretch = {place.coordinatesOf(0, rows.front()).y, place.coordinatesOf(0, rows.back()).y};
    for (const double y : rows) {
        const Extent size = surveyor.cellSize({middle.x, y});
        place.stretch.factors.push_back({size.x / place.cell.x, size.y / place.cell.y});
    }
    return place;
}

} // namespace

bool fitToGround(Georeference& place, Area area)
{
    const auto surveyor = Surveyor::of(place);
    if (!surveyor || fitsGround(place, area, *surveyor))
        return true;
    if (place.unit == Georeference::Unit::Degrees)
        return false;
    const Georeference byRow = stretched(place, area, *surveyor);
    if (!byRow.stretch.isValid() || !fitsGround(byRow, area, *surveyor))
        return false;
    place = byRow;
    return true;
}

std::string betterSystemFor(const Georeference& place, Area area)
{
    const Ellipsoid& shape = place.ellipsoid;
    const std::string planet =
        shape.isEarth() ? "+datum=WGS84"
                        : fmt::format("+a={} +es={}", shape.radius, shape.eccentricitySquared);
    const Surveyor surveyor = Surveyor::of(place).value();
    const Extent middle = middleOf(area);
    // An azimuthal projection is within 1% up to a quarter of the radius from its centre, and the
    // result's corners may lie twice as far out as these. Degrees suit any size.
    const auto isNear = [&](Point corner) {
        return surveyor.distance(middle, {double(corner.x), double(corner.y)}) < shape.radius / 9;
    };
    if (!std::ranges::all_of(
            std::array<Point, 4>{
                {{0, 0}, {area.right, 0}, {0, area.bottom}, {area.right, area.bottom}}},
            isNear))
        return "+proj=longlat " + planet;
    // The file's own longitudes may be counted from Paris, for one.
    Extent centre = surveyor.lonLatAt(middle);
    centre.x += referenceOf(place.coordinateSystem).value().GetPrimeMeridian();
    return fmt::format("+proj=aeqd +lon_0={:.3f} +lat_0={:.3f} {}", centre.x, centre.y, planet);
}

} // namespace pathscope::gdal
