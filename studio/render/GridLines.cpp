#include "render/GridLines.h"

namespace pathscope {

GridLines gridLinesOf(const Scene& scene, const Viewport& viewport)
{
    const Area visible = viewport.visibleArea().intersected(scene.problem.map.area());
    if (viewport.shorterSide() < 9 * scene.pixelRatio || scene.problem.map.terrain
        || visible.isEmpty() || !scene.hasCells())
        return {};
    const QRect bounds = viewport.rectOf(visible).toRect() & QRect({}, viewport.size);
    const int width = std::max(1, int(scene.pixelRatio));
    // Fainter beneath real nodes, whose lines they would compete with.
    GridLines grid{faded(scene.style.theme->wall, scene.hasRealNodes() ? 14 : 34)};
    const auto edge = [](double pixel) { return int(std::ceil(pixel - 0.5)); };
    for (int x = visible.left + 1; x < visible.right; ++x)
        grid.lines.emplace_back(edge(viewport.toPixel(QPoint(x, 0)).x()), bounds.top(), width,
                                bounds.height());
    for (int y = visible.top + 1; y < visible.bottom; ++y)
        grid.lines.emplace_back(bounds.left(), edge(viewport.toPixel(QPoint(0, y)).y()),
                                bounds.width(), width);
    return grid;
}

} // namespace pathscope
