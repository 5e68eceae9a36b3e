#include "bench/Batch.h"
#include "bench/BenchSummary.h"
#include "bench/TrueCosts.h"
#include "formats/Table.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

/// The last row has no path. The others are a straight run along the top.
QString writeScenario()
{
    writeScratch("tiny.map", "type octile\nheight 2\nwidth 12\nmap\n..........@.\n..........@.\n");
    QByteArray text = "version 1\n";
    for (int x = 0; x < 9; ++x)
        text += QString("%1\tlost/folder/tiny.map\t12\t2\t%2\t0\t9\t0\t%3\n")
                    .arg(x / 4)
                    .arg(x)
                    .arg(9 - x)
                    .toUtf8();
    return writeScratch("tiny.scen", text + "3\ttiny.map\t12\t2\t1\t0\t11\t0\t0\n");
}

/// Sorted, and without the times and the memory.
QStringList rowsOf(const QString& name)
{
    QStringList rows;
    for (const QString& line :
         QString(contentsOf(scratch(name))).split('\n', Qt::SkipEmptyParts).mid(1))
        rows << line.section(',', 0, 9)
                    + line.section(',', 18, -1, QString::SectionIncludeLeadingSep);
    rows.sort();
    return rows;
}

} // namespace

class BenchTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void initTestCase()
    {
        QCOMPARE(shell("$P bench " + writeScenario() + " -a astar jps --csv whole.csv").status, 0);
    }

    void theCsvHasItsColumnsAndItsConditionsBesideIt()
    {
        QVERIFY(contentsOf(scratch("whole.csv"))
                    .startsWith("scenario,row,bucket,algorithm,status,cost,expected_cost,verdict,"
                                "expanded,generated,search_seconds,"));
        QCOMPARE(rowsOf("whole.csv").size(), 20);
        QVERIFY(rowsOf("whole.csv").last().startsWith("tiny.scen,9,3,jps,no-path,,,optimal,"));
        const QByteArray conditions = contentsOf(scratch("whole.csv.json"));
        QVERIFY(conditions.contains(algorithmOf("jps").hash.c_str())
                && conditions.contains("8 moves") && conditions.contains("ties=larger-g"));
    }

    void shardsUnderGnuParallelEqualTheWholeRun()
    {
        const Finished result =
            shell("parallel $P bench tiny.scen -a astar jps --shard {}/3 --csv shard{}.csv ::: 1 2 "
                  "3 && $P bench shard?.csv --csv joined.csv");
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        QCOMPARE(rowsOf("shard2.csv").size(), 6);
        QCOMPARE(rowsOf("joined.csv"), rowsOf("whole.csv"));
    }

    void shardsAndAResumedRunOfRandomQueriesEqualTheWholeRun()
    {
        writeScratch("islands.maze", "...#....\n.#.#.##.\n...#....\n####....\n..#.....\n");
        const Finished result =
            shell("run() { $P bench --map islands.maze --random 40 -a astar bfs \"$@\"; }; "
                  "run --csv all.csv && for k in 1 2 3; do run --shard $k/3 --csv i$k.csv; done && "
                  "$P bench i?.csv --csv three.csv && run --csv i2.csv --resume");
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        QCOMPARE(rowsOf("all.csv").filter(",solved,").filter(",optimal,").size(), 80);
        QCOMPARE(rowsOf("three.csv"), rowsOf("all.csv"));
        QCOMPARE(rowsOf("i2.csv"), rowsOf("all.csv"));
    }

    void resumingKeepsWholeRowsAndRunsTheRest()
    {
        const QByteArray whole = contentsOf(scratch("whole.csv"));
        const QByteArray kept = whole.left(whole.lastIndexOf('\n', 1000) + 1);
        writeScratch("part.csv", whole.left(kept.size() + 12));
        QCOMPARE(shell("$P bench tiny.scen -a astar jps --csv part.csv --resume").status, 0);
        QVERIFY(contentsOf(scratch("part.csv")).startsWith(kept));
        QCOMPARE(rowsOf("part.csv"), rowsOf("whole.csv"));
        QVERIFY(shell("$P bench tiny.scen -a astar --moves 4 --csv part.csv --resume")
                    .errors.contains("other rules"));
    }

    void aCrashCostsOneRow()
    {
        QCOMPARE(shell("$P bench tiny.scen --csv crash.csv -a " + testPlugin("unruly")
                       + ":how=crash-at-column-0")
                     .status,
                 3);
        QCOMPARE(rowsOf("crash.csv").filter(",failed,").size(), 1);
        QCOMPARE(rowsOf("crash.csv").filter(",optimal,").size(), 9);
    }

    void onlyABrokenPromiseFailsTheCommand()
    {
        QCOMPARE(shell("$P bench tiny.scen -a dfs --csv dfs.csv").status, 0);
        QVERIFY(!rowsOf("dfs.csv").filter(",suboptimal,").isEmpty());
        QCOMPARE(shell("$P bench tiny.scen -a " + testPlugin("mistaken")
                       + " --set mistake=suboptimal-path")
                     .status,
                 1);
    }

    void randomQueriesRepeatWithTheirSeed()
    {
        QCOMPARE(shell("for name in a b; do $P bench --map tiny.map --random 30 --seed 4 -a "
                       "dijkstra --csv $name.csv || exit; done")
                     .status,
                 0);
        QCOMPARE(rowsOf("a.csv").size(), 30);
        QCOMPARE(rowsOf("a.csv"), rowsOf("b.csv"));
    }

    void theSummaryHasMediansAndAGeometricMean()
    {
        BenchResults results;
        for (const auto& [row, slow, quick] :
             {std::tuple{0, 0.002, 0.001}, {1, 0.008, 0.001}, {2, 0.016, 0.004}}) {
            results.rows.add({.row = row,
                              .algorithm = "slow",
                              .verdict = Verdict::Optimal,
                              .searchSeconds = slow});
            results.rows.add({.row = row,
                              .algorithm = "quick",
                              .verdict = Verdict::Optimal,
                              .searchSeconds = quick});
        }
        const Table table = dataTableOf(must(summaryOf(results)));
        QCOMPARE(table.rows[0][5], "8");
        QCOMPARE(table.rows[1][9], "4");
    }

    void prepareTimeIsTheMedianOverTheMaps()
    {
        BenchResults results;
        for (const auto& [map, seconds] : {std::pair{"a", 0.001},
                                           {"a", 0.002},
                                           {"a", 0.003},
                                           {"a", 0.002},
                                           {"b", 0.005},
                                           {"c", 0.1}})
            results.rows.add({.algorithm = "one", .prepareSeconds = seconds, .mapHash = map});
        QCOMPARE(dataTableOf(must(summaryOf(results))).rows[0][10], "5");
        results = must(openBenchResults({scratch("whole.csv").toStdString()}));
        QVERIFY(must(summaryOf(results, {}, {"prepare_seconds"})).lines[0].figures[0].value > 0);
    }

    void onlyAScenariosOwnCostsAreTakenAsRounded()
    {
        const auto verdictWhenDearer = [](const BenchSetup& setup) {
            const BenchPlan plan = must(planBench(setup, {}, {}));
            BenchQuery query = plan.queries.front();
            query.expectedCost = TrueCosts(plan).expectedOf(query);
            const Outcome outcome{.status = Status::Solved,
                                  .route = Route{{}, query.expectedCost + 0.004}};
            return idOf(BenchRow::of(query, {}, outcome).verdict);
        };
        const std::string scenario = scratch("tiny.scen").toStdString();
        QCOMPARE(verdictWhenDearer({.scenarios = {scenario}}), "optimal");
        QCOMPARE(verdictWhenDearer({.scenarios = {scenario}, .diagonals = false}), "suboptimal");
        QCOMPARE(
            verdictWhenDearer({.mapFile = scratch("tiny.map").toStdString(), .randomQueries = 1}),
            "suboptimal");
    }

    void whatAlgorithmsPrintReachesStandardError()
    {
        writeScratch("talker.sh", "echo reset; printf 'my words' >&2");
        const Finished result = shell("$P bench tiny.scen --program 'sh talker.sh' -a "
                                      + testPlugin("unruly") + ":how=crash-at-column-0");
        QCOMPARE(result.errors.count("last words\n"), 10);
        QCOMPARE(result.errors.count("my words\n"), 10);
    }

    void anExceptionInAWorkerReachesTheCaller()
    {
        const Batch batch = must(planBatch(
            {.setup = {{scratch("tiny.scen").toStdString()}}, .options = {.jobs = 4}}, {}, {}));
        const auto exhaust = [](const BenchRow&) { throw std::bad_alloc(); };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, runBatch(batch, false, {exhaust}, {}));
    }

    void namesStayTextInEveryTable()
    {
        const Table table{{"name", "n"}, {{"=a|<b>_&\"c\",", "-1"}}};
        for (const auto& [suffix, line] :
             {std::pair{".csv", "\"'=a|<b>_&\"\"c\"\",\",-1"},
              {".md", "| =a\\|\\<b\\>\\_\\&\"c\", | -1 |"},
              {".tex", "=a\\textbar{}\\textless{}b\\textgreater{}\\_\\&\"c\", & -1 \\\\"}}) {
            must(saveTable(table, scratch(QString("table") + suffix).toStdString()));
            QVERIFY2(contentsOf(scratch(QString("table") + suffix)).contains(line), suffix);
        }
        const std::string line = csvLine(table.rows[0]);
        QVERIFY(parseCsvLine(line.substr(0, line.size() - 1), ',') == table.rows[0]);
    }
};

QTEST_GUILESS_MAIN(BenchTest)
#include "BenchTest.moc"
