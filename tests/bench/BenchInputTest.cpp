// What a benchmark makes of the files and options that it is given.
#include "bench/Experiment.h"
#include "support/Support.h"

using namespace pathscope;
using namespace pathscope::testing;

class BenchInputTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void agentsAreNotTakenFromAFileThatIsNoScenario()
    {
        writeScratch("solved.fornax", "rows:2 cols:3\n^....$\n");
        const Finished result = shell("$P bench solved.fornax --agents 2");
        QCOMPARE(result.status, 2);
        QVERIFY2(result.errors.contains("solved.fornax:1: a row has 9 fields"),
                 qPrintable(result.errors));
    }

    void theCommandOfAnExperimentHasAllItsTerrainOptions()
    {
        Experiment experiment;
        experiment.setup.opening.terrain = {.maxSlope = 30,
                                            .climbCost = 2.5,
                                            .exposureCost = 4,
                                            .observers = {{{1, 2}}, {{3, 4}, 10, 50}}};
        const QString command = QString::fromStdString(commandOf(experiment));
        for (const char* word : {"--max-slope=30", "--climb-cost=2.5", "--exposure-cost=4",
                                 "--observer=1,2,2,inf", "--observer=3,4,10,50"})
            QVERIFY2(command.contains(word), qPrintable(command));
    }

    void mistakesInHowAnExperimentOpensItsMapsAreRefused()
    {
        const auto openWith = [](const QByteArray& options) {
            return openExperiment(
                writeScratch("e.experiment", "{\"opening\": {" + options + "}}").toStdString());
        };
        for (const auto& [options, message] :
             {std::pair{"\"maxslope\": 30", "'maxslope' is not one of"},
              {"\"raster\": \"costs\"", "'costs' is not one of"},
              {"\"pixels-per-cell\": 0", "pixels-per-cell must be"}}) {
            const auto opened = openWith(options);
            QVERIFY2(!opened && QString(opened.error().message().c_str()).contains(message),
                     options);
        }
        const OpenOptions good =
            must(openWith("\"max-slope\": 30, \"pixels-per-cell\": null")).setup.opening;
        QVERIFY(good.terrain.maxSlope == 30 && !good.pixelsPerCell);
    }
};

QTEST_GUILESS_MAIN(BenchInputTest)
#include "BenchInputTest.moc"
