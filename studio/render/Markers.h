// The signs for the ends of a search, observers, waits and robots.
#pragma once

#include "render/Theme.h"

#include <QPainter>

namespace pathscope {

enum class Marker { Start, Goal, Observer, Wait, Robot, StuckRobot };
void paintMarker(QPainter& painter, Marker marker, QPointF centre, double radius,
                 const Theme& theme);

} // namespace pathscope
