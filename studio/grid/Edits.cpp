// SPDX-License-Identifier: MIT
#include "grid/Edits.h"

#include "grid/Scheduling.h"

namespace pathscope {

namespace {

/// Clears any wall that an edit left under a start or a goal.
void freeEnds(Problem& problem)
{
    const auto free = [&map = problem.map](std::optional<Point> end) {
        if (end && map.contains(*end) && isWall(map.tiles.at(*end)))
            map.tiles.set(*end, Tile::Floor);
    };
    free(problem.start);
    free(problem.goal);
    for (const Agent agent : problem.agents) {
        free(agent.start);
        free(agent.goal);
    }
}

Tile inverseOf(Tile tile)
{
    return isWall(tile) ? Tile::Floor : Tile::Wall;
}

/// Alters each scheduled change of `before` as its map has been altered into `problem`'s.
template <typename Alter>
void alterTimetable(Problem& problem, const Problem& before, Alter alter)
{
    if (before.timetable.isEmpty())
        return;
    const auto scheduled = scheduledChanges(before);
    std::vector<MapChange> changes(scheduled.begin(), scheduled.end());
    std::ranges::for_each(changes, alter);
    schedule(problem, std::move(changes));
}

template <typename T>
void copyLayer(const Layer<T>& from, Layer<T>& to, Point corner)
{
    const Area area =
        Area{corner.x, corner.y, corner.x + from.width(), corner.y + from.height()}.intersected(
            to.area());
    if (area.isEmpty() || (from.isUniform() && to.isUniform() && from.at({0, 0}) == to.at({0, 0})))
        return;
    for (int y = area.top; y < area.bottom; ++y)
        std::copy_n(&from.row(y - corner.y)[area.left - corner.x], area.width(),
                    &to.mutableRow(y)[area.left]);
}

double meanAround(const Layer<float>& heights, Point centre)
{
    double sum = 0;
    int count = 0;
    Area{centre.x - 2, centre.y - 2, centre.x + 3, centre.y + 3}
        .intersected(heights.area())
        .forEach([&](Point point) {
            if (!std::isnan(heights.at(point))) {
                sum += heights.at(point);
                ++count;
            }
        });
    return sum / count;
}

} // namespace

std::vector<Point> brushCells(Point centre, int size)
{
    std::vector<Point> cells;
    const double middle = (size - 1) / 2.0;
    const Point corner{centre.x - (size - 1) / 2, centre.y - (size - 1) / 2};
    Area{0, 0, size, size}.forEach([&](Point point) {
        if (std::hypot(point.x - middle, point.y - middle) <= size / 2.0)
            cells.push_back(corner + point);
    });
    return cells;
}

std::vector<Point> strokeCells(Point from, Point to, int size)
{
    // Each step adds only the rim that the brush did not cover before it.
    const std::vector<Point> brush = brushCells({0, 0}, size);
    const auto byRow = [](Point a, Point b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); };
    std::array<std::vector<Point>, 4> rims;
    for (int direction = 0; direction < 4; ++direction) {
        std::ranges::copy_if(brush, std::back_inserter(rims[direction]), [&](Point point) {
            return !std::ranges::binary_search(brush, point + sdk::offsetOf(direction), byRow);
        });
    }
    std::vector<Point> cells = brushCells(from, size);
    const std::vector<Point> line = cellsAlong(from, to);
    for (std::size_t index = 1; index < line.size(); ++index) {
        for (const Point point : rims[sdk::directionOf(line[index] - line[index - 1])])
            cells.push_back(line[index] + point);
    }
    return cells;
}

void paintTiles(Problem& problem, std::span<const Point> cells, Tile tile)
{
    for (const Point cell : cells) {
        if (problem.map.contains(cell))
            problem.map.tiles.set(cell, tile);
    }
    freeEnds(problem);
}

void fillArea(Problem& problem, Area area, Tile tile)
{
    area = area.intersected(problem.map.area());
    for (int y = area.top; y < area.bottom && !area.isEmpty(); ++y)
        std::fill_n(&problem.map.tiles.mutableRow(y)[area.left], area.width(), tile);
    freeEnds(problem);
}

