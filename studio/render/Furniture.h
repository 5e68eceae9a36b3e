// What a map has besides its ground: a scale bar, a north arrow and the credit for its data.
#pragma once

#include "render/DirtyBlocks.h"
#include "render/Scene.h"
#include "render/Viewport.h"

#include <QPainter>

namespace pathscope {

/// In the corners of the map's visible part. Skips what lies outside `dirty`, if that is given.
void paintFurniture(QPainter& painter, const Scene& scene, const Viewport& viewport,
                    const DirtyBlocks* dirty);

} // namespace pathscope
