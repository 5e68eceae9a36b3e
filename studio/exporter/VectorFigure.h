#pragma once

#include "exporter/Composition.h"

namespace pathscope {

/// An SVG or PDF of the composition as it stands, with real text and no seams between cells.
Result<> writeVectorFigure(const Composition& composition, QIODevice& output);

} // namespace pathscope
