#include "render/SceneRenderer.h"

#include "base/Parallel.h"
#include "grid/Viewshed.h"
#include "render/GridLines.h"
#include "render/PlanHeat.h"
#include "render/SceneChanges.h"
#include "render/SearchTint.h"
#include "render/Vectors.h"

namespace pathscope {

namespace {

/// Splits a large rectangle into strips for all cores. Each paints into its own view of the
/// image, because a QImage object may not be shared between threads.
void paintInStrips(QImage& image, QRect rect, const std::function<void(QImage&, QRect)>& paint)
{
    if (rect.isEmpty())
        return;
    constexpr int stripHeight = 64;
    if (rect.width() * rect.height() < 200'000) {
        paint(image, rect);
        return;
    }
    uchar* const bits = image.bits();
    forEachInParallel((rect.height() + stripHeight - 1) / stripHeight, [&](int strip) {
        QImage view(bits, image.width(), image.height(), image.bytesPerLine(), image.format());
        paint(view, QRect(rect.left(), rect.top() + strip * stripHeight, rect.width(), stripHeight)
                        & rect);
    });
}

/// QPainter would share out each upright line among threads, which takes far longer than drawing
/// it.
void paintGridLines(QImage& image, const QRegion& region, const GridLines& grid)
{
    const QRgb colour = grid.colour.rgb();
    const auto amount = unsigned(grid.colour.alpha());
    auto* const pixels = pixelsOf(image, 0);
    const std::ptrdiff_t width = image.width();
    for (const QRect rect : region) {
        for (const QRect line : grid.lines) {
            const QRect part = line & rect;
            for (int y = part.top(); y <= part.bottom(); ++y) {
                for (QRgb& pixel : std::span(pixels + y * width + part.left(), part.width()))
                    pixel = mixed(pixel, colour, amount);
            }
        }
    }
}

bool haveSameSettings(const Map& a, const Map& b)
{
    return haveSameShape(a, b)
           && (!a.terrain
               || (static_cast<const TerrainSettings&>(*a.terrain) == *b.terrain
                   && (a.terrain->heights == b.terrain->heights || hasRelief(a) == hasRelief(b))));
}

bool haveSamePlanHeat(const Scene& a, const Scene& b)
{
    return tallyOf(a) == tallyOf(b) && (!tallyOf(a) || a.heatRange.most == b.heatRange.most);
}

} // namespace

QRegion SceneRenderer::render(const Scene& scene, const Viewport& viewport)
{
    Scene now = scene;
    now.problem.map = scene.mapNow();
    return draw(now, WalkGround(scene), viewport);
}

QRegion SceneRenderer::draw(const Scene& scene, WalkGround walk, const Viewport& viewport)
{
    const Map& map = scene.problem.map;
    const WalkGround earlierWalk = std::exchange(m_walk, std::move(walk));
    const Layer<std::uint8_t> earlierSight =
        std::exchange(m_sight, map.terrain ? sightOf(*map.terrain) : Layer<std::uint8_t>());
    DirtyBlocks dirty(viewport.size);
    if (!m_scene || viewport != m_viewport || scene.style != m_scene->style
        || scene.pixelRatio != m_scene->pixelRatio || scene.furniture != m_scene->furniture
        || !haveSameSettings(map, m_scene->problem.map) || !m_walk.isLike(earlierWalk)
        || !haveSamePlanHeat(scene, *m_scene)) {
        startOver(scene, viewport);
        dirty.addAll();
    } else {
        const auto addLayerChanges = [&](const auto& before, const auto& after) {
            // Shading reaches a few cells, or a few pixels, beyond a change.
            const double reach =
                map.terrain ? 3 * viewport.longerSide() / std::min(viewport.shorterSide(), 1.0) : 2;
            forEachChangedArea(before, after, [&](Area area) {
                dirty.add(viewport.rectOf(area).adjusted(-reach, -reach, reach, reach));
            });
        };
        forEachLayer(addLayerChanges, m_scene->problem.map, map);
        addLayerChanges(earlierSight, m_sight);
        m_walk.forEachLayer(earlierWalk, addLayerChanges);
        for (const QRect rect : dirty.region())
            paintGround(rect, scene);
        addChanges(dirty, *m_scene, scene, viewport);
    }

    // Should memory run out halfway, the next picture starts over.
    m_scene.reset();
    if (m_parts == Parts::Everything)
        m_ink.follow(scene, viewport, dirty);

    const QRegion region = dirty.region();
    for (const QRect rect : region)
        paintCells(rect, scene);
    if (m_parts == Parts::Everything && !region.isEmpty())
        paintAboveCells(region, scene, dirty);
    m_scene = scene;
    return region;
}

void SceneRenderer::paintAboveCells(const QRegion& region, const Scene& scene,
                                    const DirtyBlocks& dirty)
{
    paintGridLines(m_image, region, gridLinesOf(scene, m_viewport));
    QPainter painter(&m_image);
    painter.setClipRegion(region);
    if (!m_ink.isBlank()) {
        for (const QRect rect : region)
            paintInStrips(m_image, rect,
                          [this](QImage& image, QRect strip) { m_ink.paint(image, strip); });
        paintTexts(painter, m_ink.texts(), scene, m_viewport, &dirty);
    }
    paintVectors(painter, scene, m_viewport, &dirty);
}

void SceneRenderer::startOver(const Scene& scene, const Viewport& viewport)
{
    const Map& map = scene.problem.map;
    m_viewport = viewport;
    m_ink = {};
    m_groundSampling = {viewport, map.area(), 1};
    // Two pixels, or a frontier one cell wide would be lost in a video's half-size colour.
    m_searchSampling = {viewport, map.area(), viewport.shorterSide() < 1 ? 2 : 1};
    if (map.terrain && !(m_scene && m_scene->problem.map == map))
        m_relief.emplace(*map.terrain);
    if (m_image.size() != viewport.size) {
        m_ground = QImage(viewport.size, QImage::Format_ARGB32);
        m_image = QImage(viewport.size, QImage::Format_RGB32);
    }
    m_ground.fill(scene.style.theme->background);
    paintGround(m_ground.rect(), scene);
}

void SceneRenderer::paintGround(QRect rect, const Scene& scene)
{
    paintInStrips(m_ground, m_groundSampling.onMap(rect), [&](QImage& image, QRect strip) {
        if (scene.problem.map.terrain)
            TerrainGround{scene, m_viewport, m_groundSampling, m_relief.value(), m_sight}.paint(
                image, strip);
        else
            paintMazeGround(image, strip, scene, m_groundSampling);
        m_walk.paint(image, strip, scene.problem.map, m_groundSampling);
        paintPlanHeat(image, strip, scene, m_groundSampling);
    });
}

void SceneRenderer::paintCells(QRect rect, const Scene& scene)
{
    const QRect tinted = scene.showsSearch() ? m_searchSampling.onMap(rect) : QRect();
    for (const QRect plain : QRegion(rect) - tinted) {
        for (int y = plain.top(); y <= plain.bottom(); ++y) {
            const QRgb* const ground = pixelsOf(m_ground, y) + plain.left();
            std::transform(ground, ground + plain.width(), pixelsOf(m_image, y) + plain.left(),
                           [](QRgb pixel) { return pixel | 0xFF000000U; });
        }
    }
    paintInStrips(m_image, tinted, [&](QImage& image, QRect strip) {
        paintSearchTint(image, m_ground, strip, scene, m_searchSampling);
    });
}

} // namespace pathscope
