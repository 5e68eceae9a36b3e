// SPDX-License-Identifier: MIT
#pragma once

#include "grid/Point.h"

#include <array>
#include <optional>

namespace pathscope {

struct Extent
{
    double x = 1;
    double y = 1;

    friend bool operator==(Extent, Extent) = default;
};

/// Where a raster lies on the earth, and how large its cells are.
struct Georeference
{
    enum class Unit { Cells, Metres, Degrees };

    static constexpr std::string_view longitudeAndLatitude = "WGS84";

    Unit unit = Unit::Cells;
    Extent cell; ///< in `unit`
    /// From column and row to coordinates, in GDAL's order.
    std::optional<std::array<double, 6>> transform;
    std::string coordinateSystem; ///< WKT, longitudeAndLatitude, or empty

    /// The size of a cell in row `y`: in metres, or 1 by 1 where there are no units.
    Extent cellSize(int y) const;
    /// The coordinates of a place given in columns and rows. There must be a transform.
    Extent coordinatesOf(double x, double y) const;

    friend bool operator==(const Georeference&, const Georeference&) = default;
};

/// The metres in a degree of longitude and of latitude, on the WGS 84 ellipsoid.
Extent metresPerDegree(double latitude);

} // namespace pathscope
