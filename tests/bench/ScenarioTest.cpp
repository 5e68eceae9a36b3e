#include "bench/BenchSummary.h"
#include "grid/CostModel.h"
#include "io/Opening.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

QByteArray movingAiMap(const QByteArrayList& rows)
{
    return QString("type octile\nheight %1\nwidth %2\nmap\n%3\n")
        .arg(rows.size())
        .arg(rows[0].size())
        .arg(rows.join('\n'))
        .toUtf8();
}

/// In the order of the scenario.
std::vector<BenchRow> savedRows()
{
    std::vector<BenchRow> rows;
    std::ranges::copy(must(openBenchResults({scratch("rows.csv").toStdString()})).rows,
                      std::back_inserter(rows));
    std::ranges::sort(rows, {}, &BenchRow::key);
    return rows;
}

Finished benchAnew(const QString& arguments)
{
    return shell("rm -f rows.csv; $P bench --csv rows.csv " + arguments);
}

} // namespace

class ScenarioTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void stationsAreOpenAndLandIsACornerInWater_data()
    {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<double>("cost");
        QTest::newRow("stations") << QByteArray(".E/SB") << std::numbers::sqrt2;
        QTest::newRow("round land") << QByteArray("W./WW") << 2.0;
        QTest::newRow("between land") << QByteArray("W./.W") << infiniteCost;
        QTest::newRow("open water") << QByteArray("WW/WW") << std::numbers::sqrt2;
        QTest::newRow("ashore") << QByteArray("WW/..") << std::numbers::sqrt2;
        QTest::newRow("round water") << QByteArray(".W/..") << 2.0;
    }

    void stationsAreOpenAndLandIsACornerInWater()
    {
        QFETCH(const QByteArray, rows);
        QFETCH(const double, cost);
        Problem problem = openProblem(writeScratch("corner.map", movingAiMap(rows.split('/'))));
        std::tie(problem.start, problem.goal) = std::pair(Point{0, 0}, Point{1, 1});
        const CostModel model(problem.map, problem.rules);
        QCOMPARE(model.link({0, 0}, {1, 1}, CostModel::Reach::Neighbours),
                 cost < 2 ? cost : infiniteCost);
        const auto route = recordRun("astar", problem)->outcome()->route;
        QCOMPARE(route ? route->cost : infiniteCost, cost);
    }

    void aMapOfCornersHasWallsForCliffsAndKeepsItsRamps()
    {
        const QByteArray header = "type octile-corner\nheight 3\nwidth 5\nmap\n";
        const QByteArray symbols = "GGGTG\nGgGGG\nGGGGG\n";
        const Opened opened = must(openWholeFile(
            writeScratch("cliff.map", header + "22333\n22333\n22333\n" + symbols).toStdString()));
        QVERIFY(opened.problem.map
                == openProblem(writeScratch("flat.map", movingAiMap({".@.T", "...."}))).map);
        QVERIFY(opened.notices.at(0).ends_with("walls: 1"));
        // Without heights, the word changes nothing.
        QCOMPARE(openProblem(writeScratch("plain.map", header + symbols)).map.width(), 5);
        QVERIFY(!openWholeFile(
            writeScratch("cut.map", header + "22333\n22333\n22333\n").toStdString()));
    }

    void mapsAreFoundInTheFoldersOfHog2()
    {
        shell("mkdir -p hog/maps/{small,large,many} hog/scenarios/{large,other,many/even}");
        writeScratch("hog/maps/small/a.map", movingAiMap({".."}));
        writeScratch("hog/maps/large/a.map", movingAiMap({"...."}));
        writeScratch("hog/maps/many/b.map", movingAiMap({"..."}));
        writeScratch("hog/scenarios/large/a.map.scen", "0 maps/small/a.map 4 1 0 0 3 0 3\n");
        writeScratch("hog/scenarios/other/c.scen", "0 maps/small/a.map 2 1 0 0 1 0 1\n");
        writeScratch("hog/scenarios/many/even/b.scen", "0 b.map 3 1 0 0 2 0 2\n");
        const Finished result = benchAnew("hog/scenarios");
        QVERIFY2(result.status == 0 && result.errors.contains("hog/maps/large"),
                 qPrintable(result.errors));
        QCOMPARE(std::ranges::count(savedRows(), Verdict::Optimal, &BenchRow::verdict), 3);

        QCOMPARE(shell("cd hog/scenarios/many/even && $P solve b.scen --agents 1").status, 0);

        writeScratch("hog/private.map", movingAiMap({".."}));
        writeScratch("hog/scenarios/other/c.scen", "0 maps/../private.map 2 1 0 0 1 0 1\n");
        QCOMPARE(benchAnew("hog/scenarios/other").status, 2);
    }

    void badRowsAreSkippedAndCounted()
    {
        writeScratch("m.map", movingAiMap({"...T"}));
        const QByteArray bad =
            "0 m.map 4 1 3 0 0 0 3\n0 m.map 4 1 0 0 9 0 9\n0 m.map 5 1 0 0 1 0 1\n"
            "0 lost.map 4 1 0 0 1 0 1\n0 m.map 4 1 0 0 1 0 far\n0 m.map\n";
        writeScratch("m.scen", "version 1\n" + bad + "0 m.map 4 1 0 0 2 0 2\n");
        for (const Finished& result :
             {benchAnew("m.scen --sample 1"), benchAnew("m.scen"), shell("$P bench rows.csv")})
            QVERIFY2(result.status == 0
                         && result.errors.contains("skipped: 6. The first is m.scen:2"),
                     qPrintable(result.errors));
        QVERIFY(savedRows().size() == 1 && savedRows()[0].row == 6);

        writeScratch("m.scen", "version 1\n" + bad);
        const Finished result = benchAnew("m.scen");
        QVERIFY(result.status == 2 && result.errors.contains("m.scen:2: the start"));
    }

    void aWrongCostIsTheFaultOfTheFile()
    {
        const Finished result = benchAnew(sourcePath("tests/imports/doubtful-costs.scen"));
        QCOMPARE(result.status, 0);
        for (const QString& said : {result.errors, shell("$P bench rows.csv").errors})
            QVERIFY2(said.contains("doubtful-costs.scen is at fault") && said.contains("rows: 2"),
                     qPrintable(said));
        QVERIFY2(result.errors.contains("at fault: line 2 gives"), qPrintable(result.errors));
        const std::vector<BenchRow> rows = savedRows();
        QVERIFY(rows.at(0).expectedCost == 2 && rows[0].faultyScenarioCost == 0);
        QVERIFY(std::abs(rows.at(1).expectedCost - 1 - std::numbers::sqrt2) < 1e-6
                && rows[1].faultyScenarioCost == 2.236068);
        QCOMPARE(std::ranges::count(rows, Verdict::Optimal, &BenchRow::verdict), 2);
    }

    void aWrongFileDoesNotExcuseAWrongAnswer()
    {
        writeScratch("m.map", movingAiMap({".........", "........."}));
        writeScratch("m.scen", "0 m.map 9 2 1 1 8 1 50\n0 m.map 9 2 1 1 8 1 7\n");
        QCOMPARE(
            benchAnew("m.scen -a " + testPlugin("mistaken") + ":mistake=suboptimal-path").status,
            1);
        const std::vector<BenchRow> rows = savedRows();
        QCOMPARE(std::ranges::count(rows, Verdict::Wrong, &BenchRow::verdict), 2);
        QVERIFY(rows[0].faultyScenarioCost == 50 && !rows[1].faultyScenarioCost);
    }
};

QTEST_GUILESS_MAIN(ScenarioTest)
#include "ScenarioTest.moc"
