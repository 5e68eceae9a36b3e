// The one colour and name of each look, for cells, real nodes, the tree and the legend.
#pragma once

#include "render/Theme.h"
#include "trace/Look.h"

namespace pathscope {

/// A pale tint suits a plain cell, but would vanish as a dot or on relief, so there it is deeper.
enum class Surface { Plain, Dot, Relief };

QRgb colourOfLook(const Theme& theme, Look look, Surface surface);
/// In the user's language. It is empty for those that a legend need not explain.
std::string nameOf(Look look);

} // namespace pathscope
