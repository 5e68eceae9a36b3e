// SPDX-License-Identifier: MIT
// Mazes whose rooms are the cells with two even coordinates, and whose doors lie between them.
#include "grid/generators/Builders.h"

#include <numeric>

namespace pathscope::builders {

namespace {

class Lattice
{
public:
    explicit Lattice(Map& map)
        : m_map(map)
        , m_rooms((map.width() + 1) / 2, (map.height() + 1) / 2)
        , m_isCarved(m_rooms.cellCount())
    {
        m_map.tiles = {map.width(), map.height(), Tile::Wall};
    }

    const Geometry& rooms() const { return m_rooms; }
    Area area() const { return {0, 0, m_rooms.width(), m_rooms.height()}; }
    bool isCarved(Point room) const { return m_isCarved[m_rooms.cellAt(room)]; }

    void carve(Point room)
    {
        m_isCarved[m_rooms.cellAt(room)] = true;
        m_map.tiles.set(room + room, Tile::Floor);
    }

    /// Opens two neighbouring rooms and the door between them.
    void join(Point a, Point b)
    {
        carve(a);
        carve(b);
        m_map.tiles.set(a + b, Tile::Floor);
    }

    /// The room's neighbours, in random order.
    std::vector<Point>& neighbours(Point room, Random& random)
    {
        m_neighbours.clear();
        for (int direction = 0; direction < 4; ++direction) {
            if (m_rooms.contains(room + sdk::offsetOf(direction)))
                m_neighbours.push_back(room + sdk::offsetOf(direction));
        }
        random.shuffle(m_neighbours);
        return m_neighbours;
    }

    std::vector<std::pair<Point, Point>> doors() const
    {
        std::vector<std::pair<Point, Point>> pairs;
        area().forEach([&](Point room) {
            for (const Point next : {room + Point{1, 0}, room + Point{0, 1}}) {
                if (m_rooms.contains(next))
                    pairs.emplace_back(room, next);
            }
        });
        return pairs;
    }

    void addLoops(double share, Random& random)
    {
        if (share <= 0)
            return;
        for (const auto& [a, b] : doors()) {
            if (random.chance(share))
                join(a, b);
        }
    }

private:
    Map& m_map;
    Geometry m_rooms;
    std::vector<bool> m_isCarved;
    std::vector<Point> m_neighbours;
};

/// Grows a tree from the room that `pick` chooses among those that may still have a new neighbour.
void growTree(Problem& problem, const GeneratorOptions& options, Random& random, auto pick)
{
    Lattice lattice(problem.map);
    std::vector<Point> active{random.within(lattice.rooms().width(), lattice.rooms().height())};
    lattice.carve(active.front());
    while (!active.empty()) {
        std::swap(active[pick(active.size())], active.back());
        const Point room = active.back();
        const std::vector<Point>& neighbours = lattice.neighbours(room, random);
        const auto next =
            std::ranges::find_if(neighbours, [&](Point other) { return !lattice.isCarved(other); });
        if (next == neighbours.end()) {
            active.pop_back();
        } else {
            lattice.join(room, *next);
            active.push_back(*next);
        }
    }
    lattice.addLoops(options.loops, random);
}

} // namespace

void backtracker(Problem& problem, const GeneratorOptions& options, Random& random)
{
    growTree(problem, options, random, [](std::size_t count) { return count - 1; });
}

void prim(Problem& problem, const GeneratorOptions& options, Random& random)
{
    growTree(problem, options, random, [&](std::size_t count) { return random.below(count); });
}

void kruskal(Problem& problem, const GeneratorOptions& options, Random& random)
{
    Lattice lattice(problem.map);
    std::vector<Cell> leaders(lattice.rooms().cellCount());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](Point room) {
        Cell cell = lattice.rooms().cellAt(room);
        while (leaders[cell] != cell)
            cell = leaders[cell] = leaders[leaders[cell]];
        return cell;
    };
    auto doors = lattice.doors();
    random.shuffle(doors);
    for (std::size_t index = 0; index < doors.size(); ++index) {
        // The doors come in no order, so the processor cannot foresee their rooms.
        const Point coming = doors[std::min(index + 16, doors.size() - 1)].first;
        __builtin_prefetch(&leaders[lattice.rooms().cellAt(coming)]);
        const auto [a, b] = doors[index];
        const Cell first = leaderOf(a);
        const Cell second = leaderOf(b);
        if (first != second) {
            leaders[std::max(first, second)] = std::min(first, second);
            lattice.join(a, b);
        }
    }
    lattice.addLoops(options.loops, random);
}

void wilson(Problem& problem, const GeneratorOptions& options, Random& random)
{
    Lattice lattice(problem.map);
    const Geometry& rooms = lattice.rooms();
    // Remembering only the last exit from each room erases the walk's loops.
    std::vector<std::uint8_t> exits(rooms.cellCount());
    const auto after = [&](Point room) { return room + sdk::offsetOf(exits[rooms.cellAt(room)]); };
    lattice.carve({rooms.width() / 2, rooms.height() / 2});
    lattice.area().forEach([&](Point first) {
        for (Point room = first; !lattice.isCarved(room);) {
            exits[rooms.cellAt(room)] = std::uint8_t(random.below(4));
            if (rooms.contains(after(room)))
                room = after(room);
        }
        bool isJoined = lattice.isCarved(first);
        for (Point room = first; !isJoined; room = after(room)) {
            isJoined = lattice.isCarved(after(room));
            lattice.join(room, after(room));
        }
    });
    lattice.addLoops(options.loops, random);
}

void division(Problem& problem, const GeneratorOptions& options, Random& random)
{
    Lattice lattice(problem.map);
    for (std::vector<Area> chambers{lattice.area()}; !chambers.empty();) {
        Area first = chambers.back();
        Area second = first;
        chambers.pop_back();
        if (first.width() == 1 && first.height() == 1)
            continue;
        if (first.width() > first.height()
            || (first.width() == first.height() && random.chance(0.5))) {
            const int x = first.left + 1 + random.below(first.width() - 1);
            const int y = first.top + random.below(first.height());
            lattice.join({x - 1, y}, {x, y});
            first.right = second.left = x;
        } else {
            const int x = first.left + random.below(first.width());
            const int y = first.top + 1 + random.below(first.height() - 1);
            lattice.join({x, y - 1}, {x, y});
            first.bottom = second.top = y;
        }
        chambers.insert(chambers.end(), {first, second});
    }
    lattice.addLoops(options.loops, random);
}

void simple(Problem& problem, const GeneratorOptions&, Random& random)
{
    Lattice lattice(problem.map);
    lattice.area().forEach([&](Point room) {
        const std::vector<Point>& neighbours = lattice.neighbours(room, random);
        lattice.join(room, neighbours[0]);
        lattice.join(room, neighbours[1]);
    });
}

} // namespace pathscope::builders
