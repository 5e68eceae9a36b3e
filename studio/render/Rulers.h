// The numbers of the columns and rows. They lie along the map's top and left, and stay at the
// canvas's edge when the map runs past it.
#pragma once

#include "render/Theme.h"
#include "render/Viewport.h"

#include <QPainter>

namespace pathscope {

/// The width of the rows' ruler, and the height of the columns'.
QSize rulerThickness(const QFontMetrics& metrics, Area map);
/// In the painter's font. The numbers of the `marked` cell stand out.
void paintRulers(QPainter& painter, const Viewport& viewport, Area map, std::optional<Point> marked,
                 const Theme& theme);

} // namespace pathscope
