// The numbers of each kind of plot, for one series. Only acceptable rows count as answers.
#pragma once

#include "bench/BenchGroups.h"
#include "bench/Metrics.h"
#include "plot/PlotData.h"

namespace pathscope {

/// The values in ascending order, against their number.
PlotData::Curve cactusOf(const BenchSeries& series, const Metric& metric);
PlotData::Curve boxOf(const BenchSeries& series, const Metric& metric, int place);
PlotData::Curve bucketMediansOf(const BenchSeries& series, const Metric& metric);
/// A point for each query that both answered.
PlotData::Curve scatterOf(const BenchSeries& across, const BenchSeries& up, const Metric& metric);
/// The share of all its rows that are answers within each value.
PlotData::Curve successOf(const BenchSeries& series, const Metric& metric);
/// For each number of agents, the share of its rows that are answers.
PlotData::Curve successByAgentsOf(const BenchSeries& series);

/// Against time, the cost or cost ratio that half of the queries have reached. One with no solution
/// yet counts as infinitely dear, so the curve begins when half have one, and never rises. Queries
/// with no path do not count.
PlotData::Curve anytimeOf(const BenchSeries& series, bool isRatio);

} // namespace pathscope
