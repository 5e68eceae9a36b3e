#include "analysis/Checks.h"
#include "io/Saving.h"
#include "solvers/Catalogue.h"
#include "support/Properties.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

RunPointer reopened(const RunPointer& run, const char* name, const OpenOptions& options = {})
{
    const std::string path = scratch(name).toStdString();
    must(saveData({run->problem(), {{run}}}, path));
    return must(openWholeFile(path, options)).runs.at(0).run;
}

QString firstFaultOf(const RunPointer& run)
{
    const std::vector<Fault> faults = must(checkRun(*run)).faults;
    return faults.empty() ? QString() : QString::fromStdString(faults.front().message);
}

/// Runs commands beside a maze in which each set of rules gives another path.
Finished besideMaze(const QString& script)
{
    writeScratch("corner.maze", "^...\n..#.\n...$\n");
    return shell("FAULTY=${P%/*}/../lib/pathscope/examples/faulty-astar.so; " + script);
}

QSet<QString> kindsOf(const Finished& check)
{
    QSet<QString> kinds;
    for (const QJsonValue fault : check.json()["faults"].toArray())
        kinds << fault["kind"].toString();
    return kinds;
}

} // namespace

class OwnTracesTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void everyAlgorithmsTraceChecksClean_data()
    {
        QTest::addColumn<QString>("id");
        for (const CatalogueEntry& entry : pathPlugins())
            QTest::newRow(must(entry.algorithm).id.c_str()) << quickly(entry.algorithm->id);
    }

    void everyAlgorithmsTraceChecksClean()
    {
        QFETCH(const QString, id);
        forSeeds(40, [&](Random& random) {
            const bool takesWeights = (algorithmOf(id).features & PATHSCOPE_WEIGHTS) != 0;
            Problem problem = randomProblem(random, Ground(takesWeights ? random.below(4) : 0),
                                            id == "idastar" ? 7 : 20);
            if (random.chance(0.1))
                problem.goal.reset();
            if (!checkSearchable(algorithmOf(id), problem))
                return;
            const RunPointer run = recordRun(id, problem);
            const double cost = run->outcome()->route.value_or(Route()).cost;
            const char* const name = random.chance(0.5) ? "own.trace.yaml" : "own.trace.json";
            const RunPointer bare = reopened(run, name);
            for (const RunPointer& trace :
                 {reopened(run, name, {.map = Problem{problem.map}}), bare,
                  reopened(bare, "bare.pathscope"), reopened(bare, name)}) {
                QCOMPARE(firstFaultOf(trace), QString());
                QVERIFY(trace->problem().rules == problem.rules);
                QVERIFY(trace->problem().map.area() == problem.map.area());
                QCOMPARE(idOf(trace->outcome()->status), idOf(run->outcome()->status));
                QCOMPARE(trace->outcome()->route.value_or(Route()).cost, cost);
                QVERIFY(trace->outcome()->notices.empty());
            }
            QCOMPARE(firstFaultOf(reopened(run, "own.fornax")), QString());
            // A road may pass between two walls, which a maze cannot show.
            const RuleChoices rules{problem.rules.diagonals, problem.rules.cutsCorners};
            if (!problem.map.terrain)
                QCOMPARE(firstFaultOf(reopened(run, "own.fornax", {.rules = rules})), QString());
        });
    }

    void aTraceKeepsTheOptionsOfItsTerrain()
    {
        writeScratch("hill.asc", "ncols 4\nnrows 3\nxllcorner 0\nyllcorner 0\ncellsize 10\n"
                                 "1 2 3 1\n2 6 4 2\n1 3 2 1\n");
        const auto check = [](const QString& solving, const QString& checking) {
            return shell("$P solve hill.asc --from 0,0 --to 3,2 -o hill.trace.yaml " + solving
                         + " >/dev/null 2>&1 && $P check hill.trace.yaml --map hill.asc "
                         + checking);
        };
        const QString clean = "0 faults\nnote: there is no coordinate system, so the coordinates "
                              "were taken for metres\n";
        for (const QString options :
             {"--raster cost", "--profile off-road --cell-size 25",
              "--observer 1,1 --exposure-cost 3 --climb-cost 2 --moves 4"}) {
            for (const Finished& result : {check(options, ""), check(options, options)})
                QCOMPARE(result.output + result.errors, clean);
        }
        const Finished scaled = check("--height-scale 2", "--height-scale 2");
        QCOMPARE(scaled.output + scaled.errors, clean);
        QVERIFY(check("--height-scale 2", "").errors.contains("made on another map"));
        QCOMPARE(check("", "--climb-cost 50").status, 1);
    }

    void whatWasAssumedOfTheMapUnderATraceIsSaid()
    {
        writeScratch("lab.pgm", "P2\n3 2\n255\n254 254 254\n254 205 254\n");
        writeScratch("lab.yaml", "image: lab.pgm\nresolution: 0.05\norigin: [0, 0, 0]\nnegate: 0\n"
                                 "occupied_thresh: 0.65\nfree_thresh: 0.196\n");
        const Finished result =
            shell("$P solve lab.yaml --from 0,1 --to 2,1 -o lab.trace.yaml >/dev/null 2>&1 && "
                  "$P check lab.trace.yaml --map lab.yaml");
        QCOMPARE(result.output, "0 faults\n");
        QVERIFY2(result.errors.contains("count as blocked: 1"), qPrintable(result.errors));
    }

    void aFaultyTraceIsStillBlamed()
    {
        besideMaze("$P export corner.maze -a $FAULTY --moves 8 -o faulty.trace.json");
        QVERIFY(kindsOf(shell("$P check faulty.trace.json --json")).contains("inconsistent-h"));
        QVERIFY(kindsOf(shell("$P check faulty.trace.json --json --map corner.maze --moves 8"))
                    .contains("inadmissible-h"));
    }

    void chosenRulesApplyToTheTraceItself()
    {
        besideMaze("$P solve corner.maze -a dijkstra -o four.trace.yaml; $P solve corner.maze "
                   "--moves 8 --cut-corners -o cut.trace.yaml -o cut.fornax");
        const auto check = [](const QString& words) { return shell("$P check --json " + words); };
        QVERIFY(kindsOf(check("four.trace.yaml --map corner.maze --moves 8"))
                    .contains("suboptimal-path"));
        QVERIFY(kindsOf(check("cut.trace.yaml --moves 4")).contains("illegal-move"));
        QVERIFY(kindsOf(check("cut.trace.yaml --map corner.maze --no-cut-corners"))
                    .contains("illegal-move"));
        QVERIFY(kindsOf(check("cut.fornax --moves 4")).contains("broken-path"));
        QCOMPARE(check("cut.fornax --moves 8 --cut-corners").status, 0);
        QVERIFY(check("cut.fornax").errors.contains("its path is not checked"));

        const QJsonObject kept = shell("$P export four.trace.yaml --map corner.maze --moves 8 -o "
                                       "kept.pathscope && $P info kept.pathscope --json")
                                     .json();
        QCOMPARE(kept["moves"], 8);
        QCOMPARE(kept["cost"], 5);
    }

    void aTraceHasTheFaultsOfItsRun_data()
    {
        QTest::addColumn<QString>("mistake");
        for (const char* mistake :
             {"not-a-number", "nan-h", "nan-expansion", "wrong-g", "out-of-order"})
            QTest::newRow(mistake) << mistake;
    }

    void aTraceHasTheFaultsOfItsRun()
    {
        QFETCH(const QString, mistake);
        const Problem problem = mazeOf("^.......\n........\n..##.#..\n........\n.......$");
        const RunPointer run = recordRun(testPlugin("mistaken") + ":mistake=" + mistake, problem);
        const auto faultsOf = [](const RunPointer& checked) {
            QStringList faults;
            for (const Fault& fault : must(checkRun(*checked)).faults)
                faults << (toText(fault.cell.value_or(Point())) + ' ' + fault.message).c_str();
            return faults;
        };
        QVERIFY(!faultsOf(run).isEmpty());
        for (const char* name : {"faulty.trace.yaml", "faulty.trace.json"})
            QCOMPARE(faultsOf(reopened(run, name, {.map = problem})), faultsOf(run));
    }

    void whatNeedsTheMapIsNotExportedWithoutIt()
    {
        besideMaze("$P solve corner.maze -o bare.trace.yaml; "
                   "$P export bare.trace.yaml -o bare.pathscope");
        for (const QString file : {"bare.trace.yaml", "bare.pathscope"}) {
            for (const QString output : {"no.tif", "no.csv", "no.maze", "no.map", "no.fornax",
                                         "no.maze --run 1", "no.pathscope --map-only"}) {
                const Finished refused = shell("$P export " + file + " -o " + output);
                QVERIFY2(refused.status == 2 && refused.errors.contains("give --map MAP"),
                         qPrintable(output + refused.errors));
            }
            QCOMPARE(shell("$P export " + file + " -o yes.trace.json").status, 0);
        }
        QVERIFY(shell("ls no.*").status != 0);
        QCOMPARE(shell("$P export bare.trace.yaml --map corner.maze -o yes.maze").status, 0);
        QCOMPARE(contentsOf(scratch("yes.maze")), contentsOf(scratch("corner.maze")));
    }

    void noOptionReplacesAFilesRunsSilently()
    {
        besideMaze("$P export corner.maze -a $FAULTY --moves 8 -o run.pathscope; "
                   "$P export run.pathscope -o run.trace.yaml");
        for (const QString file : {"run.pathscope", "run.trace.yaml"})
            QCOMPARE(shell("$P check " + file + " --moves 8 --from 0,0").status, 1);
        for (const QString options : {"--to 1,1", "--to none", "--set weight=2", "-a dijkstra"})
            QCOMPARE(shell("$P check run.trace.yaml " + options).status, 2);
        for (const QString arguments : {"run.pathscope --to 1,1", "run.pathscope --moves 4",
                                        "run.trace.yaml --map corner.maze -a dijkstra"}) {
            const Finished anew = shell("$P check " + arguments);
            QVERIFY2(anew.status == 0 && anew.errors.contains("a new search by"),
                     qPrintable(anew.errors));
        }
        QVERIFY(shell("$P check run.pathscope --map corner.maze").errors.contains("is not used"));
    }
};

QTEST_GUILESS_MAIN(OwnTracesTest)
#include "OwnTracesTest.moc"
