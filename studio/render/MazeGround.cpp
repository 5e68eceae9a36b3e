#include "render/Ground.h"

namespace pathscope {

QRgb colourOfTile(const Theme& theme, Tile tile)
{
    if (isWall(tile))
        return theme.wall;
    if (tile == Tile::Water)
        return theme.water;
    const double share = std::log(weightOf(tile)) / std::log(int(Tile::Heaviest));
    return mixed(theme.floor, theme.heavy, unsigned(256 * std::sqrt(share)));
}

void paintMazeGround(QImage& image, QRect rect, const Scene& scene, const Sampling& sampling)
{
    const Theme& theme = *scene.style.theme;
    const Layer<Tile>& tiles = scene.problem.map.tiles;
    constexpr unsigned wallCover = 48;
    std::array<QRgb, std::size_t(Tile::Tree) + 1> floors{};
    for (std::size_t code = 0; code < floors.size(); ++code) {
        const bool isPlain =
            isWall(Tile(code)) || Tile(code) == Tile::Floor || Tile(code) == Tile::Swamp;
        floors[code] = isPlain ? theme.floor : withCover(colourOfTile(theme, Tile(code)), 120);
    }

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
        const std::span<const Tile> firstRow = tiles.row(rows.first);
        for (int x = rect.left(); x <= rect.right(); ++x) {
            const CellSpan columns = sampling.columns[x];
            unsigned count = 0;
            for (int column = columns.first; column < columns.end; ++column)
                count += walls[column - left];
            const QRgb floor = floors[std::size_t(std::min(firstRow[columns.first], Tile::Tree))];
            const auto share =
                unsigned(float(256 * count)
                         / float((columns.end - columns.first) * (rows.end - rows.first)));
            pixels[x] = withCover(mixed(floor, theme.wall, share),
                                  (qAlpha(floor) * (256 - share) + wallCover * share) >> 8);
        }
    }
}

} // namespace pathscope
