#pragma once

#include "render/SceneRenderer.h"

namespace pathscope::testing {

inline int largestDifference(const QImage& a, const QImage& b)
{
    int largest = 0;
    if (a == b)
        return largest;
    for (qsizetype index = 0; index < a.sizeInBytes(); ++index)
        largest = std::max(largest, std::abs(a.constBits()[index] - b.constBits()[index]));
    return largest;
}

inline QImage pictureOf(const Scene& scene, const Viewport& viewport)
{
    SceneRenderer renderer;
    renderer.render(scene, viewport);
    return renderer.image();
}

} // namespace pathscope::testing
