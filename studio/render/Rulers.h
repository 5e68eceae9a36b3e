// The numbers of the columns and rows, for the window and for exports.
#pragma once

#include "render/Theme.h"
#include "render/Viewport.h"

#include <QPainter>

namespace pathscope {

/// The width of the rows' ruler, and the height of the columns'.
QSize rulerThickness(const QFontMetrics& metrics, Area map);
/// Along the top and the left of `frame`, outside it, in the painter's font. The numbers of the
/// `marked` cell stand out.
void paintRulers(QPainter& painter, const Viewport& viewport, Area map, QRectF frame,
                 std::optional<Point> marked, const Theme& theme);

} // namespace pathscope
