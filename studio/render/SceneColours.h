// The colours that a search takes in one scene, for its cells, lines, tree and legend.
#pragma once

#include "render/Ground.h"

namespace pathscope {

/// Deeper on a heavier tile. It keeps its cover.
inline QRgb weighted(QRgb tint, const Theme& theme, Tile tile)
{
    static const auto depths = [] {
        std::array<std::uint8_t, 256> all{};
        for (std::size_t code = 0; code < all.size(); ++code)
            all[code] = std::uint8_t(heavinessOf(Tile(code)) * 3 / 8);
        return all;
    }();
    return withCover(mixed(tint, inkOn(theme.floor, theme), depths[std::size_t(tile)]),
                     qAlpha(tint));
}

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

} // namespace pathscope
