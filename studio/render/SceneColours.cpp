#include "render/SceneColours.h"

#include "render/Looks.h"
#include "render/TerrainColours.h"

namespace pathscope {

QRgb colourOfPath(const Scene& scene)
{
    const Theme& theme = *scene.style.theme;
    return std::array{theme.path, theme.solved, theme.refused}[std::size_t(scene.moment->pathKind)];
}

QRgb colourOfLook(const Scene& scene, Look look)
{
    const Theme& theme = *scene.style.theme;
    // A search from the goal covers most of a robot's map throughout, and fog deepens it.
    if (look == Look::ClosedBackward && scene.walk())
        return mixed(theme.floor, theme.closedBackward, 140);
    // The greys of a heat map take in that of the frontier.
    if (isOpen(look) && theme.isGrey() && scene.style.heatMap != HeatMap::None)
        return greyOf(look == Look::Open ? 0x40 : 0x18);
    const bool hasLine = scene.moment->path.size() > 1;
    const QRgb onPath = mixed(theme.floor, colourOfPath(scene), hasLine ? 90 : 150);
    // A Fornax solution that marks no path shows its verdict on the visited cells.
    const bool showsVerdict = look == Look::Closed && !hasLine
                              && scene.moment->pathKind != Moment::PathKind::Partial
                              && scene.moment->isFornax && !scene.moment->state.hasCellsOnPath();
    return look == Look::OnPath || showsVerdict ? onPath
                                                : colourOfLook(theme, look, Surface::Plain);
}

QRgb colourOfCell(const Scene& scene, Look look, Tile tile)
{
    const Theme& theme = *scene.style.theme;
    return scene.problem.map.terrain && look != Look::OnPath
               ? TerrainColours(theme, scene.problem.map).of(look)
               : weighted(colourOfLook(scene, look), theme, tile);
}

QRgb coreOfBestPath(const Theme& theme)
{
    return mixed(theme.floor, theme.solved, 50);
}

QRgb colourOfDifference(const Scene& scene, bool inFirst, bool inOther)
{
    const Theme& theme = *scene.style.theme;
    if (inFirst && inOther)
        return mixed(theme.floor, theme.wall, 45);
    return theme.isGrey() ? greyOf(inFirst ? 0x98 : 0xC0)
                          : seriesColour(scene.placesOnShow[inFirst ? 0 : 1]).rgb();
}

QRgb colourOfComparedPath(const Scene& scene, bool isFirst)
{
    if (scene.style.theme->isGrey())
        return greyOf(isFirst ? 0 : 0x48);
    return mixed(colourOfDifference(scene, isFirst, !isFirst), scene.style.theme->text, 110);
}

} // namespace pathscope
