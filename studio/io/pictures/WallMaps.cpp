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

Opened mazeOn(const Ink& ink, const std::optional<Lattice>& found,
              std::optional<double> pixelsPerCell)
{
    const Lattice lattice =
        found.value_or(Lattice::ofSquares(ink.area(), pixelsPerCell.value_or(1)));
    Opened opened{{{Map(int(lattice.columns.size()), int(lattice.rows.size()))}}};
    Map& map = opened.problem.map;
    const bool isCellToPixel = map.area() == ink.area();
    map.area().forEach([&](Point cell) {
        if (isCellToPixel ? ink.isAt(cell.x, cell.y) : lattice.inkIn(ink, cell) >= 0.45)
            map.tiles.set(cell, Tile::Wall);
    });
    if (!found && !isCellToPixel) {
        for (const Point cell : lattice.cellsUnderThinLines(ink))
            map.tiles.set(cell, Tile::Wall);
    }
    if (found)
        opened.notices.push_back(Text::tr("inside its margin, it has a lattice of {0} x {1} cells",
                                          map.width(), map.height()));
    else if (!pixelsPerCell)
        opened.notices.push_back(Text::tr("it has no regular lattice, so each pixel is a cell"));
    findEnds(opened, ink, lattice);
    return opened;
}

} // namespace

Opened mazeOfInk(const Ink& ink, std::optional<double> pixelsPerCell)
{
    if (pixelsPerCell)
        return mazeOn(ink, std::nullopt, pixelsPerCell);
    if (ink.isAt(0, 0)) {
        const Ink light = ink.inverted();
        if (const auto lines = Lattice::find(light); lines && lines->columns.front().isThin) {
            Opened opened = mazeOn(light, lines, pixelsPerCell);
            opened.notices.insert(
                opened.notices.begin(),
                Text::tr("the lines are light on dark, so those are the walls instead"));
            return opened;
        }
    }
    return mazeOn(ink, Lattice::find(ink), pixelsPerCell);
}

} // namespace pathscope
