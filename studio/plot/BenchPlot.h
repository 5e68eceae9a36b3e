#pragma once

#include "bench/Metrics.h"
#include "bench/PlotSettings.h"
#include "plot/PlotData.h"

namespace pathscope {

/// With every point, and notes on the rows that it leaves out. A scatter points into the results.
Result<PlotData> plotOf(const BenchResults& results, const PlotSettings& settings);

/// To stand alone. A plugin's name for a measure stays as it is.
QString titleOf(const Metric& metric);
bool suits(PlotKind kind, const Metric& metric);

} // namespace pathscope