void floodFill(Problem& problem, Point seed, Tile tile)
{
    Map& map = problem.map;
    if (!map.contains(seed) || map.tiles.at(seed) == tile)
        return;
    const Tile old = map.tiles.at(seed);
    for (std::vector<Point> seeds{seed}; !seeds.empty();) {
        const Point point = seeds.back();
        seeds.pop_back();
        const std::span<Tile> row = map.tiles.mutableRow(point.y);
        if (row[point.x] != old)
            continue;
        int left = point.x;
        while (left > 0 && row[left - 1] == old)
            --left;
        int right = left;
        for (; right < map.width() && row[right] == old; ++right)
            row[right] = tile;
        for (const int y : {point.y - 1, point.y + 1}) {
            if (y < 0 || y >= map.height())
                continue;
            const std::span<const Tile> next = map.tiles.row(y);
            for (int x = left; x < right; ++x) {
                if (next[x] == old && (x == left || next[x - 1] != old))
                    seeds.push_back({x, y});
            }
        }
    }
    freeEnds(problem);
}

void invertWalls(Problem& problem)
{
    const Problem before = problem;
    for (int y = 0; y < problem.map.height(); ++y) {
        for (Tile& tile : problem.map.tiles.mutableRow(y))
            tile = inverseOf(tile);
    }
    freeEnds(problem);
    alterTimetable(problem, before,
                   [](MapChange& change) { change.tile = inverseOf(change.tile); });
}

void reframe(Problem& problem, Area area)
{
    const Problem before = problem;
    const Point shift{-area.left, -area.top};
    Map map(area.width(), area.height());
    if (problem.map.terrain) {
        Terrain& terrain = map.terrain.emplace(map.width(), map.height(), *problem.map.terrain);
        if (Georeference& place = terrain.georeference; place.transform) {
            const Extent origin = place.coordinatesOf(area.left, area.top);
            (*place.transform)[0] = origin.x;
            (*place.transform)[3] = origin.y;
        }
        for (Observer& observer : terrain.observers)
            observer.cell = observer.cell + shift;
        std::erase_if(terrain.observers,
                      [&](const Observer& observer) { return !map.contains(observer.cell); });
    }
    forEachLayer([shift](const auto& from, auto& to) { copyLayer(from, to, shift); }, problem.map,
                 map);
    problem.map = map;
    for (std::optional<Point>* end : {&problem.start, &problem.goal}) {
        if (*end)
            *end = Point{std::clamp((*end)->x + shift.x, 0, map.width() - 1),
                         std::clamp((*end)->y + shift.y, 0, map.height() - 1)};
    }
    // One that is left off the map is kept, and a search says so.
    for (Agent& agent : problem.agents)
        agent = {agent.start + shift, agent.goal + shift};
    freeEnds(problem);
    alterTimetable(problem, before,
                   [shift](MapChange& change) { change.cell = change.cell + shift; });
}

void stamp(Problem& problem, const Map& piece, Point corner)
{
    if (piece.terrain && problem.map.terrain)
        forEachLayer([corner](const auto& from, auto& to) { copyLayer(from, to, corner); }, piece,
                     problem.map);
    else
        copyLayer(piece.tiles, problem.map.tiles, corner);
    freeEnds(problem);
}

void sculpt(Terrain& terrain, Sculpting how, Point centre, int size, double amount)
{
    const Layer<float> before = terrain.heights;
    for (const Point point : brushCells(centre, size)) {
        if (!before.area().contains(point) || std::isnan(before.at(point)))
            continue;
        const double fade = std::pow(
            1 - std::min(std::pow(2 * distanceBetween(point, centre) / (size + 1), 2), 1.0), 2);
        const double height = before.at(point);
        double target = amount;
        if (how == Sculpting::Raise || how == Sculpting::Lower)
            target = height + (how == Sculpting::Raise ? amount : -amount);
        else if (how == Sculpting::Smooth)
            target = meanAround(before, point);
        terrain.heights.set(point, float(std::lerp(height, target, fade)));
    }
}

} // namespace pathscope
