#pragma once

#include "bench/BenchSummary.h"
#include "ui/widgets/Plot.h"

namespace pathscope {

/// The median time in each bucket, for each algorithm.
PlotData bucketPlotOf(const BenchResults& results);
/// How many queries each algorithm answers within a given time.
PlotData cactusPlotOf(const BenchResults& results);

struct ScatterPlot
{
    PlotData data;
    std::vector<BenchRow> rows; ///< the second algorithm's, one for each point
};

ScatterPlot scatterPlotOf(const BenchResults& results, const std::string& first,
                          const std::string& second);

} // namespace pathscope
