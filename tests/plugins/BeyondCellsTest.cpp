// The plugins that search more than cells, or answer more than once.
#include "support/Properties.h"
#include "support/Searches.h"

#include <QDir>

#include <numbers>
#include <queue>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

Outcome solved(const QString& specification, const Problem& problem, const Limits& limits = {})
{
    return solveUnrecorded(algorithmOf(specification), problem, limits);
}

double costOf(const Outcome& outcome)
{
    return outcome.route ? outcome.route->cost : infiniteCost;
}

bool isNear(double cost, double expected)
{
    return cost == expected || std::abs(cost / expected - 1) <= 2e-7;
}

double measureOf(const Outcome& outcome, const std::string& name)
{
    return outcome.measure(name).value_or(-1);
}

int turnsBetween(Point first, Point second)
{
    const double angle = std::atan2(first.x * second.y - first.y * second.x,
                                    first.x * second.x + first.y * second.y);
    return int(std::lround(std::abs(angle) * 4 / std::numbers::pi));
}

/// Dijkstra's algorithm over a cell and the step into it.
double leastCostWithTurns(const Problem& problem, double turn)
{
    constexpr int noStep = 8;
    const CostModel model(problem.map, problem.rules);
    const Geometry geometry = problem.map.geometry();
    std::vector<double> costs(geometry.cellCount() * 9, infiniteCost);
    std::priority_queue<std::pair<double, std::size_t>> queue;
    const auto offer = [&](Point cell, int step, double cost) {
        const std::size_t state = geometry.cellAt(cell) * 9 + step;
        if (cost < costs[state])
            queue.emplace(-(costs[state] = cost), state);
    };
    for (offer(problem.start.value(), noStep, 0); !queue.empty();) {
        const auto [negated, state] = queue.top();
        queue.pop();
        const Point cell = geometry.pointOf(Cell(state / 9));
        const int last = int(state % 9);
        if (cell == problem.goal)
            return costs[state];
        for (int next = 0; next < 8 && -negated == costs[state]; ++next) {
            const Point step = sdk::offsetOf(next);
            const int turns = last == noStep ? 0 : turnsBetween(sdk::offsetOf(last), step);
            offer(cell + step, next, costs[state] + model.step(cell, next).total() + turn * turns);
        }
    }
    return infiniteCost;
}

void verifyHeadings(const Problem& problem, double turn)
{
    const Outcome outcome = solved(QString("heading-astar:turn=%1").arg(turn), problem);
    QVERIFY(outcome.isComplete());
    QVERIFY(isNear(costOf(outcome), leastCostWithTurns(problem, turn)));
    if (!outcome.route)
        return;
    const std::vector<Point>& cells = outcome.route->cells;
    int turns = 0;
    for (std::size_t at = 2; at < cells.size(); ++at)
        turns += turnsBetween(cells[at - 1] - cells[at - 2], cells[at] - cells[at - 1]);
    const Route plain = must(measureRoute({problem.map, problem.rules}, {.cells = cells},
                                          problem.start.value(), problem.goal, 0));
    QVERIFY(isNear(costOf(outcome), plain.cost + turn * turns));
    QCOMPARE(measureOf(outcome, "turns"), turns);
}

/// Each is legal, no dearer than the last, and within its bound.
void verifyImprovements(const Outcome& outcome, double optimum)
{
    double last = infiniteCost;
    for (const Improvement& each : outcome.improvements.all()) {
        QVERIFY2(each.route && each.cost <= last * (1 + 2e-7), each.flaw.c_str());
        QVERIFY(std::isnan(each.bound) || each.cost <= each.bound * optimum * (1 + 2e-7));
        last = each.cost;
    }
    QVERIFY(isNear(last, costOf(outcome)));
}

void verifyAnytime(const QString& specification, const Problem& problem)
{
    const Outcome outcome = solved(specification, problem);
    const double optimum = plainLeastCost(problem);
    QVERIFY(outcome.isComplete() && isNear(costOf(outcome), optimum));
    verifyImprovements(outcome, optimum);
    if (outcome.route) {
        QCOMPARE(outcome.improvements.all().back().bound, 1.0);
        QCOMPARE(measureOf(outcome, "rounds"), outcome.improvements.all().size());
    }
}

/// Whether open cells that share sides join the start to the goal.
bool isJoinedInThePlane(const Problem& problem)
{
    Problem bare{Map(problem.map.width(), problem.map.height()), {}, problem.start, problem.goal};
    problem.map.area().forEach([&](Point cell) {
        if (groundCost(problem.map, cell) == infiniteCost)
            bare.map.tiles.set(cell, Tile::Wall);
    });
    return plainLeastCost(bare) != infiniteCost;
}

void forRandomProblems(int count, int longestSide, auto check)
{
    forSeeds(count, [&](Random& random) {
        const Problem problem = randomProblem(random, Ground(random.below(4)), longestSide);
        if (problem.checkEnds())
            check(problem, random);
    });
}

} // namespace

class BeyondCellsTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void araEndsOptimalAndKeepsEachBound()
    {
        forRandomProblems(150, 40, [](const Problem& problem, Random& random) {
            const std::array choices{"ara", "ara:weight=1", "ara:weight=12,step=0.3"};
            verifyAnytime(choices[random.below(3)], problem);
        });
    }

    void aStoppedAraIsSolvedByItsBestPath()
    {
        // All its rounds would take many times the limit, and the first takes a small part of it.
        Problem problem{Map(2200, 2200), {.diagonals = true}, Point{0, 0}, Point{2199, 2199}};
        Random random(1);
        problem.map.area().forEach(
            [&](Point cell) { problem.map.tiles.set(cell, Tile(1 + random.below(9))); });
        const double limit = *PATHSCOPE_SANITIZERS ? 20 : 1.5;
        const Outcome outcome = solved("ara:weight=100,step=0.01", problem, {.seconds = limit});
        QCOMPARE(idOf(outcome.status), "solved");
        QVERIFY(outcome.notices.at(0).ends_with("this is the best path that it had found"));
        QVERIFY(!outcome.has(PATHSCOPE_OPTIMAL) && outcome.improvements.all().back().bound > 1);
        verifyImprovements(outcome, costOf(solved("astar", problem)));
    }

    void headingsCostWhatDijkstraOverStatesSays()
    {
        forRandomProblems(150, 16, [](const Problem& problem, Random& random) {
            verifyHeadings(problem, std::array{0.0, 0.3, 2.0, 500.0}[random.below(4)]);
        });
    }

    void hpaFindsALegalPathWheneverThereIsOne()
    {
        forRandomProblems(400, 30, [](const Problem& problem, Random& random) {
            const int size = std::array{2, 3, 7, 12, 64}[random.below(5)];
            const Outcome outcome = solved(QString("hpa:cluster=%1").arg(size), problem);
            const double optimum = plainLeastCost(problem);
            QCOMPARE(idOf(outcome.status), optimum == infiniteCost ? "no-path" : "solved");
            QVERIFY(size < 64 || isNear(costOf(outcome), optimum));
        });
    }

    void guidedRrtStarFindsALegalPathWheneverThePlaneHasOne()
    {
        forRandomProblems(150, 30, [](const Problem& problem, Random& random) {
            const int range = std::array{2, 10, 50}[random.below(3)];
            const Outcome outcome =
                solved(QString("rrt-star:samples=100,range=%1").arg(range), problem);
            QCOMPARE(idOf(outcome.status), isJoinedInThePlane(problem) ? "solved" : "no-path");
            verifyImprovements(outcome, 0);
        });
    }

    void rrtStarTendsToTheTautString()
    {
        const Problem problem = mazeOf("^..#..$\n...#...\n...#...\n.......\n.......");
        const double taut = 1 + 2 * std::hypot(2.5, 2.5);
        for (const QString id : {"rrt-star", "rrt-star:guided=off", "rrt-star:seed=2"}) {
            const double cost = costOf(solved(id, problem));
            QVERIFY(cost >= taut - 1e-5 && cost < 1.05 * taut);
            QCOMPARE(costOf(*recordRun(id, problem)->outcome()), cost);
        }
        QVERIFY(costOf(solved("rrt-star", problem)) != costOf(solved("rrt-star:seed=2", problem)));
    }

    void aSearchThatWaitsIsValid()
    {
        forRandomProblems(30, 12, [](const Problem& problem, Random&) {
            const Outcome outcome = solved(testPlugin("late-start") + ":delay=4", problem);
            QVERIFY2(outcome.isComplete(), outcome.message.c_str());
            QVERIFY(isNear(costOf(outcome), 4 + plainLeastCost(problem)));
            QVERIFY(!outcome.route || outcome.route->cells.at(4) == problem.start);
        });
    }

    void aPluginInCReachesEveryExtension()
    {
        const RunPointer run = recordRun(testPlugin("extended-c"), mazeOf("^...\n....\n...$"));
        const Outcome outcome = *run->outcome();
        QCOMPARE(costOf(outcome), std::sqrt(13.0));
        QCOMPARE(outcome.improvements.all().at(0).bound, 1.5);
        QCOMPARE(measureOf(outcome, "prepare_cells"), 12);
        QCOMPARE(measureOf(outcome, "flights"), 1);
        const Node landing = run->nodes().firstOwn() + 1;
        QCOMPARE(run->nodes().labelOf(landing), "a landing with a long label");
        QVERIFY(run->nodes().realPointOf(landing) == RealPoint(3, 2));
        QCOMPARE(run->text(run->shapes()[0].layer), "Border");

        const auto first = [&](EventKind kind) { return run->log()[run->log().find({kind}, 0)]; };
        QCOMPARE(run->log().find({EventKind::Draw}, 0), 0U);
        QCOMPARE(first(EventKind::Link).linkSource(), landing - 1);
        QCOMPARE(first(EventKind::Key).key().second, 7);
        QCOMPARE(first(EventKind::Field).value(), 0.1);
        QCOMPARE(idOf(solved(testPlugin("extended-c"), mazeOf("^#$\n...")).status), "no-path");
    }

    void aPluginMayHaveTypesNamedAsTheSdksLaterOnes()
    {
        QCOMPARE(costOf(solved(testPlugin("own-names"), mazeOf("^#$\n..."))), 4);
    }

    void sampledScenarioRowsAreSolved_data()
    {
        NEEDS_DATA();
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(dataPath("movingai")).entryInfoList({"*.scen"}))
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }

    void sampledScenarioRowsAreSolved()
    {
        QFETCH(const QString, path);
        // Short ones, because the searches to compare with are slow.
        for (const Problem& problem : sampleOfScenario(path, 2, 50, 1)) {
            verifyAnytime("ara", problem);
            verifyHeadings(problem, 0.7);
            const bool hasPath = plainLeastCost(problem) != infiniteCost;
            for (const char* id : {"hpa", "rrt-star:samples=200"})
                QCOMPARE(idOf(solved(id, problem).status), hasPath ? "solved" : "no-path");
        }
    }
};

QTEST_GUILESS_MAIN(BeyondCellsTest)
#include "BeyondCellsTest.moc"
