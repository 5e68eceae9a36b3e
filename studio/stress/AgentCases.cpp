#include "stress/AgentCases.h"

#include "analysis/JointSearch.h"
#include "grid/Agents.h"
#include "grid/Regions.h"
#include "grid/Routing.h"
#include "stress/Lots.h"

namespace pathscope {

namespace {

using Cells = std::vector<Point>;

/// The least map that has just these cells open.
Map mapOfCells(const Cells& cells)
{
    Map map(std::ranges::max(cells, {}, &Point::x).x + 1,
            std::ranges::max(cells, {}, &Point::y).y + 1);
    map.area().forEach([&](Point cell) {
        if (std::ranges::count(cells, cell) == 0)
            map.tiles.set(cell, Tile::Wall);
    });
    return map;
}

void addCell(Cells& cells, Point cell)
{
    if (std::ranges::count(cells, cell) == 0)
        cells.push_back(cell);
}

/// Agents can pass only by a niche, and some corridors have none.
Cells corridorCells(Random& random)
{
    const int length = 3 + random.below(5);
    Cells cells = cellsAlong({0, 0}, {length - 1, 0});
    for (int niches = oneOf(std::array{0, 1, 1, 1, 2, 2, 3}, random); niches > 0; --niches)
        addCell(cells, {random.below(length), 1});
    return cells;
}

/// Clockwise.
Cells ringCells(Random& random)
{
    const int right = 1 + random.below(2);
    const int bottom = 1 + random.below(3);
    const std::array<Point, 5> corners{{{0, 0}, {right, 0}, {right, bottom}, {0, bottom}, {0, 0}}};
    Cells cells;
    for (std::size_t side = 0; side < 4; ++side) {
        for (const Point cell : cellsAlong(corners[side], corners[side + 1]))
            addCell(cells, cell);
    }
    return cells;
}

Cells ringWithTailCells(Random& random)
{
    Cells cells = ringCells(random);
    const Point joint = std::ranges::max(cells, {}, &Point::x);
    for (int step = 1 + random.below(2); step > 0; --step)
        cells.push_back(joint + Point{step, 0});
    return cells;
}

/// Passages that branch and end, and seldom meet again.
Cells burrowCells(Random& random)
{
    constexpr Area room{0, 0, 5, 5};
    Cells cells{random.within(room.right, room.bottom)};
    const int wanted = 5 + random.below(8);
    for (int attempt = 0; attempt < 200 && std::ssize(cells) < wanted; ++attempt) {
        const Point from = oneOf(cells, random);
        const Point cell = from + sdk::offsetOf(random.below(4));
        const auto isBeside = [&](Point other) { return distanceBetween(cell, other) == 1; };
        if (room.contains(cell)
            && (std::ranges::count_if(cells, isBeside) == 1 || random.chance(0.1)))
            addCell(cells, cell);
    }
    return cells;
}

/// Its pillars may cut it in two.
Cells roomCells(Random& random)
{
    const double pillars = oneOf(std::array{0.0, 0.15, 0.3}, random);
    Cells cells{{0, 0}};
    Area{0, 0, 2 + random.below(3), 2 + random.below(3)}.forEach([&](Point cell) {
        if (!random.chance(pillars))
            addCell(cells, cell);
    });
    return cells;
}

Cells doorwayCells(Random& random)
{
    const int height = 2 + random.below(2);
    const int door = random.below(height);
    Cells cells;
    Area{0, 0, 4 + random.below(2), height}.forEach([&](Point cell) {
        if (cell.x != 2 || cell.y == door)
            cells.push_back(cell);
    });
    return cells;
}

/// One that goes anywhere, stays where it is, or is a nuisance to one that is there already.
Agent nextAgent(const Problem& problem, const Cells& cells, Random& random)
{
    const Agent anywhere{oneOf(cells, random), oneOf(cells, random)};
    if (problem.agents.empty())
        return anywhere;
    const Agent other = oneOf(problem.agents, random);
    const SearchGrid grid(problem.map, {});
    const Cells way = Router(grid).cheapestPath(other.start, other.goal);
    const Point inTheWay = oneOf(way.empty() ? cells : way, random);
    return oneOf(std::array{anywhere, anywhere, anywhere, Agent{anywhere.start, anywhere.start},
                            Agent{other.goal, other.start}, Agent{anywhere.start, inTheWay},
                            Agent{inTheWay, inTheWay}, Agent{other.goal, anywhere.goal}},
                 random);
}

/// Does nothing if its start or goal is taken, or the problem would no longer be tiny.
void tryToAdd(Problem& problem, Agent agent)
{
    problem.agents.push_back(agent);
    if (!isTiny(problem) || !problem.checkEnds())
        problem.agents.pop_back();
}

/// All go the same way round. Where they fill the ring, none can move unless all do.
Problem rotation(Random& random)
{
    const Cells ring = ringCells(random);
    const std::size_t shift = 1 + random.below(ring.size() - 1);
    Problem problem{mapOfCells(ring)};
    for (std::size_t place = 0; place < ring.size(); ++place)
        tryToAdd(problem, {ring[place], ring[(place + shift) % ring.size()]});
    return problem;
}

} // namespace

Problem tinyCrowd(int mostAgents, Random& random)
{
    if (mostAgents >= 4 && random.chance(0.04))
        return rotation(random);
    Cells cells = oneOf(std::array{corridorCells, ringCells, ringWithTailCells, burrowCells,
                                   roomCells, doorwayCells},
                        random)(random);
    if (random.chance(0.5)) {
        for (Point& cell : cells)
            std::swap(cell.x, cell.y);
    }
    Problem problem{mapOfCells(cells)};
    const int wanted =
        std::min(oneOf(std::array{1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 5}, random), mostAgents);
    for (int attempt = 0; attempt < 20 && std::ssize(problem.agents) < wanted; ++attempt)
        tryToAdd(problem, nextAgent(problem, cells, random));
    random.shuffle(problem.agents);
    return problem;
}

std::optional<Problem> largerCrowd(const Map& map, Random& random)
{
    const std::optional<Region> region = largestRegion(SearchGrid(map, {}));
    const std::size_t share = oneOf(std::array{3, 8, 20, 20}, random);
    if (!region)
        return std::nullopt;
    const int count = 2 + random.below(region->size / share);
    const auto agents = scatterAgents(map, count, random.below(1U << 31));
    return agents ? std::optional(withAgents(map, *agents)) : std::nullopt;
}

} // namespace pathscope
