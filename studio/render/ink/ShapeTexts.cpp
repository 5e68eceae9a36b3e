#include "render/ink/ShapeTexts.h"

#include "render/Typesetting.h"
#include <ranges>

namespace pathscope {

namespace {

QFont fontOfTexts(const Scene& scene, const Viewport& viewport)
{
    return sceneFont(
        std::clamp(viewport.shorterSide() * 0.4, 11 * scene.pixelRatio, 15 * scene.pixelRatio),
        QFont::Medium);
}

} // namespace

std::vector<PlacedText> placeTexts(const std::set<std::uint32_t>& ids, const Scene& scene,
                                   const Viewport& viewport)
{
    constexpr int mostTried = 4000;
    constexpr int longestText = 80;
    std::vector<PlacedText> placed;
    if (ids.empty())
        return placed;
    const QFontMetricsF metrics(fontOfTexts(scene, viewport));
    for (int tried = 0; const std::uint32_t id : std::views::reverse(ids)) {
        if (++tried > mostTried)
            break;
        const Shape shape = scene.moment->run->shapes()[id];
        const auto isFree = [&](const QRectF& box) {
            return std::ranges::none_of(
                placed, [&](const PlacedText& text) { return touches(text.box, box); });
        };
        const QPointF centre = viewport.centreOf(shape.points[0]);
        QRectF box(0, 0, 1, metrics.height());
        box.moveCenter(centre);
        // Measuring is slow, and most of a crowd has no room even without its width.
        if (!isFree(box))
            continue;
        QString words =
            QString::fromUtf8(shape.text.data(), qsizetype(shape.text.size())).simplified();
        words.removeIf([](QChar letter) { return !letter.isPrint() && !letter.isSurrogate(); });
        if (words.size() > longestText)
            words = words.left(longestText - 1) + QChar(0x2026);
        box.setWidth(metrics.horizontalAdvance(words) + metrics.height() * 0.4);
        box.moveCenter(centre);
        if (!words.isEmpty() && isFree(box))
            placed.push_back({id, words, box, scene.colourOfLayer(shape.layer).value_or(0)});
    }
    return placed;
}

void paintTexts(QPainter& painter, const std::vector<PlacedText>& texts, const Scene& scene,
                const Viewport& viewport, const DirtyBlocks* dirty)
{
    if (texts.empty())
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QFont font = fontOfTexts(scene, viewport);
    painter.setBrush(faded(scene.style.theme->floor, 220));
    for (const PlacedText& text : texts) {
        if (dirty && !dirty->intersects(reachOf(text)))
            continue;
        painter.setPen(Qt::NoPen);
        painter.drawRoundedRect(text.box, text.box.height() / 4, text.box.height() / 4);
        painter.setPen(QColor(text.colour));
        painter.setFont(copyable(font, text.words));
        painter.drawText(text.box, Qt::AlignCenter | Qt::TextDontClip, text.words);
    }
    painter.restore();
}

} // namespace pathscope
