#pragma once

#include "render/Scene.h"
#include "render/Viewport.h"

#include <QPainter>

namespace pathscope {

/// Paints a scene's shapes and real nodes as vectors, cut to the viewport. More than a viewer or a
/// printer could bear go in as one clear picture. Texts stay texts.
void paintInkAsVectors(QPainter& painter, const Scene& scene, const Viewport& viewport);

} // namespace pathscope
