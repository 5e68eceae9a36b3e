// Places on a map, as people write them.
#pragma once

#include "grid/Map.h"

namespace pathscope {

enum class Notation {
    ColumnRow,
    LonLat,
    LatLon, ///< as web maps copy it
    World   ///< the map's own coordinates, which Georeference::transform gives
};

/// Those that mean something on this map.
std::vector<Notation> notationsOf(const Map& map);
/// Fails, with the reason, unless the map has longitudes and latitudes.
Result<> checkHasLonLat(const Map& map);
/// Whether the map's own coordinates are longitudes and latitudes.
bool isInDegrees(const Georeference& place);
/// How many tell the centres of neighbouring cells apart. There must be a transform.
int worldDecimalsOf(const Georeference& place);

/// Two numbers, as they were typed. They may mean a place on any map.
struct Place
{
    Notation notation = Notation::ColumnRow;
    Extent numbers;
};

/// Degrees may have minutes and seconds, and the letters N, S, E and W, which settle their order.
Result<Place> parsePlace(std::string_view text, Notation notation);
/// Fails for a place that is off the map.
Result<Point> cellAt(const Map& map, const Place& place);
/// The centre of a cell, as parsePlace() reads it.
Result<std::string> placeText(const Map& map, Point cell, Notation notation);

/// Of the cells' centres, with longitudes from -180 to 180.
Result<std::vector<Extent>> lonLatsOf(const Map& map, std::span<const RealPoint> cells);

} // namespace pathscope
