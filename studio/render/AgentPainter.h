#pragma once

#include "render/Lines.h"
#include "render/Scene.h"

namespace pathscope {

/// Many agents, with their goals, paths and faults. Without a plan they stand at their starts.
void paintAgents(const LinePainter& lines, const Scene& scene);

} // namespace pathscope
