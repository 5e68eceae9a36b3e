#include "render/Walls.h"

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
    std::array<QRgb, std::size_t(Tile::Tree) + 1> floors{};
    for (std::size_t code = 0; code < floors.size(); ++code) {
        const bool isPlain =
            isWall(Tile(code)) || Tile(code) == Tile::Floor || Tile(code) == Tile::Swamp;
        floors[code] = isPlain ? theme.floor : withCover(colourOfTile(theme, Tile(code)), 120);
    }

    paintWallsAndFloor(image, rect, scene, sampling, [&](CellSpan rows) {
        return [&floors, firstRow = tiles.row(rows.first)](CellSpan columns) {
            return floors[std::size_t(std::min(firstRow[columns.first], Tile::Tree))];
        };
    });
}

} // namespace pathscope
