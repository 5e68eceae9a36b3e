// Leaving out the points that make no difference to the picture.
#pragma once

#include "plot/AxisScale.h"

#include <QSizeF>

namespace pathscope {

/// On a grid of so many cells over the panel, a scatter keeps one point in each cell, and a line
/// those points that take it to another cell, and its end.
PlotData::Curve thinned(const PlotData::Curve& curve, const PanelScales& scales, QSizeF cells);

/// Fine enough for any panel, and few enough for the GUI thread.
PlotData thinned(PlotData data);

} // namespace pathscope
