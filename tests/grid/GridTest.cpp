#include "formats/Maze.h"
#include "grid/Edits.h"
#include "grid/Patch.h"
#include "grid/Regions.h"
#include "grid/Viewshed.h"
#include "grid/generators/Generators.h"
#include "support/Properties.h"

#include <QCryptographicHash>

#include <pathscope/open_list.hpp>
#include <set>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

void editAtRandom(Problem& problem, Random& random)
{
    const auto somewhere = [&] {
        return random.within(problem.map.width() + 4, problem.map.height() + 4) - Point{2, 2};
    };
    const Tile tile = Tile(random.below(4));
    switch (random.below(7)) {
    case 0:
        paintTiles(problem, strokeCells(somewhere(), somewhere(), 1 + random.below(5)), tile);
        break;
    case 1:
        fillArea(problem, Area::spanning(somewhere(), somewhere()), tile);
        break;
    case 2:
        floodFill(problem, somewhere(), tile);
        break;
    case 3:
        invertWalls(problem);
        break;
    case 4:
        reframe(problem, Area::spanning(somewhere(), somewhere()));
        break;
    case 5:
        stamp(problem, Map(3, 2, tile), somewhere());
        break;
    default:
        if (problem.map.terrain) {
            sculpt(*problem.map.terrain, Sculpting(random.below(4)), somewhere(), 5, 3);
            problem.map.terrain->setProfile(readyProfiles()[random.below(3)]);
        }
    }
}

/// Open cells, and pairs of them that touch.
std::pair<int, int> graphSizeOf(const Map& map)
{
    std::pair<int, int> size;
    const auto isOpen = [&](Point cell) {
        return map.contains(cell) && !isWall(map.tiles.at(cell));
    };
    map.area().forEach([&](Point cell) {
        if (isOpen(cell))
            size = {size.first + 1, size.second + int(isOpen(cell + Point{1, 0}))
                                        + int(isOpen(cell + Point{0, 1}))};
    });
    return size;
}

} // namespace

class GridTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void theOpenListKeepsTrueOrderForAnyKeys()
    {
        forSeeds(60, [](Random& random) {
            sdk::OpenList open(std::pow(10, random.below(7) - 3));
            std::multiset<std::pair<double, std::uint32_t>> truth;
            const double spread = std::pow(10, random.below(8) - 2);
            double last = 0;
            for (int step = 0; step < 4000; ++step) {
                if (random.chance(0.55)) {
                    const std::array keys{last,
                                          last + random.below(100) * spread / 100,
                                          last + 1,
                                          last - spread,
                                          1e30 * random.below(3),
                                          -last,
                                          infiniteCost};
                    const double key =
                        keys[random.chance(0.9) ? random.below(3) : random.below(keys.size())];
                    open.pushKey(1, key, truth.emplace(key, random.below(50))->second);
                    continue;
                }
                const auto entry = open.pop([](const auto&) { return false; });
                QCOMPARE(entry.has_value(), !truth.empty());
                if (entry) {
                    QCOMPARE(std::pair(entry->key, entry->tie),
                             truth.extract(truth.begin()).value());
                    last = std::isfinite(entry->key) ? entry->key : 0;
                }
            }
        });
    }

    void aLongOpenListKeepsTrueOrderAndDropsWhatIsStale()
    {
        forSeeds(12, [](Random& random) {
            // From a few entries in each bucket to hundreds, and from all keys unlike to few.
            const double spread = std::pow(2, random.below(7) - 4);
            const int variety = random.chance(0.5) ? 1 << 30 : 3000;
            const auto isStale = [](const sdk::OpenList::Entry& each) { return each.cell == 0; };
            sdk::OpenList open(1);
            std::multiset<std::pair<double, std::uint32_t>> truth;
            const auto pushAbove = [&](double least) {
                const double key = least + spread * random.below(variety) / variety;
                open.pushKey(0, key + spread / 3);
                open.pushKey(1, key, truth.emplace(key, random.below(4))->second);
            };
            pushAbove(0);
            for (int step = 0; step < 12'000; ++step) {
                const sdk::OpenList::Entry entry = open.pop(isStale).value();
                QCOMPARE(std::pair(entry.key, entry.tie), truth.extract(truth.begin()).value());
                while (truth.size() < 6000)
                    pushAbove(entry.key);
            }
        });
    }

    void improvingKeepsJustTheStepsThatWouldImprove()
    {
        forSeeds(60, [](Random& random) {
            const Problem problem = randomProblem(random, Ground(random.below(3)), 12);
            const SearchGrid searchGrid(problem.map, problem.rules);
            const sdk::Grid grid = searchGrid.view();
            // Whole steps, so that many ways tie.
            const auto anyG = [&] { return random.below(4) * grid.typicalCost(); };
            sdk::NodeTable nodes(grid);
            for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
                if (random.chance(0.7))
                    nodes.reach(cell, anyG());
                if (nodes.isReached(cell) && random.chance(0.3))
                    nodes.close(cell);
            }
            problem.map.area().forEach([&](Point point) {
                const sdk::Steps steps = grid.steps(grid.cellAt(point));
                const double g = anyG();
                sdk::NodeTable copy = nodes;
                unsigned expected = 0;
                for (const sdk::Step step : steps)
                    expected |= unsigned(copy.improve(step.to, g + step.cost, steps.from))
                                << step.direction;
                QCOMPARE(nodes.improving(steps, g).directions, expected);
            });
        });
    }

    void aFrontierOfEveryIdIsClosedInOrder()
    {
        // Long enough for the list to look ahead, the border's ids included.
        const SearchGrid grid(Map(100, 100), {});
        sdk::NodeTable nodes(grid.view());
        sdk::OpenList open(grid.view());
        forSeeds(3, [&](Random& random) {
            nodes.clear();
            open.clear();
            // The first pop places the ring of buckets.
            open.pushKey(1, 0);
            QVERIFY(open.pop([](const auto&) { return false; }));
            std::vector<double> keys;
            for (Cell cell = 0; cell < grid.view().cellCount(); ++cell) {
                grid.prefetch(cell);
                nodes.reach(cell, keys.emplace_back(random.below(3000) / 1000.0));
                open.pushKey(cell, keys.back() + 1);
                open.pushKey(cell, keys.back());
            }
            std::ranges::sort(keys);
            for (const double key : keys)
                QCOMPARE(nodes.g(open.popAndClose(nodes).value()), key);
            QVERIFY(!open.popAndClose(nodes));
        });
    }

    void cellIdsConvertExactlyOnTheLargestMap()
    {
        for (const int width : {1, 6, 4094, 15999, Map::longestSide}) {
            const Geometry geometry(width, Map::longestSide);
            for (int y = 0; y < Map::longestSide; ++y) {
                for (const int x : {-1, 0, width - 1, width})
                    QVERIFY((geometry.pointOf(geometry.cellAt({x, y})) == Point{x, y}));
            }
        }
    }

    void pluginsSeeTheSameStepsAsTheCostModel()
    {
        forSeeds(60, [](Random& random) {
            const Problem problem = randomProblem(random, Ground(random.below(3)), 12);
            const CostModel model(problem.map, problem.rules);
            const SearchGrid grid(problem.map, problem.rules);
            problem.map.area().forEach([&](Point cell) {
                const sdk::Steps out = grid.view().steps(grid.view().cellAt(cell));
                const sdk::Steps in = grid.view().reverseSteps(out.from);
                for (int direction = 0; direction < 8; ++direction) {
                    for (const auto& [steps, truth] :
                         {std::pair{out, model.step(cell, direction)},
                          {in, model.step(cell + sdk::offsetOf(direction),
                                          sdk::opposite(direction))}}) {
                        QCOMPARE((steps.directions >> direction & 1U) != 0,
                                 truth.total() != infiniteCost);
                        QVERIFY(truth.total() == infiniteCost
                                || std::abs(steps.costs[direction] / truth.total() - 1) < 2e-7);
                    }
                }
            });
        });
    }

    void aStepHasItsFiveTerms()
    {
        Map map(3, 1);
        Terrain& terrain = map.terrain.emplace(
            3, 1, TerrainSettings{.georeference = {Georeference::Unit::Metres, {10, 10}}});
        terrain.heights.set({1, 0}, 5);
        terrain.cover.set({1, 0}, terrain.profile.coverOfTag("forest").value());
        terrain.cover.set({2, 0}, terrain.profile.coverOfTag("water").value());
        terrain.observers = {{{0, 0}}};
        const StepCost up = CostModel(map, {}).step({0, 0}, PATHSCOPE_EAST);
        QCOMPARE((std::array{up.edge, up.road, up.slope, up.terrain, up.visibility}),
                 (std::array{0.0, 0.0, 7.92 * 5, 13.0, 1000.0}));
        QCOMPARE(CostModel(map, {}).step({1, 0}, PATHSCOPE_EAST).total(), infiniteCost);

        // A road bridges water and ignores the slope limit, but not the climb.
        terrain.profile.maxSlope = 1;
        terrain.observers.clear();
        for (const int x : {1, 2})
            terrain.roads.set({x, 0}, Road::Large);
        QCOMPARE(CostModel(map, {}).step({2, 0}, PATHSCOPE_WEST).total(), 8.0 + 7.92 * 5);
        QCOMPARE(CostModel(map, {}).step({0, 0}, PATHSCOPE_EAST).slope, infiniteCost);
    }

    void aRidgeAndARangeLimitSight()
    {
        Terrain terrain(21, 3);
        for (int y = 0; y < 3; ++y)
            terrain.heights.set({14, y}, 50);
        terrain.observers = {{{10, 1}, 2, 6}};
        std::string seen;
        for (int x = 0; x < 21; ++x)
            seen += (sightOf(terrain).at({x, 1}) & SightVisible) != 0 ? 'o' : '.';
        QCOMPARE(seen, "....ooooooooooo......");
    }

    void undoingAnyEditsRestoresTheMap()
    {
        forSeeds(80, [](Random& random) {
            Problem problem = randomProblem(random, Ground(random.below(3)));
            std::vector<Problem> history{problem};
            std::vector<Patch> patches;
            for (int step = 0; step < 12; ++step) {
                editAtRandom(problem, random);
                patches.emplace_back(problem, history.back());
                history.push_back(problem);
            }
            for (std::size_t step = patches.size(); step-- > 0;) {
                patches[step].swapWith(problem);
                QVERIFY(problem == history[step]);
            }
            for (Patch& patch : patches)
                patch.swapWith(problem);
            QVERIFY(problem == history.back());
        });
    }

    void aWideEditIsUndoneAmongNarrowOnes()
    {
        Problem problem{Map(1500, 1500)};
        std::vector<Problem> history{problem};
        std::vector<Patch> patches;
        for (const Area area : {Area{1, 1, 4, 4}, {2, 2, 1400, 1400}, {3, 3, 9, 9}}) {
            fillArea(problem, area, Tile(2 + patches.size()));
            patches.emplace_back(problem, history.back());
            history.push_back(problem);
        }
        for (const std::size_t step : {2, 1, 0}) {
            patches[step].swapWith(problem);
            QVERIFY(problem == history[step]);
        }
        for (const std::size_t step : {0, 1, 2}) {
            patches[step].swapWith(problem);
            QVERIFY(problem == history[step + 1]);
        }
    }

    void everyGeneratorGivesASolvableMap()
    {
        for (const Generator& generator : generators()) {
            for (const auto& [width, height, seeds] :
                 {std::array{5, 5, 30}, {6, 9, 30}, {3, 3, 30}, {2001, 2001, 1}}) {
                for (int seed = 0; seed < seeds; ++seed) {
                    const Problem problem =
                        must(generate(generator.id, {width, height, std::uint64_t(seed)}));
                    QVERIFY2(problem.checkEnds() && problem.goal && problem.start != problem.goal,
                             generator.id.data());
                    QVERIFY2(canReach(SearchGrid(problem.map, problem.rules), problem.start.value(),
                                      problem.goal.value()),
                             generator.id.data());
                }
            }
        }
    }

    void connectionsAgreeWithAPlainSearch()
    {
        std::map<std::optional<bool>, int> answers;
        forSeeds(200, [&](Random& random) {
            Problem problem = randomProblem(random, Ground(random.below(4)), 12);
            const SearchGrid grid(problem.map, problem.rules);
            Connections connections(grid);
            for (int pair = 0; pair < 20; ++pair) {
                const Point from = random.within(problem.map.width(), problem.map.height());
                const Point to = random.within(problem.map.width(), problem.map.height());
                problem.start = from;
                problem.goal = to;
                if (!problem.checkEnds())
                    continue;
                const auto answer = connections.connect(from, to);
                ++answers[answer];
                QVERIFY(!answer || *answer == (plainLeastCost(problem) != infiniteCost));
            }
        });
        QVERIFY(answers[true] > 500 && answers[false] > 50 && answers[std::nullopt] > 0);
    }

    void aSeedGivesTheSameBytesEverywhere()
    {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (const Generator& generator : generators())
            hash.addData(mazeText(must(generate(generator.id, {63, 40, 7}))));
        QCOMPARE(hash.result().toHex().left(16), "74d11fca88f5bec2");
    }

    void perfectMazesAreTreesUnlessLoopsAreAskedFor()
    {
        for (const char* id : {"division", "backtracker", "prim", "kruskal", "wilson"}) {
            const Problem problem = must(generate(id, {31, 21}));
            const auto [cells, links] = graphSizeOf(problem.map);
            QCOMPARE(links, cells - 1);
            QCOMPARE(regionAround(SearchGrid(problem.map, {}), {0, 0}).size, std::size_t(cells));
            const auto [moreCells, moreLinks] =
                graphSizeOf(must(generate(id, {.width = 31, .height = 21, .loops = 0.3})).map);
            QVERIFY(moreLinks > moreCells);
        }
        QCOMPARE(mazeText(must(generate("swirl", {5, 5}))), "^....\n####.\n..$#.\n.###.\n.....\n");
        QVERIFY(std::abs(graphSizeOf(must(generate("random", {200, 200})).map).first - 30'000)
                < 400);
    }
};

QTEST_GUILESS_MAIN(GridTest)
#include "GridTest.moc"
