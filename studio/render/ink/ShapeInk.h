#pragma once

#include "render/ink/ShapeSheet.h"

namespace pathscope {

/// The shapes of one run as pixels, in one viewport and style. A long jump leaves copies of the
/// sheet on its way, as a cursor leaves keyframes, and later jumps start from the nearest.
class ShapeInk
{
public:
    ShapeInk(const Scene& scene, const Viewport& viewport);

    /// The style must be the same.
    bool canFollow(const Scene& scene) const;
    /// Marks where the picture changes.
    void follow(const Scene& scene, DirtyBlocks& dirty);
    /// All but the texts.
    void paint(QImage& image, QRect rect) const { m_sheet.paint(image, rect, m_crowding); }
    const std::vector<PlacedText>& texts() const { return m_sheet.texts(); }

private:
    void startFromNearest(const Drawing& target, DirtyBlocks& dirty);
    void leaveKeyframesTowards(const Drawing& target, DirtyBlocks& dirty);

    Scene m_scene;
    Viewport m_viewport;
    Crowding m_crowding;
    std::size_t m_layerBytes;
    ShapeSheet m_sheet;
    std::map<std::uint32_t, ShapeSheet> m_keyframes; ///< by how many shapes have been drawn
    bool m_isFresh = true;
};

} // namespace pathscope
