#pragma once

#include "render/Scene.h"
#include "render/Viewport.h"

namespace pathscope {

/// Where cells are large enough. They lie beneath shapes and vectors.
struct GridLines
{
    QColor colour; ///< translucent
    std::vector<QRect> lines;
};

GridLines gridLinesOf(const Scene& scene, const Viewport& viewport);

} // namespace pathscope
