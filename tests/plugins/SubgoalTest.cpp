// The subgoal hierarchy, on maps that are large enough to have many levels.
#include "analysis/Checks.h"
#include "grid/generators/Generators.h"
#include "solvers/RunnerProcess.h"
#include "support/Properties.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

Point openCellOf(const Map& map, Random& random)
{
    for (;;) {
        const Point cell = random.within(map.width(), map.height());
        if (map.tiles.row(cell.y)[cell.x] != Tile::Wall)
            return cell;
    }
}

/// Some are wider than the 56 cells that the plugin sees at a glance, and nearly empty.
Problem variedProblem(Random& random)
{
    const char* const kind =
        std::array{"random", "random", "caves", "rooms", "imperfect", "division"}[random.below(6)];
    const int longer = 20 + random.below(130);
    const int shorter = 15 + random.below(20);
    const bool isWide = random.chance(0.5);
    Problem problem = must(generate(kind, {.width = isWide ? longer : shorter,
                                           .height = isWide ? shorter : longer,
                                           .seed = std::uint64_t(random.below(1000)),
                                           .density = std::array{0.004, 0.1, 0.3}[random.below(3)],
                                           .loops = 0.1}));
    problem.rules = {.diagonals = random.chance(0.6)};
    return problem;
}

void compareOnQueries(Problem problem, Random& random, int count,
                      const std::function<double(const Problem&)>& leastCostOf)
{
    const Algorithm algorithm = algorithmOf("subgoal");
    RunnerProcess runner({}, {});
    QVERIFY(runner.start(*algorithm.image) && runner.prepare(problem, algorithm.values));
    for (int query = 0; query < count; ++query) {
        problem.start = openCellOf(problem.map, random);
        problem.goal = openCellOf(problem.map, random);
        const Outcome outcome = runner.search(*problem.start, problem.goal, nullptr);
        const double optimum = leastCostOf(problem);
        QCOMPARE(idOf(outcome.status), optimum == infiniteCost ? "no-path" : "solved");
        QVERIFY(!outcome.route || std::abs(outcome.route->cost - optimum) < 1e-6);
    }
}

int shapesIn(const Run& run, std::string_view layer)
{
    int count = 0;
    for (std::uint32_t index = 0; index < run.shapes().size(); ++index)
        count += int(run.text(run.shapes()[index].layer) == layer);
    return count;
}

} // namespace

class SubgoalTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void onePreparationAnswersManyQueriesAsDijkstraDoes()
    {
        forSeeds(40, [](Random& random) {
            compareOnQueries(variedProblem(random), random, 12, plainLeastCost);
        });
    }

    void cornersThatAreHundredsOfStepsApartAreFound()
    {
        forSeeds(6, [](Random& random) {
            // Long walls, so that most paths bend, and few, so that the corners are far apart.
            Problem problem{Map(700, 700), {.diagonals = random.chance(0.7)}};
            for (int wall = 0; wall < 4; ++wall) {
                const Point from = random.within(700, 700);
                const Point step = sdk::offsetOf(random.below(8));
                for (Point cell = from; problem.map.contains(cell) && !random.chance(0.002);
                     cell = cell + step)
                    problem.map.tiles.set(cell, Tile::Wall);
            }
            compareOnQueries(problem, random, 15, [](const Problem& asked) {
                const Outcome outcome = solveUnrecorded(algorithmOf("astar"), asked);
                return outcome.route ? outcome.route->cost : infiniteCost;
            });
        });
    }

    void aRecordedSearchChecksCleanAndCountsAsATimedOne()
    {
        forSeeds(20, [](Random& random) {
            const Problem problem = variedProblem(random);
            const RunPointer run = recordOnce(algorithmOf("subgoal"), problem);
            QCOMPARE(must(checkRun(*run)).faults.size(), 0U);
            const Outcome timed = solveUnrecorded(algorithmOf("subgoal"), problem);
            QCOMPARE(timed.expanded, run->outcome()->expanded);
            QCOMPARE(timed.generated, run->outcome()->generated);
        });
    }

    void aPillarIsDrawnWithFourCornersAndFourSides()
    {
        Problem problem = mazeOf(".....\n.....\n^.#.$\n.....\n.....");
        for (const bool diagonals : {false, true}) {
            problem.rules.diagonals = diagonals;
            const RunPointer run = recordRun("subgoal", problem);
            QCOMPARE(run->outcome()->measure("prepare_subgoals"), 4);
            QCOMPARE(shapesIn(*run, "Subgoals"), 4);
            QCOMPARE(shapesIn(*run, "Direct edges"), 4);
        }
    }

    void aMapWithoutCornersKeepsTheNamesOfTheMeasures()
    {
        const Outcome outcome = solveUnrecorded(algorithmOf("subgoal"), mazeOf("^...\n...$"));
        QCOMPARE(outcome.measure("prepare_subgoals"), 0);
        QCOMPARE(outcome.measure("prepare_upward_edges"), 0);
        QCOMPARE(outcome.measures.size(), 2U);
    }

    void aLimitThatEndsPreparingSaysSo()
    {
        const QString map = scratch("scattered.map");
        runCommand({"generate", "random", "--size", "1024x1024", "--density", "0.1", "-o", map});
        const auto result = runCommand({"solve", map, "--from", "0,0", "--to", "1023,1023", "-a",
                                        "subgoal", "--time-limit", "2", "--json"});
        QCOMPARE(result.json()["message"].toString(),
                 "subgoal: it passed the time limit of 2 s while preparing");
    }

    void rulesThatItCannotKeepAreRefused()
    {
        const QString maze = writeScratch("plain.maze", "^.#\n..$\n");
        const QString weighted = writeScratch("weighted.maze", "^5#\n..$\n");
        QCOMPARE(runCommand({"solve", maze, "-a", "subgoal", "--moves", "8"}).status, 0);
        QCOMPARE(
            runCommand({"solve", maze, "-a", "subgoal", "--moves", "8", "--cut-corners"}).status,
            2);
        QVERIFY(runCommand({"solve", weighted, "-a", "subgoal"}).errors.contains("uniform costs"));
    }
};

QTEST_GUILESS_MAIN(SubgoalTest)
#include "SubgoalTest.moc"
