// SPDX-License-Identifier: MIT
// A robot's map is a flat terrain in metres. Occupied cells are walls, and the class of each other
// cell says whether it is known, and whether the robot would touch a wall there.
#pragma once

#include "grid/Map.h"

namespace pathscope {

enum RobotGround : std::uint8_t { UnknownGround, UnknownMargin, FreeMargin, FreeGround };

Profile robotProfile(bool isUnknownFree);
/// Whether its classes are those of RobotGround, whatever they cost.
bool isRobotMap(const Map& map);

/// Closes each cell whose centre is within `metres` of a wall's. It must be a robot's map.
void setRobotRadius(Map& map, double metres);
/// Moves that margin with the walls, near the rows that an edit has changed.
void updateRobotMargin(Map& map, const Map& before);

} // namespace pathscope
