// The verdicts on searches whose costs are not the grid's, and on those that a limit stops.
#include "bench/BenchSummary.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

Finished bench(const QStringList& options, const QByteArray& maze = "^....\n.##..\n....$\n")
{
    return runCommand(QStringList{"bench", "--map", writeScratch("room.maze", maze), "--random",
                                  "4", "--csv", scratch("rows.csv")}
                      + options);
}

BenchResults saved()
{
    return must(openBenchResults({scratch("rows.csv").toStdString()}));
}

std::string summarised(const char* column)
{
    const Table table = summaryOf(saved());
    return table.rows.at(0).at(std::ranges::find(table.header, column) - table.header.begin());
}

} // namespace

class VerdictTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void costsThatAreNotTheGridsAreOnlyLegal()
    {
        for (const QString& algorithm : {QString("rrt-star:samples=50"), QString("heading-astar"),
                                         testPlugin("space-time"), testPlugin("eight-puzzle")}) {
            const Finished finished = bench({"-a", algorithm});
            QVERIFY2(finished.status == 0, qPrintable(finished.errors));
            for (const BenchRow& row : saved().rows)
                QVERIFY(row.verdict == Verdict::Legal && row.cost < infiniteCost);
            QCOMPARE(summarised("Legal"), "4");
            QCOMPARE(summarised("Stopped"), "0");
            QVERIFY(summarised("Median ms") != "-");
        }
    }

    void aPathOfCellsAtAnyAngleIsHeldToTheGrid()
    {
        QCOMPARE(bench({"-a", "theta", "--moves", "8"}, "^....\n.....\n....$\n").status, 0);
        QCOMPARE(summarised("Optimal"), "4");
    }

    void aRowThatALimitStoppedSaysSo()
    {
        const Finished finished = bench({"-a", "rrt-star:samples=10000000", "--time-limit", "0.3"});
        QCOMPARE(finished.status, 0);
        QVERIFY2(finished.errors.contains("stopped by a limit"), qPrintable(finished.errors));
        QCOMPARE(summarised("Stopped"), "4");
        QVERIFY(saved().rows.at(0).message.find("stopped by a limit") != std::string::npos);
    }
};

QTEST_GUILESS_MAIN(VerdictTest)
#include "VerdictTest.moc"
