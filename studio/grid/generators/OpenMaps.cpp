// SPDX-License-Identifier: MIT
// Maps that are not built on a lattice of rooms.
#include "grid/Edits.h"
#include "grid/generators/Builders.h"

namespace pathscope::builders {

namespace {

bool isOpenCell(const Map& map, Point cell)
{
    return map.contains(cell) && !isWall(map.tiles.at(cell));
}

} // namespace

void scatter(Problem& problem, const GeneratorOptions& options, Random& random)
{
    for (int y = 0; y < options.height; ++y) {
        for (Tile& tile : problem.map.tiles.mutableRow(y))
            tile = random.chance(options.density) ? Tile::Wall : Tile::Floor;
    }
}

void swirl(Problem& problem, const GeneratorOptions& options, Random&)
{
    Map& map = problem.map = Map(options.width, options.height, Tile::Wall);
    Point head{0, 0};
    map.tiles.set(head, Tile::Floor);
    for (int direction = PATHSCOPE_EAST, length = 2; length >= 2; direction = (direction + 1) % 4) {
        const Point step = sdk::offsetOf(direction);
        for (length = 0; map.contains(head + step) && !isOpenCell(map, head + step + step);
             ++length) {
            head = head + step;
            map.tiles.set(head, Tile::Floor);
        }
    }
    problem.start = Point{0, 0};
    problem.goal = head;
}

void imperfect(Problem& problem, const GeneratorOptions& options, Random& random)
{
    Map& map = problem.map;
    std::vector<Point> posts;
    map.area().forEach([&](Point point) {
        if (point.x % 2 == 0 && point.y % 2 == 0)
            posts.push_back(point);
    });
    random.shuffle(posts);
    for (const Point post : std::span(posts).first(std::max<std::size_t>(1, posts.size() / 3))) {
        if (!isOpenCell(map, post) || post.x == 0 || post.y == 0 || post.x == options.width - 1
            || post.y == options.height - 1)
            continue;
        map.tiles.set(post, Tile::Wall);
        for (int direction = 0; direction < 4; ++direction) {
            const Point step = sdk::offsetOf(direction);
            int length = 0;
            for (Point cell = post + step; isOpenCell(map, cell); cell = cell + step, ++length)
                map.tiles.set(cell, Tile::Wall);
            // An odd distance, where no later cross can end and close it.
            const int opening = 1 + 2 * random.below((length + 1) / 2);
            if (length > 0)
                map.tiles.set(post + Point{step.x * opening, step.y * opening}, Tile::Floor);
        }
    }
}

void checkerboard(Problem& problem, const GeneratorOptions&, Random&)
{
    // Every other row stays open, or no straight move would be left.
    problem.map.area().forEach([&](Point point) {
        if (point.y % 2 == 1 && (point.x + point.y / 2) % 2 == 1)
            problem.map.tiles.set(point, Tile::Wall);
    });
}

void caves(Problem& problem, const GeneratorOptions& options, Random& random)
{
    GeneratorOptions noise = options;
    noise.density = 0.45;
    scatter(problem, noise, random);
    std::vector<int> columns(options.width + 2);
    for (int round = 0; round < 5; ++round) {
        const Layer<Tile> before = problem.map.tiles;
        for (int y = 0; y < options.height; ++y) {
            std::ranges::fill(columns, 0);
            for (int row = std::max(y - 1, 0); row <= std::min(y + 1, options.height - 1); ++row) {
                for (int x = 0; x < options.width; ++x)
                    columns[x + 1] += int(before.row(row)[x] == Tile::Floor);
            }
            const std::span<Tile> cells = problem.map.tiles.mutableRow(y);
            for (int x = 0; x < options.width; ++x)
                cells[x] =
                    columns[x] + columns[x + 1] + columns[x + 2] >= 5 ? Tile::Floor : Tile::Wall;
        }
    }
}

void rooms(Problem& problem, const GeneratorOptions& options, Random& random)
{
    problem.map = Map(options.width, options.height, Tile::Wall);
    // Divides an area until it is small, digs a room in it, and returns a cell of one of its rooms.
    const auto dig = [&](const auto& self, Area area) -> Point {
        const bool isWide = area.width() > area.height();
        const int length = isWide ? area.width() : area.height();
        if (length < 14) {
            const Point near = random.within(area.width() / 4 + 1, area.height() / 4 + 1);
            const Point far = random.within(area.width() / 4 + 1, area.height() / 4 + 1);
            const Area room{area.left + near.x, area.top + near.y, area.right - 1 - far.x,
                            area.bottom - 1 - far.y};
            fillArea(problem, room, Tile::Floor);
            return {(room.left + room.right - 1) / 2, (room.top + room.bottom - 1) / 2};
        }
        Area other = area;
        const int cut = length * 2 / 5 + random.below(length / 5 + 1);
        if (isWide)
            area.right = other.left = area.left + cut;
        else
            area.bottom = other.top = area.top + cut;
        const Point a = self(self, area);
        const Point b = self(self, other);
        fillArea(problem, Area::spanning(a, {b.x, a.y}), Tile::Floor);
        fillArea(problem, Area::spanning({b.x, a.y}, b), Tile::Floor);
        return random.chance(0.5) ? a : b;
    };
    dig(dig, problem.map.area());
}

} // namespace pathscope::builders
