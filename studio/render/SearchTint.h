#pragma once

#include "render/SceneColours.h"

namespace pathscope {

/// Tints the ground in `rect`, which lies on the map, with the state of each cell. Where cells
/// share a pixel, the frontier wins over closed cells, so that thin lines stay visible.
void paintSearchTint(QImage& image, const QImage& ground, QRect rect, const Scene& scene,
                     const Sampling& sampling);

} // namespace pathscope
