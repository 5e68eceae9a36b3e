#include "support/Properties.h"

#include <queue>

namespace pathscope::testing {

namespace {

void addExtremeCosts(Map& map, Random& random)
{
    std::vector<double> magnitudes(1 + random.below(4));
    for (double& magnitude : magnitudes)
        magnitude = std::pow(10.0, random.below(29) - 9);
    Terrain& terrain =
        map.terrain.emplace(map.width(), map.height(), TerrainSettings{.hasCostRaster = true});
    // Patches make regions that can be crossed cheaply, and others that must be paid for.
    const double change = random.chance(0.5) ? 1 : 0.03;
    double magnitude = magnitudes.front();
    map.area().forEach([&](Point cell) {
        if (random.chance(change))
            magnitude = magnitudes[random.below(magnitudes.size())];
        terrain.costs.set(cell, float(magnitude * (1 + random.below(91) / 10.0)));
    });
}

/// Any traveller and pace, among ways that not all may use and scraps of tunnel.
void addTravelRules(Terrain& terrain, Random& random)
{
    terrain.profile.traveller = Traveller(random.below(3));
    terrain.profile.climbsOnRoads = random.chance(0.7);
    terrain.profile.pace = random.chance(0.3) ? Pace::Tobler : Pace::Steady;
    const double share = random.chance(0.5) ? 0.3 : 0;
    Area{0, 0, terrain.ways.width(), terrain.ways.height()}.forEach([&](Point cell) {
        if (terrain.roads.at(cell) == Road::None || !random.chance(share))
            return;
        Way way{.exits = std::uint8_t(random.below(256))};
        for (const Traveller traveller : travellers)
            (random.chance(0.5) ? way.tunnel : way.surface).set(traveller, Road(random.below(4)));
        terrain.ways.set(cell, way);
        terrain.depths.set(cell, way.isDescribed() ? float(random.below(20)) : 0);
    });
}

} // namespace

Problem randomProblem(Random& random, Ground ground, int longestSide)
{
    Problem problem{Map(1 + random.below(longestSide), 1 + random.below(longestSide)),
                    {random.chance(0.6), random.chance(0.3)}};
    Map& map = problem.map;
    problem.start = random.within(map.width(), map.height());
    problem.goal = random.within(map.width(), map.height());
    if (ground == Ground::Terrain) {
        Terrain& terrain = map.terrain.emplace(map.width(), map.height());
        terrain.georeference = {Georeference::Unit::Metres,
                                {5.0 + random.below(30), 5.0 + random.below(30)}};
        terrain.profile.maxSlope = random.chance(0.5) ? 90 : 40;
        terrain.profile.roads[0].cost = 0.01;
        terrain.observers.resize(random.below(3), {random.within(map.width(), map.height()), 3});
    }
    const double walls = random.below(35) / 100.0;
    map.area().forEach([&](Point cell) {
        if (cell == problem.start || cell == problem.goal)
            return;
        if (random.chance(walls))
            map.tiles.set(cell, Tile::Wall);
        else if (ground == Ground::Weighted)
            map.tiles.set(cell, random.chance(0.1) ? Tile::Water : Tile(1 + random.below(9)));
        if (ground == Ground::Terrain) {
            map.terrain->heights.set(cell, float(random.below(2000)) / 100);
            map.terrain->cover.set(cell,
                                   std::uint8_t(random.below(map.terrain->profile.cover.size())));
            map.terrain->roads.set(cell, random.chance(0.3) ? Road(random.below(3)) : Road::None);
        }
    });
    if (ground == Ground::Terrain)
        addTravelRules(map.terrain.value(), random);
    if (ground == Ground::Extreme)
        addExtremeCosts(map, random);
    return problem;
}

Problem randomWalk(Random& random, Ground ground, int side)
{
    Problem problem = randomProblem(random, ground, side);
    if (random.chance(0.8))
        problem.sensor = random.below(7);
    std::vector<MapChange> changes;
    for (int count = problem.sensor && random.chance(0.4) ? 0 : 1 + random.below(25); count > 0;
         --count)
        changes.push_back(
            {random.below(20), random.within(problem.map.width(), problem.map.height()),
             random.chance(0.5) ? Tile::Wall
                                : Tile(1 + (ground == Ground(0) ? 0 : random.below(5)))});
    problem.timetable = Timetable(changes);
    return problem;
}

double plainLeastCost(const Problem& problem)
{
    const CostModel model(problem.map, problem.rules);
    const Geometry geometry = problem.map.geometry();
    std::vector<bool> isDone(geometry.cellCount());
    std::priority_queue<std::pair<double, Cell>, std::vector<std::pair<double, Cell>>,
                        std::greater<>>
        queue;
    for (queue.emplace(0, geometry.cellAt(problem.start.value())); !queue.empty();) {
        const auto [cost, cell] = queue.top();
        queue.pop();
        const Point point = geometry.pointOf(cell);
        if (point == problem.goal)
            return cost;
        for (int direction = 0; direction < 8 && !isDone[cell]; ++direction) {
            if (const double step = model.step(point, direction).total(); step != infiniteCost)
                queue.emplace(cost + step, geometry.cellAt(point + sdk::offsetOf(direction)));
        }
        isDone[cell] = true;
    }
    return infiniteCost;
}

} // namespace pathscope::testing
