#include "stress/Cases.h"

#include "grid/generators/Generators.h"
#include "stress/AgentCases.h"
#include "stress/Lots.h"

namespace pathscope {

namespace {

enum class Ground { Plain, Weights, Water, Terrain };

/// Up to three cells across. The longest pass the 64 cells that fit in a word of bits.
Map strip(int longest, Random& random)
{
    const int along = 1 + random.below(longest);
    const int across = random.chance(0.5) ? 1 : 2 + random.below(2);
    const double density = across == 1 ? 0.01 : 0.08;
    return random.chance(0.5) ? scatteredWalls(along, across, density, random)
                              : scatteredWalls(across, along, density, random);
}

Map generatedMaze(int width, int height, Random& random)
{
    std::vector<Generator> mazes = generators();
    std::erase_if(mazes, [](const Generator& generator) { return generator.id == "terrain"; });
    const GeneratorOptions options{.width = std::max(width, 3),
                                   .height = std::max(height, 3),
                                   .seed = std::uint64_t(random.below(1U << 31)),
                                   .loops = random.chance(0.5) ? 0.2 : 0};
    return generate(oneOf(mazes, random).id, options).value().map;
}

/// A wall from side to side, which leaves no path across unless it gets a door.
void divide(Map& map, Random& random)
{
    const Point door = random.within(map.width(), map.height());
    const bool isUpright = random.chance(0.5);
    const bool hasDoor = random.chance(0.4);
    map.area().forEach([&](Point cell) {
        if (isUpright ? cell.x == door.x : cell.y == door.y)
            map.tiles.set(cell, hasDoor && cell == door ? Tile::Floor : Tile::Wall);
    });
}

Map layOutWalls(int side, int longestStrip, Random& random)
{
    const int width = 2 + random.below(side - 1);
    const int height = 2 + random.below(side - 1);
    const int kind = random.below(10);
    if (kind == 0)
        return {width, height};
    if (kind == 1)
        return strip(longestStrip, random);
    if (kind < 5)
        return generatedMaze(width, height, random);
    Map map =
        scatteredWalls(width, height, oneOf(std::array{0.05, 0.15, 0.25, 0.4}, random), random);
    if (kind == 5)
        divide(map, random);
    return map;
}

void coverFloor(Map& map, Ground ground, Random& random)
{
    const int heaviest = oneOf(std::array{2, 9, 9, int(Tile::Heaviest)}, random);
    sprinkle(map, oneOf(std::array{0.15, 0.4, 0.8}, random), random, [&](Point cell) {
        if (!isWall(map.tiles.at(cell)))
            map.tiles.set(cell,
                          ground == Ground::Water ? Tile::Water : Tile(1 + random.below(heaviest)));
    });
}

/// Slopes make a step cost more than its reverse, and roads make one cost less than its length.
void raiseTerrain(Map& map, Random& random)
{
    TerrainSettings settings{.profile = oneOf(readyProfiles(), random)};
    if (random.chance(0.3))
        settings.profile.maxSlope = 35;
    Terrain& terrain = map.terrain.emplace(map.width(), map.height(), settings);
    const float rise = oneOf(std::array{0.0625F, 0.25F}, random);
    sprinkle(map, 0.8, random,
             [&](Point cell) { terrain.heights.set(cell, rise * float(random.below(5))); });
    const auto share = [&] { return oneOf(std::array{0.0, 0.1, 0.4}, random); };
    sprinkle(map, share(), random, [&](Point cell) {
        terrain.cover.set(cell, std::uint8_t(random.below(settings.profile.cover.size())));
    });
    sprinkle(map, share(), random,
             [&](Point cell) { terrain.setRoad(cell, Road(random.below(3))); });
    sprinkle(map, share() / 2, random,
             [&](Point cell) { terrain.sight.set(cell, SightVisible | SightKnown); });
}

/// False if it finds no cells that can be stood on.
bool placeEnds(Problem& problem, bool floods, Random& random)
{
    const bool startsOnGoal = random.chance(0.03);
    const auto anywhere = [&] { return random.within(problem.map.width(), problem.map.height()); };
    for (int attempt = 0; attempt < 50; ++attempt) {
        problem.start = anywhere();
        if (!floods)
            problem.goal = startsOnGoal ? problem.start : anywhere();
        if (problem.checkEnds() && (problem.start == problem.goal) == (startsOnGoal && !floods))
            return true;
    }
    return false;
}

/// Walls come and go while the robot is still on its way, and often in one cell, like a door.
Timetable drawTimetable(const Problem& problem, Ground ground, Random& random)
{
    Map map = problem.map;
    const Point way = problem.goal.value() - problem.start.value();
    const int steps = 2 + std::abs(way.x) + std::abs(way.y);
    std::vector<int> times(1 + random.below(map.width() + map.height()));
    std::ranges::generate(times, [&] { return 1 + random.below(steps); });
    std::ranges::sort(times);
    std::vector<MapChange> changes;
    for (const int time : times) {
        const Point cell = !changes.empty() && random.chance(0.3)
                               ? oneOf(changes, random).cell
                               : random.within(map.width(), map.height());
        const Tile open = ground == Ground::Weights ? Tile(1 + random.below(9)) : Tile::Floor;
        const bool opens =
            isWall(map.tiles.at(cell)) || (open != Tile::Floor && random.chance(0.5));
        changes.push_back({time, cell, opens ? open : Tile::Wall});
        map.tiles.set(cell, changes.back().tile);
    }
    return Timetable(changes);
}

Problem longWalk(const Cases& cases, Random& random)
{
    const int side = 24 + random.below(17);
    Problem problem{
        random.chance(0.5)
            ? scatteredWalls(side, side, 0.3, random)
            : generate("rooms", {side, side, std::uint64_t(random.below(1 << 30))}).value().map};
    problem.rules =
        cases.allowed({(cases.features & PATHSCOPE_DIAGONALS) != 0 && random.chance(0.7)});
    problem.suggestEnds();
    problem.sensor = cases.sensor.value_or(oneOf(std::array{1.0, 2.0, 5.0, 9.0}, random));
    return problem;
}

/// The first are tiny and have few agents. Later, one in eight is larger.
Problem crowdAt(int number, std::uint32_t features, Random& random)
{
    std::optional<Problem> problem;
    if (number >= 32 && number % 8 == 4)
        problem = largerCrowd(layOutWalls(16, 16, random), random);
    if (!problem)
        problem = tinyCrowd(2 + number / 8, random);
    // Weights must make no difference to agents.
    if (random.chance(0.1) && (features & PATHSCOPE_WEIGHTS) != 0)
        coverFloor(problem->map, Ground::Weights, random);
    return *problem;
}

bool isWalkAmong(Walks walks, int number)
{
    const bool isEarly = number < 64;
    // A plain search is checked event by event, and so tells more of a fault that shows in both.
    if (walks == Walks::Some)
        return !isEarly && number % 8 == 2;
    if (walks == Walks::Most || (walks == Walks::FirstAndMost && !isEarly))
        return number % 4 != 3;
    return walks != Walks::None;
}

} // namespace

bool Cases::admits(const Problem& problem) const
{
    return allowed(problem.rules) == problem.rules && (walks != Walks::All || problem.isWalk())
           && (!sensor || problem.sensor == sensor);
}

Rules Cases::allowed(Rules wanted) const
{
    wanted.diagonals = wanted.diagonals || rules.cutsCorners == true
                       || (features & PATHSCOPE_NEEDS_DIAGONALS) != 0;
    const Rules chosen = rules.over(wanted);
    return {chosen.diagonals, chosen.diagonals && chosen.cutsCorners};
}

bool Cases::isAskedTwice(int number) const
{
    // A second search takes another process, and its faults show on almost any map.
    return (crowds == Crowds::Half ? number / 2 : number) % 8 == 7;
}

Problem Cases::at(int number) const
{
    // An odd multiplier keeps the cases of neighbouring seeds apart.
    Random random(seed * 0x9E3779B97F4A7C15 + std::uint64_t(number));
    const bool hasAgents = crowds == Crowds::All || (crowds == Crowds::Half && number % 2 == 1);
    if (crowds == Crowds::Half)
        number /= 2;
    if (hasAgents)
        return crowdAt(number, features, random);
    const auto takes = [&](PathscopeFeature feature, double chance) {
        return random.chance(chance) && (features & feature) != 0;
    };
    for (;;) {
        const Ground ground =
            takes(PATHSCOPE_WEIGHTS, 0.45) ? Ground(1 + random.below(3)) : Ground::Plain;
        // Varied costs multiply the work of iterative deepening, and show their faults early.
        const int roomy = random.chance(0.1) ? 40 : 20;
        const int side =
            std::min({4 + number / 4, ground == Ground::Plain ? roomy : 12, longestSide});
        const bool isWalk = isWalkAmong(walks, number);
        // Some mistakes, such as a forgotten km, show only after many replans round far corners.
        if (walks != Walks::Some && isWalk && number >= 32 && number % 4 == 1 && longestSide >= 40)
            return longWalk(*this, random);
        Problem problem{layOutWalls(side, std::min(4 * side, longestSide), random)};
        if (ground == Ground::Terrain)
            raiseTerrain(problem.map, random);
        else if (ground != Ground::Plain)
            coverFloor(problem.map, ground, random);
        problem.rules =
            allowed({takes(PATHSCOPE_DIAGONALS, 0.6), takes(PATHSCOPE_CORNER_CUTTING, 0.5)});
        if (!placeEnds(problem, takes(PATHSCOPE_FLOOD, 0.1) && !isWalk, random))
            continue;
        if (isWalk && (sensor || random.chance(0.7)))
            problem.sensor = sensor.value_or(oneOf(std::array{1.0, 1.0, 2.0, 3.0, 6.0}, random));
        if (isWalk && (!problem.sensor || random.chance(0.5)))
            problem.timetable = drawTimetable(problem, ground, random);
        return problem;
    }
}

} // namespace pathscope
