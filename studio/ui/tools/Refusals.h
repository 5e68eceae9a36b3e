// Why a tool does nothing, or less than it seems to. Each is empty where there is nothing to say.
#pragma once

#include "grid/Problem.h"

#include <QString>

namespace pathscope {

QString offTheMapText();

/// These are about cells that are on the map, before any tile is changed.
QString whyNotTiled(const Problem& problem, std::span<const Point> cells, Tile tile);
QString whyNotTiled(const Problem& problem, Area area, Tile tile);
QString whyCoverIsIdle(const Map& map, std::span<const Point> cells);
QString whyRoadIsIdle(const Map& map, std::span<const Point> cells);

/// These are about any cell.
QString whyNotFilled(const Map& map, Point seed, Tile tile);
QString whyNotSculpted(const Map& map, Point cell);

} // namespace pathscope
