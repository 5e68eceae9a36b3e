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

double summarised(const char* column)
{
    return must(summaryOf(saved(), {}, {column})).lines.at(0).figures.at(0).value;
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
            QCOMPARE(summarised("legal"), 4);
            QCOMPARE(summarised("stopped"), 0);
            QVERIFY(summarised("search_seconds") > 0);
        }
    }

    void aPathOfCellsAtAnyAngleIsHeldToTheGrid()
    {
        QCOMPARE(bench({"-a", "theta", "--moves", "8"}, "^....\n.....\n....$\n").status, 0);
        QCOMPARE(summarised("optimal"), 4);
    }

    void aRowThatALimitStoppedSaysSo()
    {
        const Finished finished = bench({"-a", "rrt-star:samples=10000000", "--time-limit", "0.3"});
        QCOMPARE(finished.status, 0);
        QVERIFY2(finished.errors.contains("stopped by a limit"), qPrintable(finished.errors));
        QCOMPARE(summarised("stopped"), 4);
        QVERIFY(saved().rows.front().message.find("stopped by a limit") != std::string::npos);
    }
};

QTEST_GUILESS_MAIN(VerdictTest)
#include "VerdictTest.moc"
