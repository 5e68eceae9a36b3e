#pragma once

#include "render/Ground.h"

namespace pathscope {

/// The colour of a look in the cells of a maze, and in a tree.
QRgb colourOfLook(const Scene& scene, Look look);
/// The same in a cell of the scene's map: deeper where it is heavy, and as a terrain's usual
/// ground takes it.
QRgb colourOfCell(const Scene& scene, Look look, Tile tile = Tile::Floor);
QRgb colourOfPath(const Scene& scene);
/// The best solution so far is a hollow line: this colour, within that of a solution.
QRgb coreOfBestPath(const Theme& theme);
/// For the cells that only the scene's first run has expanded, only the other, or both.
QRgb colourOfDifference(const Scene& scene, bool inFirst, bool inOther);
QRgb colourOfComparedPath(const Scene& scene, bool isFirst);

/// Tints the ground in `rect`, which lies on the map, with the state of each cell. Where cells
/// share a pixel, the frontier wins over closed cells, so that thin lines stay visible.
void paintSearchTint(QImage& image, const QImage& ground, QRect rect, const Scene& scene,
                     const Sampling& sampling);

} // namespace pathscope
