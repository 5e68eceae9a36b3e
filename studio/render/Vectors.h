// What is drawn over the cells with QPainter: values, arrows, the path, markers and agents.
#pragma once

#include "render/DirtyBlocks.h"
#include "render/Scene.h"
#include "render/Viewport.h"

#include <QPainter>

namespace pathscope {

/// Skips what lies outside `dirty`, if that is given. It does not clip.
void paintVectors(QPainter& painter, const Scene& scene, const Viewport& viewport,
                  const DirtyBlocks* dirty);

/// How far a marker or the path may reach from the centre of its cell.
double markerReach(const Scene& scene, const Viewport& viewport);

} // namespace pathscope
