// Benchmarks of dynamic scenarios and of walks.
#include "bench/BenchSummary.h"
#include "io/Saving.h"
#include "support/Properties.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

/// Its rows are in the order of their keys.
BenchResults benchOf(const QString& arguments, int status = 0)
{
    const Finished result = shell("rm -f rows.csv; $P bench --csv rows.csv " + arguments);
    if (result.status != status)
        qFatal("bench %s: %s", qPrintable(arguments), qPrintable(result.errors));
    BenchResults results = must(openBenchResults({scratch("rows.csv").toStdString()}));
    std::vector<BenchRow> rows;
    std::ranges::copy(std::exchange(results.rows, {}), std::back_inserter(rows));
    std::ranges::sort(rows, {}, &BenchRow::key);
    for (const BenchRow& row : rows)
        results.rows.add(row);
    return results;
}

bool isPlainlyOptimal(const BenchRow& row)
{
    return row.verdict == Verdict::Optimal && !row.faultyScenarioCost;
}

/// Writes own.scen, and returns each query on the map of its time.
std::vector<Problem> writeDynamicScenario()
{
    writeScratch("own.patch", "type patch\npatches 3\npatch 0\nheight 3\nwidth 1\nmap\n@\nT\nW\n"
                              "patch 1\nheight 2\nwidth 2\nmap\n..\n.G\n"
                              "patch 2 height 1 width 3 map O@.\n");
    const std::vector<std::vector<std::string>> patches{{"#", "#", "#"}, {"..", ".."}, {"##."}};
    std::string text =
        "version 2\nheight 5\nwidth 12\ncost 2 any octile\npatch own.patch\ncommands\n";
    Random random(3);
    Problem problem{Map(12, 5), {.diagonals = true}, Point{0, 0}, Point{11, 4}};
    std::vector<Problem> asked;
    while (asked.size() < 60) {
        for (int count = random.below(3); count > 0; --count) {
            const int index = random.below(3);
            const auto& rows = patches[index];
            const Point corner = Point{1, 0} + random.within(8, 6 - int(rows.size()));
            text += fmt::format("P 0 {} {} {}\n", index, corner.x, corner.y);
            Area{0, 0, int(rows[0].size()), int(rows.size())}.forEach([&](Point cell) {
                problem.map.tiles.set(corner + cell,
                                      rows[cell.y][cell.x] == '#' ? Tile::Wall : Tile::Floor);
            });
        }
        const double cost = plainLeastCost(problem);
        text += fmt::format("Q {} 0 0 11 4 1 {}\n", asked.size() / 10,
                            cost == infiniteCost ? -1 : cost);
        asked.push_back(problem);
    }
    writeScratch("own.scen", QByteArray::fromStdString(text));
    return asked;
}

double measureOf(const BenchRow& row, std::string_view name)
{
    return Outcome{.measures = row.measures}.measure(name).value_or(-1);
}

} // namespace

class ChangingMapTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void allCostsOfARealScenarioAreFound()
    {
        NEEDS_DATA();
        const BenchResults results =
            benchOf(dataPath("changing/dao_arena2.scen") + " -a astar lpastar");
        QCOMPARE(std::ranges::count_if(results.rows, isPlainlyOptimal), 4000);
    }

    void eachQueryIsAskedOnTheMapOfItsTime()
    {
        const std::vector<Problem> asked = writeDynamicScenario();
        const BenchResults whole = benchOf("own.scen -a lpastar --jobs 1");
        QCOMPARE(whole.rows.size(), asked.size());
        QVERIFY(std::ranges::count(whole.rows, infiniteCost, &BenchRow::cost) > 0);
        for (const BenchRow& row : whole.rows)
            QVERIFY(must(whole.record.problemOf(row, {})) == asked.at(row.row));
        for (const auto& [options, count] : {std::pair{"--sample 7", 7},
                                             {"--shard 2/3", 20},
                                             {"--repeat 2 --count-events --sample 20", 20}}) {
            const BenchResults part = benchOf(QString("own.scen -a lpastar astar alt ") + options);
            QCOMPARE(std::ranges::count_if(part.rows, isPlainlyOptimal), 3 * count);
            for (const BenchRow& row : part.rows)
                QCOMPARE(row.queryHash, whole.rows[row.row].queryHash);
        }
        for (const BenchRow& row : benchOf("own.scen -a lpastar --moves 4").rows) {
            Problem problem = asked.at(row.row);
            problem.rules = {};
            QVERIFY(isPlainlyOptimal(row) && row.cost == plainLeastCost(problem));
        }
    }

    void oneInstanceKeepsItsStateThroughATurn()
    {
        const std::vector<Problem> asked = writeDynamicScenario();
        const BenchResults results = benchOf("own.scen -a lpastar --jobs 4");
        int unchanged = 0;
        for (std::size_t row = 1; row < asked.size(); ++row) {
            if (asked[row] != asked[row - 1])
                continue;
            QCOMPARE(results.rows[row].expanded, 0U);
            ++unchanged;
        }
        QVERIFY(unchanged > 5 && results.rows[0].expanded > 0);
        // Those rows belong in its statistics.
        QCOMPARE(
            shell("$P bench own.scen -a lpastar --columns min:expanded --table least.csv").status,
            0);
        QCOMPARE(contentsOf(scratch("least.csv")).trimmed().split(',').last(), "0");
    }

    void resumingNeedsTheSamePatches()
    {
        writeDynamicScenario();
        benchOf("own.scen -a lpastar --sample 12");
        const QString resume = "$P bench own.scen -a lpastar --csv rows.csv --resume";
        QCOMPARE(shell(resume).status, 0);
        const BenchResults results = must(openBenchResults({scratch("rows.csv").toStdString()}));
        QCOMPARE(std::ranges::count_if(results.rows, isPlainlyOptimal), 60);
        QVERIFY(shell("sed -i s/O@./O../ own.patch; " + resume).errors.contains("another map"));
    }

    void aBadFileIsRefusedAtItsLine_data()
    {
        QTest::addColumn<QString>("edit");
        QTest::addColumn<QString>("message");
        QTest::newRow("no cost") << "s/octile/other/ own.scen" << "own.scen:4: none";
        QTest::newRow("elsewhere")
            << "s,own.patch,../lost.patch, own.scen" << "own.scen:5: the patches";
        QTest::newRow("huge") << "s/width.12/width\\ 99999/ own.scen" << "own.scen:3: ";
        QTest::newRow("no patch") << "'7i P 0 3 0 0' own.scen" << "own.scen:7: there is no patch 3";
        QTest::newRow("overhang") << "'7i P 0 0 0 3' own.scen" << "own.scen:7: patch 0 has 1 x 3";
        QTest::newRow("command") << "'7i X' own.scen" << "own.scen:7: ";
        QTest::newRow("symbol") << "s/T/x/ own.patch" << "own.patch:8: ";
        QTest::newRow("cut short") << "15d own.patch" << "own.patch:15: ";
    }

    void aBadFileIsRefusedAtItsLine()
    {
        QFETCH(const QString, edit);
        QFETCH(const QString, message);
        writeDynamicScenario();
        const Finished result = shell("sed -i " + edit + "; $P bench own.scen");
        QVERIFY2(result.status == 2 && result.errors.contains(message), qPrintable(result.errors));
    }

    void aWalkIsHeldToEachPlanAndNotToTheOptimum()
    {
        writeScratch("pocket.maze", "^..#$\n.###.\n.....\n");
        writeScratch("pocket.scen", "0 pocket.maze 5 3 0 0 4 0 8\n");
        const BenchResults results = benchOf(
            "pocket.scen --sensor 1 -a dstar-lite --save-experiment w.experiment --table t.md");
        const BenchRow& row = results.rows.front();
        QVERIFY(row.verdict == Verdict::Suboptimal && row.expectedCost == 8);
        QCOMPARE(measureOf(row, "walked"), 12.0);
        QVERIFY(measureOf(row, "replans") >= 2 && measureOf(row, "longest_replan_seconds") > 0);
        for (const char* text : {"distance walked", "replans", "longest replan", "sensor of 1"})
            QVERIFY2(contentsOf(scratch("t.md")).contains(text), text);
        QCOMPARE(must(results.record.problemOf(row, {})).sensor, 1.0);
        QVERIFY(
            shell("$P bench pocket.scen -a dstar-lite --csv rows.csv --resume --sensor 2").status
            == 2);
        shell("cp rows.csv.json kept.csv.json");
        for (const QString kept : {"w.experiment", "kept.csv.json"})
            QCOMPARE(benchOf("--experiment " + kept).rows.front().queryHash, row.queryHash);
    }

    void aWrongReplanIsNamedAndOpensAsItsWalk()
    {
        const QString robot = testPlugin("mistaken-robot") + ":mistake=forgets-km";
        shell("$P generate random --size 24x24 -o field.map");
        const BenchResults results = benchOf("field.map --random 40 --sensor 2 -a " + robot, 1);
        const BenchRow& row = *std::ranges::find(results.rows, Verdict::Wrong, &BenchRow::verdict);
        must(saveData({must(results.record.problemOf(row, {}))},
                      scratch("row.pathscope").toStdString()));
        const Finished checked =
            runCommand({"check", scratch("row.pathscope"), "-a", robot, "--json"});
        QVERIFY(row.message.starts_with("replan "));
        QCOMPARE(checked.json()["faults"][0]["message"].toString().toStdString(), row.message);
    }

    void aProjectIsBenchmarkedWithItsRobot()
    {
        Problem problem = mazeOf("^...\n....\n...$\n");
        problem.timetable = Timetable({{1, {1, 1}, Tile::Wall}});
        problem.sensor = 2;
        must(saveData({problem}, scratch("door.pathscope").toStdString()));
        const QString arguments = "--map door.pathscope --random 5";
        const BenchResults results = benchOf(arguments);
        for (const BenchRow& row : results.rows) {
            QVERIFY(row.verdict == Verdict::Legal && measureOf(row, "replans") >= 0);
            QVERIFY(must(results.record.problemOf(row, {})).timetable == problem.timetable);
        }
        QVERIFY(shell("$P bench " + arguments).errors.contains("each query is a walk"));
    }
};

QTEST_GUILESS_MAIN(ChangingMapTest)
#include "ChangingMapTest.moc"
