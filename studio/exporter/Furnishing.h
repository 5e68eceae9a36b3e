#pragma once

#include "exporter/Composition.h"

namespace pathscope {

/// Gives terrains their scale bar, north arrow and credit: once for panes that show the same
/// ground.
void furnishMaps(std::span<Composition::Pane> panes, const ExportSettings& settings,
                 double textSize);

} // namespace pathscope
