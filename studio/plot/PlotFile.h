// Plots as .pdf, .svg and .png, and their numbers as .csv. Pictures are drawn on the main thread,
// and need no display.
#pragma once

#include "bench/PlotSettings.h"
#include "plot/PlotData.h"

namespace pathscope {

/// Whether that many panels can still be a picture.
Result<> checkPanelCount(const PlotData& data);

Result<> savePlot(const PlotData& data, const PlotPage& page, const std::string& path);
/// Gives notes on what the plot leaves out.
Result<Notes> savePlot(const BenchResults& results, const PlotSettings& settings,
                       const std::vector<std::string>& paths);

} // namespace pathscope
