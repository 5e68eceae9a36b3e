// A search that leaps, as JPS does, touches only scattered cells. Small, they would vanish on a
// page or a slide, so they are drawn enlarged and with a rim.
#pragma once

#include "render/DirtyBlocks.h"
#include "render/Scene.h"
#include "render/Viewport.h"

#include <QPainter>

namespace pathscope {

/// The side of an enlarged cell in pixels, or 0 where cells are left as they are.
int sparseCellSide(const Scene& scene, const Viewport& viewport);

/// Skips what lies outside `dirty`, if that is given.
void paintSparseCells(QPainter& painter, const Scene& scene, const Viewport& viewport,
                      const DirtyBlocks* dirty);

/// Enlarges the cells of each layer that has painted only a few, up to the scene's least mark.
void paintSparsePaint(QPainter& painter, const Scene& scene, const Viewport& viewport);

} // namespace pathscope
