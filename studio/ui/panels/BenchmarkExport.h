#pragma once

#include "document/Activities.h"
#include "ui/panels/BenchmarkChoices.h"

namespace pathscope {

/// Offers what is on show first, and then the rows and the summary. `page` is how the last picture
/// was printed, and gets how this one is.
void askAndExport(QWidget& parent, const BenchResults& results, const BenchmarkView& view,
                  PlotPage& page, Activities& activities,
                  const std::function<void(std::size_t count)>& rowsWereSaved);

/// Only the drawing is left to the GUI thread, as widgets must be.
void exportPlot(const BenchResults& results, const PlotSettings& settings, const PlotPage& page,
                const std::string& path, Activities& activities);

} // namespace pathscope
