#pragma once

#include "bench/Metrics.h"
#include "bench/PlotSettings.h"
#include "plot/PlotData.h"

namespace pathscope {

/// Gives a benchmark's plot the titles and units of its axes, and the scales that suit its curves.
/// `names` are those of its series.
void describeAxes(PlotData& plot, const PlotSettings& settings, const Metric& metric,
                  const QStringList& names, const BenchRows& rows);

} // namespace pathscope
