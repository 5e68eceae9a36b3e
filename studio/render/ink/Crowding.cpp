#include "render/ink/Crowding.h"

#include "render/ink/Outline.h"

namespace pathscope {

namespace {

/// The share of the map that one layer's ink may cover at full strength.
constexpr double roomyShare = 0.1;
constexpr double faintest = 0.2;
/// Sides of cells, in points. Between them the fading lessens, as marks come apart.
constexpr double smallCell = 3;
constexpr double largeCell = 9;

} // namespace

Crowding::Crowding(const Scene& scene, const Viewport& viewport)
    : m_preparedCount(scene.moment->state.drawing().preparedCount)
{
    const double side = viewport.shorterSide();
    const double relief = (side / scene.pixelRatio - smallCell) / (largeCell - smallCell);
    if (relief >= 1)
        return;
    const Outliner outliner(viewport, scene);
    const Shapes& shapes = scene.moment->run->shapes();
    std::map<std::uint32_t, double> pixelsOfLayer;
    for (std::uint32_t id = 0; id < m_preparedCount; ++id) {
        if (const Shape shape = shapes[id]; shape.type != PATHSCOPE_TEXT && shape.isDrawable())
            pixelsOfLayer[shape.layer] += outliner.inkOf(shape);
    }
    const QSizeF map = viewport.rectOf(scene.problem.map.area()).size();
    for (const auto& [layer, pixels] : pixelsOfLayer) {
        const double strength = roomyShare * map.width() * map.height() / pixels;
        if (scene.colourOfLayer(layer))
            m_strengths[layer] =
                std::lerp(std::clamp(strength, faintest, 1.0), 1.0, std::max(relief, 0.0));
    }
}

double Crowding::strengthOf(std::uint32_t layer) const
{
    const auto found = m_strengths.find(layer);
    return found == m_strengths.end() ? 1 : found->second;
}

double Crowding::leastStrength() const
{
    double least = 1;
    for (const auto& [layer, strength] : m_strengths)
        least = std::min(least, strength);
    return least;
}

} // namespace pathscope
