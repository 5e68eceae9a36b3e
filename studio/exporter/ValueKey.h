// The key to the numbers in a cell: a cell with their letters, and what those mean.
#pragma once

#include "render/CellLabels.h"
#include "render/Theme.h"

#include <QPainter>

#include <set>

namespace pathscope {

/// There is one for each labelling, from the top down.
double heightOfValueKeys(const std::set<Labelling>& labellings, double width, double textSize);
void paintValueKeys(QPainter& painter, const std::set<Labelling>& labellings, QRectF rect,
                    double textSize, const Theme& theme);

} // namespace pathscope
