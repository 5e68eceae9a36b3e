#pragma once

#include "render/Ground.h"

namespace pathscope {

/// Paints crisp cells. A pixel of several cells shows their share of walls, so thin ones survive.
/// `floorsOf(rows)(columns)` gives the colour of the floor in those cells, with its cover.
template <typename FloorsOf>
void paintWallsAndFloor(QImage& image, QRect rect, const Scene& scene, const Sampling& sampling,
                        FloorsOf floorsOf)
{
    constexpr unsigned wallCover = 48;
    const Theme& theme = *scene.style.theme;
    const Layer<Tile>& tiles = scene.problem.map.tiles;
    const int left = sampling.columns[rect.left()].first;
    const int width = sampling.columns[rect.right()].end - left;
    std::vector<std::uint16_t> walls(width);
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        QRgb* const pixels = pixelsOf(image, y);
        const CellSpan rows = sampling.rows[y];
        if (y > rect.top() && rows == sampling.rows[y - 1]) {
            std::copy_n(pixelsOf(image, y - 1) + rect.left(), rect.width(), pixels + rect.left());
            continue;
        }
        std::ranges::fill(walls, 0);
        for (int row = rows.first; row < rows.end; ++row) {
            const Tile* const cells = &tiles.row(row)[left];
            for (int x = 0; x < width; ++x)
                walls[x] += std::uint16_t(isWall(cells[x]));
        }
        auto floorOf = floorsOf(rows);
        for (int x = rect.left(); x <= rect.right(); ++x) {
            const CellSpan columns = sampling.columns[x];
            unsigned count = 0;
            for (int column = columns.first; column < columns.end; ++column)
                count += walls[column - left];
            const QRgb floor = floorOf(columns);
            const auto share =
                unsigned(float(256 * count)
                         / float((columns.end - columns.first) * (rows.end - rows.first)));
            pixels[x] = withCover(mixed(floor, theme.wall, share),
                                  (qAlpha(floor) * (256 - share) + wallCover * share) >> 8);
        }
    }
}

} // namespace pathscope
