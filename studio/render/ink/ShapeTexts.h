// The text shapes of a run. They keep one size, and make way for each other as a map's names do.
#pragma once

#include "render/DirtyBlocks.h"
#include "render/Scene.h"
#include "render/Viewport.h"
#include "render/ink/Clipping.h"

#include <QPainter>

#include <set>

namespace pathscope {

struct PlacedText
{
    std::uint32_t id;
    QString words;
    QRectF box;
    QRgb colour;

    friend bool operator==(const PlacedText&, const PlacedText&) = default;
};

/// With room for letters that leave their line.
inline QRectF reachOf(const PlacedText& text)
{
    return grown(text.box, text.box.height());
}

/// Those of these shapes that have room. The later one wins.
std::vector<PlacedText> placeTexts(const std::set<std::uint32_t>& ids, const Scene& scene,
                                   const Viewport& viewport);

/// Skips what lies outside `dirty`, if that is given.
void paintTexts(QPainter& painter, const std::vector<PlacedText>& texts, const Scene& scene,
                const Viewport& viewport, const DirtyBlocks* dirty);

} // namespace pathscope
