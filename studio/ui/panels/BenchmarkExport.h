#pragma once

#include "document/Activities.h"
#include "ui/panels/BenchmarkChoices.h"

namespace pathscope {

/// Offers what is on show first, and then the rows and the summary. `page` is how the last picture
/// was printed, and gets how this one is.
void askAndExport(QWidget& parent, const BenchResults& results, const BenchmarkView& view,
                  PlotPage& page, Activities& activities);

} // namespace pathscope
