#include "analysis/Checks.h"
#include "solvers/Catalogue.h"
#include "support/Properties.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

void solveAndCompare(const QStringList& arguments, const QString& expected,
                     double relativeTolerance)
{
    const Finished result = runCommand(QStringList{"solve", "--json"} + arguments);
    const QByteArray what = (arguments.join(' ') + ": " + result.output + result.errors).toUtf8();
    QVERIFY2(result.status == (expected == "none" ? 1 : 0), what);
    if (expected == "none")
        QVERIFY2(result.json()["status"] == "no-path" && result.json()["cost"].isNull(), what);
    else
        QVERIFY2(std::abs(result.json()["cost"].toDouble() / expected.toDouble() - 1)
                     <= relativeTolerance,
                 what);
}

std::vector<Point> expandedCells(const Run& run)
{
    std::vector<Point> cells;
    run.log().forEach(0, run.log().size(), [&](const Event& event, Position) {
        if (kinds::expanding.contains(event.kind()))
            cells.push_back(run.problem().map.geometry().pointOf(event.node()));
    });
    return cells;
}

} // namespace

class AlgorithmTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void everyPluginIsRightAndRaisesNoCheck_data()
    {
        QTest::addColumn<QString>("specification");
        for (const CatalogueEntry& entry : pathPlugins())
            QTest::newRow(must(entry.algorithm).id.c_str()) << quickly(entry.algorithm->id);
        for (const char* variant :
             {"astar:weight=2.5", "astar:heuristic=euclidean,ties=oldest",
              "astar:heuristic=manhattan,ties=newest", "astar:heuristic=octile",
              "astar:heuristic=chebyshev,ties=smaller-g", "astar:heuristic=zero",
              "progressive:block=2,corridor=1", "ara:weight=8,step=0.7", "hpa:cluster=3",
              "heading-astar:turn=3", "rrt-star:guided=off,samples=150"})
            QTest::newRow(variant) << variant;
    }

    void everyPluginIsRightAndRaisesNoCheck()
    {
        QFETCH(const QString, specification);
        forSeeds(200, [&](Random& random) {
            const bool takesWeights =
                (algorithmOf(specification).features & PATHSCOPE_WEIGHTS) != 0;
            const Problem problem =
                randomProblem(random, Ground(takesWeights ? random.below(4) : 0),
                              specification == "idastar" ? 9 : (specification == "jps" ? 90 : 24));
            if (!checkSearchable(algorithmOf(specification), problem))
                return;
            const RunPointer run = recordRun(specification, problem);
            const auto outcome = run->outcome();
            const double optimum = plainLeastCost(problem);
            QVERIFY2(outcome->isComplete(), outcome->message.c_str());
            if (!outcome->has(PATHSCOPE_INCOMPLETE))
                QCOMPARE(idOf(outcome->status), optimum == infiniteCost ? "no-path" : "solved");
            if (outcome->route && outcome->has(PATHSCOPE_OPTIMAL) && outcome->followsTheMap())
                QVERIFY(std::abs(outcome->route->cost - optimum) <= 2e-7 * optimum);
            const CheckReport report = must(checkRun(*run));
            QVERIFY2(report.faults.empty(),
                     report.faults.empty() ? "" : report.faults.front().message.c_str());
        });
    }

    void dearCellsElsewhereDoNotBlurACheapPath()
    {
        for (const auto& [name, cost] : {std::pair{"barrier-1e6.asc", "4.828427125"},
                                         {"barrier-1e12.asc", "4.828427125"},
                                         {"scattered-1e12.asc", "18.65"}}) {
            for (const QString& id : QStringList{"astar", "dijkstra", "alt", "idastar",
                                                 "bidirectional-astar", testPlugin("my-search")}) {
                const QStringList arguments{sourcePath("tests/plugins/maps/") + name,
                                            "--raster=cost",
                                            "--from=0,0",
                                            "--to=4,0",
                                            "-a",
                                            id};
                solveAndCompare(arguments, cost, 1e-7);
                QCOMPARE(runCommand(QStringList("check") + arguments).output, "0 faults\n");
            }
        }
    }

    void aStartOnTheGoalCostsNothing()
    {
        Problem problem = mazeOf("^..\n..$");
        problem.goal = problem.start;
        for (const CatalogueEntry& entry : pathPlugins()) {
            const Route route =
                recordRun(QString::fromStdString(entry.path), problem)->outcome()->route.value();
            QVERIFY(route.cost == 0 && route.cells.size() == 1);
        }
    }

    void depthFirstGoesLeftFirst()
    {
        const std::vector<Point> cells = expandedCells(*recordRun("dfs", mazeOf("..$\n.^.\n...")));
        QVERIFY((cells[1] == Point{0, 1} && cells[2] == Point{0, 2}));
    }

    void exactTiesKeepAStarOnOneLine()
    {
        const Problem open{Map(1000, 600), {.diagonals = true}, Point{0, 0}, Point{999, 599}};
        QCOMPARE(recordRun("astar", open)->outcome()->expanded, 1000U);
        for (const float cost : {1e-9F, 0.3F, 1e20F}) {
            Problem raster = open;
            raster.map.terrain.emplace(1000, 600, TerrainSettings{.hasCostRaster = true}).costs =
                Layer<float>(1000, 600, cost);
            QCOMPARE(recordRun("astar", raster)->outcome()->expanded, 1000U);
        }
    }

    void backtrackingFindsEverySolutionAndRefusesWalls()
    {
        const RunPointer all = recordRun("backtracking:all=on", mazeOf("^..\n...\n..$"));
        QCOMPARE(all->log().countsBefore(all->log().size()).of({EventKind::Solution}), 12U);
        const RunPointer bumping = recordRun("backtracking", mazeOf("^#\n.$"));
        QCOMPARE(bumping->log().countsBefore(bumping->log().size()).of({EventKind::Refuse}), 1U);
    }

    void aFloodEndsWhenTheFrontierIsEmpty()
    {
        const Finished flood =
            runCommand({"solve", writeScratch("flood", "^.#.\n..#$\n"), "--to", "none", "--json"});
        QCOMPARE(flood.status, 0);
        QCOMPARE(flood.json()["status"], "flooded");
        QCOMPARE(flood.json()["expanded"], 4);
    }

    void theKnownCasesHold()
    {
        NEEDS_DATA();
        for (const QStringList& row : readTsv(dataPath("cases/cases.tsv"))) {
            const QStringList ends =
                row[3].isEmpty() ? QStringList() : QStringList{"--from", row[3], "--to", row[4]};
            solveAndCompare(
                QStringList{dataPath("cases/" + row[0]), "-a", row[1], "--moves", row[2]} + ends,
                row[5], 1e-6);
        }
    }

    void theKnownTerrainRoutesHold()
    {
        NEEDS_DATA();
        for (const QStringList& row : readTsv(dataPath("terrain-routes.tsv"))) {
            for (const char* id : {"astar", "dijkstra"})
                solveAndCompare({dataPath(row[0]), "-a", id, "--from", row[1], "--to", row[2]},
                                row[3], row[4].toDouble());
        }
    }

    void scenariosAreSolvedOptimally()
    {
        NEEDS_DATA();
        for (const QStringList& choice : {QStringList{"jps"},
                                          {"subgoal"},
                                          {"astar", "--sample", "200"},
                                          {"dijkstra", "--sample", "25"}}) {
            const Finished result = runCommand(
                QStringList{"bench", dataPath("movingai"), "--csv", scratch("rows.csv"), "-a"}
                + choice);
            QVERIFY2(result.status == 0, qPrintable(result.errors));
            const QByteArray rows = contentsOf(scratch("rows.csv"));
            QVERIFY(rows.count('\n') > (choice.size() == 1 ? 20'000 : 12 * 24));
            QCOMPARE(rows.count(",optimal,"), rows.count('\n') - 1);
            QVERIFY(choice.size() > 1 || rows.contains("no-path"));
        }
    }
};

QTEST_GUILESS_MAIN(AlgorithmTest)
#include "AlgorithmTest.moc"
