// SPDX-License-Identifier: MIT
// What the editor's tools do to a map. Cells that are off the map are ignored.
#pragma once

#include "grid/Problem.h"

namespace pathscope {

/// The cells under a round brush that is `size` cells wide.
std::vector<Point> brushCells(Point centre, int size);
/// The same, dragged from one point to another. Each cell comes once.
std::vector<Point> strokeCells(Point from, Point to, int size);

/// Never puts a wall on the start or the goal.
void paintTiles(Problem& problem, std::span<const Point> cells, Tile tile);
void fillArea(Problem& problem, Area area, Tile tile);
/// Paints the patch of equal tiles around `seed`.
void floodFill(Problem& problem, Point seed, Tile tile);
void invertWalls(Problem& problem);

/// Makes `area` the whole map. It may reach beyond the present one, where it is open ground.
void reframe(Problem& problem, Area area);
/// Copies the cells of `piece` into the map, with its top left corner at `corner`.
void stamp(Problem& problem, const Map& piece, Point corner);

enum class Sculpting { Raise, Lower, Smooth, Flatten };

/// One dab, which fades towards its rim. `amount` is the most that Raise and Lower change a
/// height by, and the height that Flatten tends to.
void sculpt(Terrain& terrain, Sculpting how, Point centre, int size, double amount);

} // namespace pathscope
