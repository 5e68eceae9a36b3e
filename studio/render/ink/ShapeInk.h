#pragma once

#include "render/ink/Coverage.h"
#include "render/ink/Outline.h"
#include "render/ink/ShapeTexts.h"

namespace pathscope {

/// The shapes of one run as pixels, in one viewport and style. It follows the run from moment to
/// moment by drawing the shapes that come, and taking away those that go.
class ShapeInk
{
public:
    ShapeInk(const Scene& scene, const Viewport& viewport);

    /// Whether this scene, of the same style, is better reached from here than from nothing.
    bool canFollow(const Scene& scene) const;
    /// Marks where the picture changes.
    void follow(const Scene& scene, DirtyBlocks& dirty);

    /// All but the texts.
    void paint(QImage& image, QRect rect) const;
    const std::vector<PlacedText>& texts() const { return m_texts; }

private:
    struct Layer
    {
        std::uint32_t textId;
        std::optional<QRgb> colour; ///< none if it is hidden
        Coverage coverage;
    };

    void reviewChanges(const Drawing& before, const Drawing& after, DirtyBlocks& dirty);
    void reviewShapesOf(std::array<Node, 4> nodes, DirtyBlocks& dirty);
    /// Draws or removes a shape, if it is not as the scene has it.
    void review(std::uint32_t id, DirtyBlocks& dirty);
    void add(const Outline& outline, Coverage& coverage, int sign);
    void placeTextsAgain(DirtyBlocks& dirty);

    Scene m_scene;
    Viewport m_viewport;
    Outliner m_outliner;
    bool m_isFresh = true;
    std::vector<Layer> m_layers; ///< in the order of Drawing::layers
    Coverage m_rims;
    std::vector<bool> m_isDrawn;                                ///< for each shape met so far
    std::vector<std::pair<Node, std::uint32_t>> m_whileCurrent; ///< among those
    std::set<std::uint32_t> m_textIds;                          ///< drawn, and in view
    bool m_hasOtherTexts = false;
    std::vector<PlacedText> m_texts;
};

} // namespace pathscope
