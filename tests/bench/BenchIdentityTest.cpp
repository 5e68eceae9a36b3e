#include "bench/BenchSummary.h"
#include "support/Searches.h"

#include <QDir>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

Result<BenchResults> join(const QStringList& names)
{
    std::vector<std::string> paths;
    for (const QString& name : names)
        paths.push_back(QDir(scratch({})).filePath(name).toStdString());
    return openBenchResults(paths);
}

QString noticesOf(const QString& files)
{
    return shell("$P bench " + files).errors;
}

} // namespace

class BenchIdentityTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void init()
    {
        writeScratch("open.maze", "^...\n....\n...$\n");
        writeScratch("walled.maze", "^...\n.##.\n...$\n");
        writeScratch("row.map", "type octile\nheight 2\nwidth 4\nmap\n....\n....\n");
        writeScratch("row.scen", "version 1\n0\trow.map\t4\t2\t0\t0\t3\t0\t3\n"
                                 "0\trow.map\t4\t2\t0\t0\t3\t0\t3\n");
        writeScratch("solver.sh", "echo path 0,0 1,0 2,0 3,0\n");
    }

    void resumingRefusesWhatHasChanged_data()
    {
        QTest::addColumn<QString>("change");
        QTest::newRow("map") << "sed -i '$s/./@/' row.map";
        QTest::newRow("goal") << "sed -i '$s/3\t0/3\t1/' row.scen";
        QTest::newRow("cost") << "sed -i '$s/3$/4/' row.scen";
        QTest::newRow("fewer rows") << "sed -i '$d' row.scen";
        QTest::newRow("script") << "echo >>solver.sh";
        QTest::newRow("script, and no record") << "echo >>solver.sh; rm rows.csv.json";
        QTest::newRow("1.0") << "cut -d, -f1-11 rows.csv >cut.csv; mv cut.csv rows.csv";
    }

    void resumingRefusesWhatHasChanged()
    {
        QFETCH(const QString, change);
        const QString bench = "$P bench row.scen --program 'sh solver.sh' --csv rows.csv";
        QCOMPARE(shell(bench + " && " + bench + " --resume && " + change).status, 0);
        const QByteArray before = contentsOf(scratch("rows.csv"));
        const Finished resumed = shell(bench + " --resume");
        QVERIFY2(resumed.status == 2 && resumed.errors.contains("rows.csv: its row"),
                 qPrintable(resumed.errors));
        QCOMPARE(contentsOf(scratch("rows.csv")), before);
    }

    void aProgramOnThePathIsPartOfItsRows()
    {
        const QString bench =
            "PATH=$PWD:$PATH $P bench row.scen --program solver.sh --csv path.csv";
        QCOMPARE(shell("chmod +x solver.sh; " + bench).status, 0);
        QCOMPARE(shell("echo >>solver.sh; " + bench + " --resume").status, 2);
    }

    void resumingMayAddAlgorithmsAndQueries()
    {
        const QString bench = "$P bench --map open.maze --csv more.csv --resume ";
        QCOMPARE(shell(bench + "--random 2 -a astar && " + bench + "--random 5 -a bfs").status, 0);
        const BenchResults results = must(join({"more.csv"}));
        QCOMPARE(results.rows.size(), 7);
        QVERIFY(results.warnings().empty() && results.record.algorithms.size() == 2);
    }

    void resultsOfDifferentMapsStayApart()
    {
        QCOMPARE(
            shell("for map in open walled; do $P bench --map $map.maze --random 6 -a astar bfs "
                  "--csv $map.csv || exit; done; $P bench open.csv walled.csv open.csv --csv "
                  "both.csv")
                .status,
            0);
        const BenchResults results = must(join({"both.csv"}));
        QCOMPARE(results.rows.size(), 24);
        QVERIFY(results.warnings().empty());
        const auto series = groupsOf(results).front().series;
        const auto pairs = pairedRows(series.at(0), series.at(1));
        QCOMPARE(pairs.size(), 12);
        for (const auto& [first, second] : pairs)
            QVERIFY(first->mapHash == second->mapHash && first->cost == second->cost);

        const BenchRow& open = results.rows.front();
        const BenchRow& walled = results.rows.back();
        QVERIFY(must(results.record.problemOf(open, {})).map
                == openProblem(scratch("open.maze")).map);
        QVERIFY(must(results.record.problemOf(walled, {})).map
                == openProblem(scratch("walled.maze")).map);
        writeScratch("walled.maze", "^...\n.#..\n...$\n");
        QVERIFY(!results.record.problemOf(walled, {}));
    }

    void twoVersionsOfAProgramAreNotJoined()
    {
        QCOMPARE(shell("for n in 1 2; do echo >>solver.sh; $P bench row.scen --program 'sh "
                       "solver.sh' --shard $n/2 --csv version$n.csv || exit; done")
                     .status,
                 0);
        QVERIFY(noticesOf("version?.csv").contains("another version"));
        QVERIFY(shell("rm version?.csv.json; $P bench version?.csv")
                    .errors.contains("another version"));
    }

    void aProgramThatChangesDuringTheRunIsReported()
    {
        writeScratch("solver.sh", "echo path 0,0 1,0 2,0 3,0; echo >>solver.sh\n");
        QVERIFY(noticesOf("row.scen --program 'sh solver.sh'").contains("changed while"));
    }

    void missingAndIncompleteShardsAreReported()
    {
        const QString bench = "$P bench --map open.maze --random 12 --shard $n/4 --csv part$n.csv";
        QCOMPARE(shell("for n in 1 2 3 4; do " + bench + " || exit; done").errors, "");
        QCOMPARE(noticesOf("part?.csv"), "");
        QVERIFY(
            noticesOf("part[14].csv --csv some.csv --table some.md").contains("shard 2-3 of 4"));
        QVERIFY(contentsOf(scratch("some.md")).contains("shard 2-3 of 4"));
        QVERIFY(noticesOf("some.csv part3.csv").contains("missing shard 2 of 4"));

        shell("sed -i '$d' part2.csv");
        QVERIFY(noticesOf("part?.csv").contains("shard 2 of 4 is incomplete, with 2 of its 3"));
        shell("n=2; " + bench + " --resume");
        QCOMPARE(noticesOf("some.csv part[23].csv"), "");

        shell("cp walled.maze open.maze; n=2; " + bench);
        QVERIFY(noticesOf("part?.csv").contains("missing shard 2 of 4"));
    }

    void resultsOfVersion1OpenAndJoin()
    {
        const QString folder = sourcePath("tests/bench/version-1/");
        const BenchResults all =
            must(join({folder + "a1.csv", folder + "a2.csv", folder + "b.csv", folder + "b.csv"}));
        QCOMPARE(all.rows.size(), 8);
        QVERIFY(all.warnings().empty());
        QVERIFY(noticesOf(folder + "a1.csv --csv resaved.csv").contains("missing shard 2 of 2"));
        const BenchResults again =
            must(join({"resaved.csv", folder + "a1.csv", folder + "a2.csv"}));
        QVERIFY(again.rows.size() == 4 && again.warnings().empty());
    }
};

QTEST_GUILESS_MAIN(BenchIdentityTest)
#include "BenchIdentityTest.moc"
