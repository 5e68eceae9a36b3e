// SPDX-License-Identifier: MIT
#pragma once

#include "grid/Point.h"

#include <array>
#include <optional>
#include <vector>

namespace pathscope {

struct Extent
{
    double x = 1;
    double y = 1;

    friend bool operator==(Extent, Extent) = default;
};

/// The shape of a planet. By default, WGS 84.
struct Ellipsoid
{
    double radius = 6378137; ///< at the equator, in metres
    double eccentricitySquared = 6.69437999014e-3;

    bool isValid() const
    {
        return radius > 0 && eccentricitySquared >= 0 && eccentricitySquared < 1;
    }
    /// Whether it is one of the many models of the earth.
    bool isEarth() const;
    /// The metres in a degree of longitude and of latitude.
    Extent metresPerDegree(double latitude) const;

    friend bool operator==(Ellipsoid, Ellipsoid) = default;
};

/// How a projection such as Mercator's changes the size of cells from north to south. It goes by
/// coordinates and not by rows, so it stays true when a map is cropped.
struct Stretch
{
    double firstNorthing = 0;
    double lastNorthing = 0;
    std::vector<Extent> factors; ///< evenly spaced between the two; none where cells are all alike

    bool isValid() const;
    Extent at(double northing) const;

    friend bool operator==(const Stretch&, const Stretch&) = default;
};

/// Where a raster lies on its planet, and how large its cells are.
struct Georeference
{
    enum class Unit { Cells, Metres, Degrees };

    static constexpr std::string_view longitudeAndLatitude = "WGS84";

    Unit unit = Unit::Cells;
    Extent cell; ///< in `unit`
    /// From column and row to coordinates, in GDAL's order.
    std::optional<std::array<double, 6>> transform;
    std::string coordinateSystem; ///< WKT, longitudeAndLatitude, or empty
    Ellipsoid ellipsoid;
    Stretch stretch;

    /// The size of a cell in row `y`: in metres, or 1 by 1 where there are no units.
    Extent cellSize(int y) const;
    bool variesByRow() const { return unit == Unit::Degrees || !stretch.factors.empty(); }
    /// Makes every cell this wide, with the proportions that those of `row` have.
    void setCellWidth(double metres, int row);

    /// The coordinates of a place given in columns and rows. There must be a transform.
    Extent coordinatesOf(double x, double y) const;

    friend bool operator==(const Georeference&, const Georeference&) = default;
};

} // namespace pathscope
