#include "render/ink/ShapeSheet.h"

#include "render/ChangedPlaces.h"

namespace pathscope {

namespace {

int weightOf(double opacity)
{
    return int(std::lround(opacity * Coverage::opaque));
}

void addStroke(Coverage& coverage, std::span<const QPointF> points, bool hasCorners, double width,
               int weight)
{
    if (points.size() == 1)
        coverage.addDisc(points[0], width * 0.7, weight);
    for (std::size_t index = 1; index < points.size(); ++index) {
        coverage.addLine({points[index - 1], points[index]}, width, weight);
        // Square ends leave a notch, which only a wide line shows.
        if (hasCorners && width > 1.5 && points.size() > 2)
            coverage.addDisc(points[index], width / 2, weight);
    }
}

/// The ids that may show in one and not in the other, apart from single erasures. Each number of a
/// drawing parts the ids in two, so they are those that a number has passed. None overlap.
std::vector<std::pair<std::uint32_t, std::uint32_t>> rangesBetween(const Drawing& a,
                                                                   const Drawing& b)
{
    std::vector<std::pair<std::uint32_t, std::uint32_t>> ranges;
    for (const auto number : {&Drawing::drawnCount, &Drawing::preparedCount,
                              &Drawing::firstSinceReset, &Drawing::firstOfIteration})
        ranges.emplace_back(std::minmax(a.*number, b.*number));
    for (std::size_t index = 0; index < std::min(a.layers.size(), b.layers.size()); ++index)
        ranges.emplace_back(
            std::minmax(a.layers[index].erasedBefore, b.layers[index].erasedBefore));
    if (a.layers.size() != b.layers.size())
        ranges.emplace_back(0, std::max(a.drawnCount, b.drawnCount));
    std::ranges::sort(ranges);
    for (std::uint32_t reached = 0; auto& [first, end] : ranges) {
        first = std::max(first, reached);
        reached = end = std::max(first, end);
    }
    return ranges;
}

} // namespace

ShapeSheet::ShapeSheet(const Scene& scene, const Viewport& viewport)
    : m_scene(scene)
    , m_viewport(viewport)
    , m_outliner(viewport, scene)
    , m_hasRims(scene.hasBusyGround())
    , m_rims(viewport.size)
{}

std::uint64_t ShapeSheet::distanceTo(const Drawing& drawing) const
{
    std::uint64_t distance = 0;
    for (const auto& [first, end] : rangesBetween(m_drawing, drawing))
        distance += end - first;
    return distance;
}

void ShapeSheet::become(const Drawing& drawing, NodesInFocus focus, DirtyBlocks& dirty)
{
    const Drawing before = std::exchange(m_drawing, drawing);
    const NodesInFocus focusBefore = std::exchange(m_focus, focus);
    for (std::size_t index = m_layers.size(); index < drawing.layers.size(); ++index) {
        const std::uint32_t textId = drawing.layers[index].textId;
        m_layers.push_back({textId, m_scene.colourOfLayer(textId), Coverage(m_viewport.size)});
    }
    const Shapes& shapes = m_scene.moment->run->shapes();
    for (auto id = std::uint32_t(m_isDrawn.size()); id < drawing.drawnCount; ++id) {
        if (const Shape shape = shapes[id]; shape.has(PATHSCOPE_WHILE_CURRENT))
            m_whileCurrent.emplace_back(shape.node, id);
    }
    m_isDrawn.resize(std::max<std::size_t>(m_isDrawn.size(), drawing.drawnCount));

    for (const auto& [first, end] : rangesBetween(before, drawing)) {
        for (std::uint32_t id = first; id < end; ++id)
            review(id, dirty);
    }
    forEachChangedPlace(
        before.erased, drawing.erased,
        [](const auto& a, const auto& b, std::size_t place) { return a[place] != b[place]; },
        [&](std::size_t id) {
            if (id < m_isDrawn.size())
                review(std::uint32_t(id), dirty);
        });
    for (const auto& [node, id] : m_whileCurrent) {
        if (focus.contains(node) || focusBefore.contains(node))
            review(id, dirty);
    }
    for (Layer& layer : m_layers)
        layer.coverage.settle();
    if (std::exchange(m_hasOtherTexts, false))
        placeTextsAgain(dirty);
}

void ShapeSheet::review(std::uint32_t id, DirtyBlocks& dirty)
{
    const Shape shape = m_scene.moment->run->shapes()[id];
    const bool shows = isOnShow(m_drawing, m_focus, id, shape);
    if (shows == m_isDrawn[id])
        return;
    m_isDrawn[id] = shows;
    Layer& layer = *std::ranges::find(m_layers, shape.layer, &Layer::textId);
    if (!layer.colour)
        return;
    if (shape.type != PATHSCOPE_TEXT) {
        if (const Outline* const outline = m_outliner.outlineOf(shape)) {
            add(*outline, layer.coverage, shows ? 1 : -1);
            dirty.add(outline->reach);
        }
    } else if (encloses(QRectF({}, m_viewport.size), m_viewport.centreOf(shape.points[0]))) {
        m_hasOtherTexts = true;
        if (shows)
            m_textIds.insert(m_textIds.end(), id);
        else
            m_textIds.erase(id);
    }
}

void ShapeSheet::add(const Outline& outline, Coverage& coverage, int sign)
{
    const int weight = sign * weightOf(strokeOpacity);
    for (const std::vector<QPointF>* points : {&outline.points, &outline.head}) {
        addStroke(coverage, *points, outline.hasCorners, m_outliner.lineWidth(), weight);
        if (m_hasRims)
            addStroke(m_rims, *points, outline.hasCorners, m_outliner.rimWidth(),
                      sign * Coverage::opaque);
    }
    if (outline.fillOpacity > 0)
        coverage.addPolygon(outline.points, sign * weightOf(outline.fillOpacity));
    if (!outline.head.empty())
        coverage.addPolygon(outline.head, weight);
}

void ShapeSheet::placeTextsAgain(DirtyBlocks& dirty)
{
    const auto before = std::exchange(m_texts, placeTexts(m_textIds, m_scene, m_viewport));
    const auto addMissing = [&](const auto& texts, const auto& others) {
        for (const PlacedText& text : texts) {
            if (std::ranges::find(others, text) == others.end())
                dirty.add(reachOf(text));
        }
    };
    addMissing(before, m_texts);
    addMissing(m_texts, before);
}

void ShapeSheet::paint(QImage& image, QRect rect, const Crowding& crowding) const
{
    m_rims.paint(image, rect, m_scene.style.theme->floor,
                 unsigned(256 * rimOpacity * crowding.leastStrength()));
    for (const Layer& layer : m_layers)
        layer.coverage.paint(image, rect, layer.colour.value_or(0),
                             unsigned(256 * crowding.strengthOf(layer.textId)));
}

} // namespace pathscope
