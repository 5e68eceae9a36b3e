#include "base/Parallel.h"
#include "bench/BenchSummary.h"
#include "support/Searches.h"

#include <QFile>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

const char* const benchOfProgram = "$P bench --map line.maze --jobs 1 --program 'sh solver.sh' ";

QString textOfScratch(const QString& name)
{
    return contentsOf(scratch(name));
}

/// What LaTeX would typeset.
QString withoutComments(const QString& name)
{
    return textOfScratch(name).remove(
        QRegularExpression("^%.*$", QRegularExpression::MultilineOption));
}

} // namespace

class BenchOutputTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void init()
    {
        writeScratch("line.maze", "^..$\n");
        writeScratch("solver.sh", "echo path 0,0\n");
        QCOMPARE(shell("rm -f r.csv*; $P bench --map line.maze --random 3 --csv r.csv").errors, "");
        m_rows = textOfScratch("r.csv");
        m_record = textOfScratch("r.csv.json");
    }

    void aDiskThatFillsUpKeepsWholeRowsAndTheEarlierResults()
    {
        const QString bench = QString(benchOfProgram) + "--random 60 --csv r.csv";
        for (const char* kept : {"r.csv.old", "r.csv.old2"}) {
            const Finished result = shell("prlimit --fsize=3000 " + bench);
            QCOMPARE(result.status, 2);
            QVERIFY2(result.errors.contains("r.csv: cannot be written: File too large")
                         && result.errors.contains(kept),
                     qPrintable(result.errors));
            QVERIFY(textOfScratch("r.csv").endsWith('\n'));
            QCOMPARE(textOfScratch("r.csv.old"), m_rows);
            QCOMPARE(textOfScratch("r.csv.old.json"), m_record);
        }
        const QString begun = textOfScratch("r.csv");
        QVERIFY(begun.count('\n') > 10);
        shell(bench + " --resume");
        QVERIFY(textOfScratch("r.csv").startsWith(begun));
        QCOMPARE(textOfScratch("r.csv").count('\n'), 61);
    }

    void aRunThatGetsNowhereTouchesNothing_data()
    {
        QTest::addColumn<QString>("script");
        const QString bench = QString(benchOfProgram) + "--random 2 --csv r.csv";
        QTest::newRow("no room for a row") << "prlimit --fsize=100 " + bench;
        QTest::newRow("no room for the record") << "prlimit --fsize=500 " + bench;
        QTest::newRow("refused") << bench + " -a astar astar";
        for (const char* signal : {"TERM", "KILL"})
            QTest::newRow(signal) << "rm -f begun; echo 'touch begun; sleep 20' >solver.sh; "
                                         + bench
                                         + " & until [ -e begun ]; do sleep 0.05; done; kill -"
                                         + signal + " $!; wait $!";
    }

    void aRunThatGetsNowhereTouchesNothing()
    {
        QFETCH(const QString, script);
        QVERIFY(shell(script).status > 1);
        QCOMPARE(textOfScratch("r.csv"), m_rows);
        QCOMPARE(textOfScratch("r.csv.json"), m_record);
        QVERIFY(!QFile::exists(scratch("r.csv.old")));
    }

    void rowsThatAllFailedDoNotDisplaceResults()
    {
        writeScratch("solver.sh", "kill -KILL $$\n");
        QCOMPARE(shell(QString(benchOfProgram) + "--random 2 --csv r.csv").status, 3);
        QCOMPARE(textOfScratch("r.csv.old"), m_rows);
    }

    void replacingResultsLeavesANote()
    {
        const QString bench = "$P bench --map line.maze --random 4 --csv r.csv";
        QCOMPARE(shell(bench + " --resume").errors, "");
        QVERIFY(shell(bench).errors.contains("earlier results in r.csv are replaced"));
        QCOMPARE(shell("ls r.csv*").output, "r.csv\nr.csv.json\n");
        QVERIFY(shell("echo x >joined.csv; $P bench r.csv --csv joined.csv")
                    .errors.contains("earlier results in joined.csv were replaced"));
    }

    void aMissingShardIsTypeset()
    {
        shell("$P bench --map line.maze --random 4 --shard 1/2 --csv half.csv --table own.tex; "
              "$P bench half.csv --table joined.tex; $P bench r.csv --table whole.tex");
        QVERIFY(withoutComments("own.tex").contains("missing shard 2 of 2"));
        QVERIFY(withoutComments("joined.tex").contains("missing shard 2 of 2"));
        QVERIFY(!withoutComments("whole.tex").contains("multicolumn"));
    }

    void mapsOfOneNameAreToldApart()
    {
        const QStringList notes =
            shell("mkdir -p a b; for map in a/m b/m b/m; do echo ^..$dots$ >$map.maze; dots+=.; "
                  "$P bench --map $map.maze --random 4 --shard 1/2 --csv twin$dots.csv; done; "
                  "$P bench twin*.csv")
                .errors.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(QSet(notes.begin(), notes.end()).size(), 3);
        QCOMPARE(notes.filter("a/m.maze").size(), 1);
    }

    void aTableNamesItsMapsSeedAndQueries()
    {
        shell("$P bench --map line.maze --random 7 --seed 42 --csv r.csv; "
              "$P bench r.csv --table t.md");
        const QString hash = textOfScratch("r.csv").section('\n', 1, 1).section(',', 22, 22);
        QVERIFY(textOfScratch("t.md").contains("- Queries: 7 in all; 7 random, with seed 42\n"));
        QVERIFY(textOfScratch("t.md").contains("- Maps: line.maze " + hash + '\n'));
    }

    void moreJobsThanCoresAreNoted()
    {
        const QString bench = "$P bench --map line.maze --csv r.csv ";
        const QString warning = "than usable cores";
        QCOMPARE(shell(bench + "--random 3 --jobs " + QString::number(coreCount() + 1))
                     .errors.count(warning),
                 1);
        shell(bench + "--random 5 --jobs 1 --resume; $P bench r.csv --table t.tex");
        QVERIFY(withoutComments("t.tex").contains("kept from a run with other"));
        QVERIFY(textOfScratch("t.tex").contains(QString("%1 at once").arg(coreCount() + 1)));
        QVERIFY(!shell(bench + "--random 3").errors.contains(warning));
    }

    void aRowReopensWithTheOptionsOfItsMap_data()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("costs") << "--raster cost";
        QTest::newRow("terrain") << "--profile own.json --height-scale 2 --cell-size 30 "
                                    "--max-slope 50 --climb-cost 3 --observer 1,1,5 "
                                    "--exposure-cost 4";
    }

    void aRowReopensWithTheOptionsOfItsMap()
    {
        QFETCH(const QString, options);
        writeScratch("hill.asc",
                     "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 10\n1 2 3\n4 5 6\n");
        writeScratch("own.json", contentsOf(sourcePath("tests/fuzz/seeds/profile/small.json")));
        const Finished result =
            shell("$P export hill.asc -o hill.pathscope " + options
                  + " && $P bench --map hill.asc --random 3 --csv r.csv " + options);
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        const BenchResults results = must(openBenchResults({scratch("r.csv").toStdString()}));
        const Map map = must(results.record.problemOf(results.rows.front(), {})).map;
        QVERIFY(map == openProblem(scratch("hill.pathscope")).map);
        QVERIFY(map != openProblem(scratch("hill.asc")).map);
    }

private:
    QString m_rows;
    QString m_record;
};

QTEST_GUILESS_MAIN(BenchOutputTest)
#include "BenchOutputTest.moc"
