#include "render/Walls.h"

namespace pathscope {

unsigned heavinessOf(Tile tile)
{
    const double share = std::log(std::max(weightOf(tile), 1)) / std::log(int(Tile::Heaviest));
    return unsigned(256 * std::sqrt(share));
}

QRgb colourOfTile(const Theme& theme, Tile tile)
{
    if (isWall(tile))
        return theme.wall;
    if (tile == Tile::Water)
        return theme.water;
    return mixed(theme.floor, theme.heavy, heavinessOf(tile));
}

void paintMazeGround(QImage& image, QRect rect, const Scene& scene, const Sampling& sampling)
{
    const Theme& theme = *scene.style.theme;
    const Layer<Tile>& tiles = scene.problem.map.tiles;
    std::array<QRgb, std::size_t(Tile::Tree) + 1> floors{};
    for (std::size_t code = 0; code < floors.size(); ++code)
        floors[code] = isWall(Tile(code)) ? theme.floor : colourOfTile(theme, Tile(code));
    floors[std::size_t(Tile::Water)] = withCover(theme.water, 120);

    paintWallsAndFloor(image, rect, scene, sampling, [&](CellSpan rows) {
        return [&floors, firstRow = tiles.row(rows.first)](CellSpan columns) {
            return floors[std::size_t(std::min(firstRow[columns.first], Tile::Tree))];
        };
    });
}

} // namespace pathscope
