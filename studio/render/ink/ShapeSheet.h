#pragma once

#include "render/ink/Coverage.h"
#include "render/ink/Crowding.h"
#include "render/ink/Outline.h"
#include "render/ink/ShapeTexts.h"

namespace pathscope {

/// One drawing of a run as pixels, in one viewport and style. It becomes another by drawing the
/// shapes that come, and taking away those that go.
class ShapeSheet
{
public:
    /// It begins blank.
    ShapeSheet(const Scene& scene, const Viewport& viewport);

    const Drawing& drawing() const { return m_drawing; }
    /// About how many shapes change on the way there.
    std::uint64_t distanceTo(const Drawing& drawing) const;
    /// Marks where the picture changes.
    void become(const Drawing& drawing, NodesInFocus focus, DirtyBlocks& dirty);

    /// All but the texts.
    void paint(QImage& image, QRect rect, const Crowding& crowding) const;
    const std::vector<PlacedText>& texts() const { return m_texts; }

private:
    struct Layer
    {
        std::uint32_t textId = 0;
        std::optional<QRgb> colour; ///< none if it is hidden
        Coverage coverage;
    };

    /// Draws or removes a shape, if it is not as the drawing has it.
    void review(std::uint32_t id, DirtyBlocks& dirty);
    void add(const Outline& outline, Coverage& coverage, int sign);
    void placeTextsAgain(DirtyBlocks& dirty);

    Scene m_scene; ///< for its run and its style
    Viewport m_viewport;
    Outliner m_outliner;
    bool m_hasRims;
    Drawing m_drawing;
    NodesInFocus m_focus;
    std::vector<Layer> m_layers; ///< in the order of Drawing::layers
    Coverage m_rims;
    std::vector<bool> m_isDrawn;                                ///< for each shape met so far
    std::vector<std::pair<Node, std::uint32_t>> m_whileCurrent; ///< among those
    std::set<std::uint32_t> m_textIds;                          ///< drawn, and in view
    bool m_hasOtherTexts = false;
    std::vector<PlacedText> m_texts;
};

} // namespace pathscope
