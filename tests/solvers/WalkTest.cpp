// Robots that sense, move and replan.
#include "analysis/Checks.h"
#include "analysis/WalkQueries.h"
#include "grid/Sensor.h"
#include "grid/Surroundings.h"
#include "io/Opening.h"
#include "io/Saving.h"
#include "solvers/Catalogue.h"
#include "solvers/RunnerProcess.h"
#include "support/Properties.h"
#include "support/Searches.h"
#include "trace/Cursor.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

struct Asked
{
    Position event;
    double cost;
    double least; ///< by a plain Dijkstra of the tests' own, on what the robot believed
};

std::vector<Asked> answersOf(const RunPointer& run)
{
    std::vector<Asked> answers;
    SearchState state(*run);
    run->log().forEach(0, run->log().size(), [&](const Event& event, Position index) {
        if (event.kind() != EventKind::Answer)
            return;
        state.replay(index);
        const WalkState& walk = state.walk().value();
        answers.push_back({index, event.planCost(),
                           plainLeastCost({walk.surroundings().belief(), run->problem().rules,
                                           walk.robot(), run->problem().goal})});
    });
    return answers;
}

bool isRight(const Asked& answer)
{
    return answer.cost == answer.least
           || std::abs(answer.cost - answer.least) <= 5e-7 * answer.least;
}

} // namespace

class WalkTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void aChangedGridEqualsAFreshOne()
    {
        forSeeds(200, [](Random& random) {
            Problem problem = randomProblem(random, Ground(random.below(4)), 12);
            const std::uint32_t features =
                featuresOf(problem.map, problem.rules) | PATHSCOPE_WEIGHTS;
            ChangingGrid changing(problem.map, problem.rules, features);
            for (int count = 0; count < 30; ++count) {
                const Point cell = random.within(problem.map.width(), problem.map.height());
                problem.map.tiles.set(cell, std::array{Tile::Wall, Tile::Floor, Tile(7),
                                                       Tile::Water}[random.below(4)]);
                changing.apply(std::array{CellUpdate::of(problem.map, cell)});
            }
            const sdk::Grid grid = changing.grid().view();
            const CostModel model(problem.map, problem.rules);
            problem.map.area().forEach([&](Point point) {
                for (int direction = 0; direction < 8; ++direction)
                    QCOMPARE(grid.canMove(grid.cellAt(point), direction),
                             model.step(point, direction).total() != infiniteCost);
                for (const sdk::Step step : grid.reverseSteps(grid.cellAt(point))) {
                    const double cost =
                        model.link(grid.pointOf(step.to), point, CostModel::Reach::Neighbours);
                    QVERIFY(std::abs(step.cost - cost) <= 1e-6 * cost + 1e-9);
                    QVERIFY(step.cost
                            >= grid.heuristicTo(step.to)(grid.cellAt(point)) * (1 - 1e-9));
                }
            });
        });
    }

    void aRobotSeesWhatIsInRangeAndNotBehindAWall()
    {
        forSeeds(200, [](Random& random) {
            Problem problem = randomProblem(random, Ground(0), 24);
            problem.sensor = random.below(120) / 10.0;
            const Point eye = problem.start.value();
            const auto seen =
                Sensor(problem.map, *problem.sensor).newlyInSight(Surroundings(problem), eye);
            problem.map.area().forEach([&](Point cell) {
                const bool isSeen = std::ranges::count(seen, cell) == 1;
                const double distance = distanceBetween(eye, cell);
                const auto isClear = [&](Point on) {
                    return on == cell || !isWall(problem.map.tiles.at(on));
                };
                if (distance < 1.5
                    || (distance <= *problem.sensor && isInSight(eye, cell, isClear))) {
                    QVERIFY(isSeen);
                } else if (isSeen && !isWall(problem.map.tiles.at(cell))) {
                    QVERIFY(distance <= *problem.sensor);
                    // It may graze a corner, but pass through no wall.
                    for (int part = 0; part < 997; ++part) {
                        const RealPoint on =
                            RealPoint(eye) + (RealPoint(cell) - eye) * (part / 997.0);
                        QVERIFY(isClear(on.rounded()));
                    }
                }
            });
        });
    }

    void everyReplanCostsWhatAFreshDijkstraDoes_data()
    {
        QTest::addColumn<QString>("id");
        for (const char* id : {"dstar-lite", "lpastar", "astar", "alt"})
            QTest::newRow(id) << id;
        QTest::newRow("python") << sourcePath("docs/examples/dstar_lite.py");
    }

    void everyReplanCostsWhatAFreshDijkstraDoes()
    {
        QFETCH(const QString, id);
        std::size_t count = 0;
        const bool isScript = id.endsWith(".py");
        forSeeds(isScript ? 25 : (id == "dstar-lite" ? 400 : 100), [&](Random& random) {
            const RunPointer run = recordOnce(
                algorithmOf(id), randomWalk(random, Ground(random.below(isScript ? 2 : 4))));
            QVERIFY2(run->outcome()->isComplete(), run->outcome()->message.c_str());
            const std::vector<Asked> answers = answersOf(run);
            QVERIFY(std::ranges::all_of(answers, isRight));
            count += answers.size();
        });
        QVERIFY(count > 60);
    }

    void jpsSearchesAChangedMapAsIfItHadPreparedItAnew()
    {
        const Algorithm jps = algorithmOf("jps");
        forSeeds(30, [&](Random& random) {
            Problem problem{Map(70, 12), {.diagonals = random.chance(0.5)}};
            RunnerProcess changed({}, {});
            QVERIFY(changed.start(*jps.image));
            QVERIFY(changed.prepare(problem, jps.values, nullptr, featuresOf(problem)));
            for (int round = 0; round < 12; ++round) {
                std::vector<CellUpdate> updates;
                for (int count = 0; count < 25; ++count) {
                    const Point cell = random.within(68, 12) + Point{1, 0};
                    problem.map.tiles.set(cell, random.chance(0.6) ? Tile::Wall : Tile::Floor);
                    updates.push_back(CellUpdate::of(problem.map, cell));
                }
                problem.start = random.within(1, 12);
                problem.goal = random.within(1, 12) + Point{69, 0};
                QVERIFY(changed.change(updates, nullptr));
                const Outcome kept = changed.search(*problem.start, problem.goal, nullptr);
                const Outcome fresh = solveUnrecorded(jps, problem);
                QCOMPARE(kept.cost(), fresh.cost());
                QCOMPARE(kept.generated, fresh.generated);
            }
        });
    }

    void everyPluginWalksAndChecksClean_data()
    {
        QTest::addColumn<QString>("specification");
        for (const CatalogueEntry& entry : pathPlugins())
            QTest::newRow(must(entry.algorithm).id.c_str()) << quickly(entry.algorithm->id);
    }

    void everyPluginWalksAndChecksClean()
    {
        QFETCH(const QString, specification);
        const Algorithm algorithm = algorithmOf(specification);
        forSeeds(25, [&](Random& random) {
            // LRTA* climbs over a barrier of 1e20 a step at a time.
            const bool takesWeights = (algorithm.features & PATHSCOPE_WEIGHTS) != 0;
            const Problem problem = randomWalk(
                random,
                Ground(takesWeights ? random.below(specification == "lrtastar" ? 3 : 4) : 0),
                specification == "idastar" ? 5 : 12);
            if (!checkSearchable(algorithm, problem))
                return;
            const RunPointer run = recordOnce(algorithm, problem);
            const auto outcome = run->outcome();
            QVERIFY2(outcome->isComplete(), outcome->message.c_str());
            QCOMPARE(must(checkRun(*run)).total, 0U);
            QCOMPARE(run->log().strayCount(), 0U);
            if (problem.timetable.isEmpty() && specification.left(3) != "rrt")
                QCOMPARE(outcome->route.has_value(), plainLeastCost(problem) != infiniteCost);
            const Outcome timed = solveUnrecorded(algorithm, problem);
            QCOMPARE(timed.expanded, outcome->expanded);
            QCOMPARE(timed.cost(), outcome->cost());
        });
    }

    void eachStepIsLegalOnTheTrueMapOfItsTime()
    {
        forSeeds(150, [](Random& random) {
            const Problem problem = randomWalk(random, Ground(random.below(3)));
            const RunPointer run =
                recordOnce(algorithmOf(random.chance(0.5) ? "dstar-lite" : "lrtastar"), problem);
            Cursor cursor(run);
            double cost = 0;
            run->log().forEach(1, run->log().size(), [&](const Event& event, Position index) {
                if (event.kind() != EventKind::Move)
                    return;
                const MomentPointer moment = cursor.momentAt(index);
                const Point from = moment->state.walk()->robot();
                const Point to = problem.map.geometry().pointOf(event.node());
                QVERIFY(groundCost(moment->map(), from) != infiniteCost);
                if (from != to)
                    cost += CostModel(moment->map(), problem.rules)
                                .link(from, to, CostModel::Reach::Neighbours);
            });
            QVERIFY(cost != infiniteCost);
            QCOMPARE(run->outcome()->measure(walking::walked), cost);
        });
    }

    void aMistakeIsCaughtAtTheFirstWrongReplan_data()
    {
        QTest::addColumn<QString>("mistake");
        for (const char* mistake : {"forgets-km", "misses-corners", "ignores-openings"})
            QTest::newRow(mistake) << mistake;
    }

    void aMistakeIsCaughtAtTheFirstWrongReplan()
    {
        QFETCH(const QString, mistake);
        const Algorithm algorithm =
            algorithmOf(testPlugin("mistaken-robot") + ":mistake=" + mistake);
        int caught = 0;
        forSeeds(150, [&](Random& random) {
            const RunPointer run =
                recordOnce(algorithm, randomWalk(random, Ground(random.below(2))));
            const std::vector<Asked> answers = answersOf(run);
            const auto wrong = std::ranges::find_if_not(answers, isRight);
            const CheckReport report = must(checkRun(*run));
            QCOMPARE(report.faults.empty(), wrong == answers.end());
            if (report.faults.empty())
                return;
            ++caught;
            QCOMPARE(report.faults[0].event, wrong->event);
            QVERIFY(report.faults[0].message.starts_with(
                fmt::format("replan {},", wrong - answers.begin())));
        });
        QVERIFY(caught > 0);
    }

    void aRobotThatLearnsNothingIsStopped()
    {
        const QString maze = writeScratch("trap.maze", "..#.\n^.#$\n..#.\n....\n");
        const Finished result =
            runCommand({"check", maze, "--sensor", "1", "--json", "-a",
                        testPlugin("mistaken-robot") + ":mistake=learns-nothing"});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.json()["faults"][0]["kind"], "circling");
        QCOMPARE(runCommand({"solve", maze, "--sensor", "1", "-a", "lrtastar:lookahead=1"}).status,
                 0);
        const QString shut = writeScratch("shut.maze", "..#.\n^.#$\n..#.\n");
        QCOMPARE(runCommand({"solve", shut, "--sensor", "1", "-a", "lrtastar:lookahead=1"}).status,
                 1);
    }

    void theCommandGivesTheCellsWalked()
    {
        const QString maze = writeScratch("pocket.maze", "^..#$\n.###.\n.....\n");
        writeScratch("rival.sh", (programPath()
                                  + " solve \"$1\" --json | grep -o '\"path\":[^\"]*' | "
                                    "grep -o '[0-9]*,[0-9][0-9]*' | xargs echo path")
                                     .toUtf8());
        for (const QStringList& who :
             {QStringList{"-a", "dstar-lite"}, {"--program", "sh " + scratch("rival.sh")}}) {
            const Finished result =
                runCommand(QStringList{"solve", maze, "--sensor", "1", "--json"} + who);
            QVERIFY2(result.status == 0, qPrintable(result.errors));
            // Into the pocket until it sees its end, back, and round by the bottom.
            QCOMPARE(result.json()["cost"], 12);
            QCOMPARE(result.json()["path"].toArray().size(), 13);
            QVERIFY(result.json()["replans"].toInt() >= 2);
        }
    }

    void onlyAMissedChangeLeavesAnRhsOutOfDate()
    {
        const auto staleCells = [](const QString& specification) {
            const Problem problem{
                mazeOf("^...#...\n....#..$\n........").map, {}, Point{0, 0}, Point{7, 1}, 1.0};
            const RunPointer run = recordOnce(algorithmOf(specification), problem);
            const MomentPointer end = Cursor(run).momentAt(run->log().size());
            int count = 0;
            end->state.forEachNode(SearchState::Backward, Look(1), [&](Node node, Look) {
                count +=
                    int(rhsOnBelief(*run, end->state, node, SearchState::Backward).has_value());
            });
            return count;
        };
        QCOMPARE(staleCells("dstar-lite"), 0);
        QVERIFY(staleCells(testPlugin("mistaken-robot") + ":mistake=misses-corners") > 0);
    }

    void aRobotDoesNotSeeBetweenTwoWalls()
    {
        Problem problem = mazeOf("^..#.\n..#..\n.#...\n#...$");
        problem.sensor = 6;
        const auto seen = Sensor(problem.map, 6).newlyInSight(Surroundings(problem), {0, 0});
        QCOMPARE(std::ranges::count(seen, Point{2, 2}), 0);
    }

    void aWalkThatFailsStillGivesItsCells()
    {
        const Finished result =
            runCommand({"solve", writeScratch("dead.maze", "^..#$\n"), "--sensor", "1", "--json"});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.json()["path"].toArray().size(), 3);
    }

    void aPlanThatLoopsIsToldSoAtItsLine()
    {
        const QString script =
            writeScratch("loops.py", "from pathscope import *\n"
                                     "class Loops(Plugin):\n"
                                     "    def search(self, query, trace):\n"
                                     "        return [(0, 0)] + [(1, 0), (2, 0)] * 50\n");
        const Finished result = runCommand(
            {"check", writeScratch("row.maze", "^..$\n"), "--sensor", "1", "--json", "-a", script});
        const QJsonObject fault = result.json()["faults"].toArray().at(0).toObject();
        QVERIFY2(fault["message"].toString().endsWith("from 2,0 it leads back to 1,0"),
                 result.output);
        QCOMPARE(fault["line"], 4);
    }

    void aRobotWaitsForADoorAndNoWallFallsOnIt()
    {
        Problem problem = mazeOf("^#$");
        problem.timetable = Timetable({{2, {0, 0}, Tile::Wall}, {5, {1, 0}, Tile::Floor}});
        const RunPointer run = recordRun("dstar-lite", problem);
        QCOMPARE(run->outcome()->cost(), 2.0);
        QCOMPARE(run->outcome()->measure(walking::steps), 7.0);
        QVERIFY(isWall(Cursor(run).momentAt(run->log().size())->map().tiles.at({0, 0})));
    }

    void aSavedWalkOpensWhole()
    {
        forSeeds(10, [](Random& random) {
            const Problem problem = randomWalk(random, Ground(random.below(4)));
            const RunPointer run = recordOnce(algorithmOf("dstar-lite"), problem);
            const std::string path = scratch("walk.pathscope").toStdString();
            must(saveData({problem, {{run}}}, path, {}));
            const Opened opened = must(openWholeFile(path, {}, {}));
            QVERIFY(opened.problem == problem);
            const auto endOf = [](const RunPointer& own) {
                return Cursor(own).momentAt(own->log().size());
            };
            QVERIFY(endOf(opened.runs.at(0).run)->state.walk()->surroundings().belief()
                    == endOf(run)->state.walk()->surroundings().belief());
        });
    }
};

QTEST_GUILESS_MAIN(WalkTest)
#include "WalkTest.moc"
