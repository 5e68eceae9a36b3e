#pragma once

#include "render/ink/NodeInk.h"
#include "render/ink/ShapeInk.h"

namespace pathscope {

/// What lies between the cells and the path, as pixels: a scene's shapes, and its real nodes above
/// them. It is for one viewport and style.
class Ink
{
public:
    /// Marks where the picture differs from that of the scene before.
    void follow(const Scene& scene, const Viewport& viewport, DirtyBlocks& dirty);

    bool isBlank() const { return !m_shapes && m_trees.empty(); }
    /// All but the texts, over an opaque or premultiplied image.
    void paint(QImage& image, QRect rect) const;
    std::vector<PlacedText> texts() const;

private:
    std::optional<ShapeInk> m_shapes;
    std::vector<NodeInk> m_trees;
};

} // namespace pathscope
