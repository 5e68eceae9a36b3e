#include "io/pictures/WallMaps.h"

#include "io/pictures/Lattice.h"

namespace pathscope {

namespace {

/// The middle of each gap in the wall round the map, from the top left.
std::vector<Point> openingsOf(const Map& map)
{
    std::vector<Point> border;
    Point place;
    for (const auto& [step, count] : {std::pair{Point{1, 0}, map.width()},
                                      {{0, 1}, map.height()},
                                      {{-1, 0}, map.width()},
                                      {{0, -1}, map.height()}}) {
        for (int index = 1; index < count; ++index)
            border.push_back(std::exchange(place, place + step));
    }
    const auto isBlocked = [&](Point cell) { return isWall(map.tiles.at(cell)); };
    if (std::ranges::count_if(border, isBlocked) < 0.75 * double(border.size()))
        return {};
    std::ranges::rotate(border, std::ranges::find_if(border, isBlocked));
    std::vector<Point> openings;
    for (auto gap = std::ranges::find_if_not(border, isBlocked); gap != border.end();) {
        const auto wall = std::find_if(gap, border.end(), isBlocked);
        openings.push_back(gap[(wall - gap) / 2]);
        gap = std::find_if_not(wall, border.end(), isBlocked);
    }
    std::ranges::sort(openings, {}, [](Point cell) { return cell.x + cell.y; });
    return openings;
}

void findEnds(Opened& opened, const Ink& ink, const Lattice& lattice)
{
    Problem& problem = opened.problem;
    if (ink.greenMark && ink.redMark) {
        const Point green = lattice.cellAt(*ink.greenMark);
        const Point red = lattice.cellAt(*ink.redMark);
        if (!isWall(problem.map.tiles.at(green)) && !isWall(problem.map.tiles.at(red))) {
            std::tie(problem.start, problem.goal) = std::pair(green, red);
            opened.notices.push_back(
                Text::tr("the green mark was taken for the start, and the red one for the goal"));
            return;
        }
    }
    if (const std::vector<Point> openings = openingsOf(problem.map); openings.size() == 2) {
        std::tie(problem.start, problem.goal) = std::pair(openings[0], openings[1]);
        opened.notices.push_back(
            Text::tr("the two openings in the outer wall were taken for the start and the goal"));
    }
}

} // namespace

Opened mazeOfInk(const Ink& ink, std::optional<double> pixelsPerCell)
{
    const auto found = pixelsPerCell ? std::nullopt : Lattice::find(ink);
    const Lattice lattice =
        found.value_or(Lattice::ofSquares(ink.area(), pixelsPerCell.value_or(1)));
    Opened opened{{{Map(int(lattice.columns.size()), int(lattice.rows.size()))}}};
    Map& map = opened.problem.map;
    const bool isCellToPixel = map.area() == ink.area();
    map.area().forEach([&](Point cell) {
        if (isCellToPixel ? ink.isAt(cell.x, cell.y) : lattice.inkIn(ink, cell) >= 0.45)
            map.tiles.set(cell, Tile::Wall);
    });
    if (found)
        opened.notices.push_back(Text::tr("inside its margin, it has a lattice of {0} x {1} cells",
                                          map.width(), map.height()));
    else if (!pixelsPerCell)
        opened.notices.push_back(Text::tr("it has no regular lattice, so each pixel is a cell"));
    findEnds(opened, ink, lattice);
    return opened;
}

} // namespace pathscope
