#pragma once

#include "grid/Map.h"

#include <QRectF>

namespace pathscope {

/// Where true north lies in a view of a map, in degrees clockwise from the top. Nothing if the map
/// has no coordinate system, or if no one arrow holds for the whole view, as near a pole.
std::optional<double> northIn(const Map& map, QRectF cells);

} // namespace pathscope
