#pragma once

#include "render/Lines.h"
#include "render/Scene.h"

namespace pathscope {

/// Many agents, with their goals, paths and faults. Without a plan they stand at their starts.
void paintAgents(const LinePainter& lines, const Scene& scene);

/// Whether that paints the same for both.
bool haveSameAgents(const Scene& a, const Scene& b);

} // namespace pathscope
