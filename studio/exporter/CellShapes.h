#pragma once

#include <QImage>
#include <QPainter>

namespace pathscope {

/// Paints a picture of a pixel to a cell as one shape for each colour. Gives up, with nothing
/// painted, on a picture of many colours.
bool paintAsShapes(QPainter& painter, const QImage& cells, QRectF target);

} // namespace pathscope
