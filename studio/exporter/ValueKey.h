// The key to the three numbers in a cell: a cell with their letters, and what those mean.
#pragma once

#include "render/Theme.h"

#include <QPainter>

namespace pathscope {

double heightOfValueKey(double width, double textSize);
void paintValueKey(QPainter& painter, QRectF rect, double textSize, const Theme& theme);

} // namespace pathscope
