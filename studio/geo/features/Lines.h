// From lines and outlines to cells. Points are in columns and rows, with a cell's centre at .5.
#pragma once

#include "grid/Georeference.h"
#include "grid/Point.h"

#include <functional>
#include <span>

namespace pathscope::gdal {

using Line = std::vector<Extent>;

struct ByPosition
{
    bool operator()(Extent a, Extent b) const { return std::pair(a.x, a.y) < std::pair(b.x, b.y); }
};

inline double gapBetween(Extent a, Extent b)
{
    return std::hypot(a.x - b.x, a.y - b.y);
}

inline bool liesOn(Extent point, Area map)
{
    return point.x >= 0 && point.y >= 0 && point.x < map.right && point.y < map.bottom;
}

/// The cells of the map that a line passes, in order. While it stays on the map, each shares a side
/// with the next.
std::vector<Point> cellsOfLine(const Line& line, Area map);

/// Calls `visit` wherever a segment crosses the centres of a row, with the first cell beyond the
/// crossing. Its column is from 0 to the map's width.
void forEachCrossing(Extent from, Extent to, Area map, const std::function<void(Point)>& visit);

/// The cells whose centres lie within closed outlines, as pieces of rows.
std::vector<Area> spansWithin(std::span<const Line> outlines, Area map);

/// Pairs up loose ends, the nearest first, as far as `mayJoin` allows. It takes and gives indices.
std::vector<std::pair<std::size_t, std::size_t>>
pairUp(std::span<const Extent> ends, const std::function<bool(std::size_t, std::size_t)>& mayJoin);

/// The straight lines that close the gaps between pieces of outline.
std::vector<Line> linesThatClose(std::span<const Line> pieces);

} // namespace pathscope::gdal
