// Keeping unsaved work safe, and getting it back after a crash.
#include "benchmarks/Harness.h"
#include "benchmarks/StallMeter.h"

namespace pathscope::testing {

namespace {

struct RecoveryTimes
{
    double copying; ///< from keeping the run until it is on disk
    double recovering;
};

/// A terrain with a kept flood of it.
RecoveryTimes crashAndRecover(int side)
{
    const QDir folder(scratch("XDG_DATA_HOME/pathscope/recovery"));
    Problem problem = generated("terrain", side);
    problem.goal.reset();
    RecoveryTimes times{};
    {
        WindowDriver driver;
        driver.chooseAlgorithm("dijkstra");
        driver.show(problem);
        driver.trigger("algorithm.live");
        StallMeter meter;
        meter.begin("copy");
        times.copying = secondsOf([&] {
            driver.action("compare.keep").trigger();
            waitUntil(
                [&] {
                    const QStringList runs = folder.entryList({"*.runs"}, QDir::Dirs);
                    return !runs.isEmpty()
                           && !QDir(folder.filePath(runs[0]), "*.pathscope").isEmpty();
                },
                "the copy");
        });
        meter.begin("edit");
        driver.trigger("tool.brush");
        for (int dab = 1; dab <= 20; ++dab) {
            QTest::mouseClick(&driver.canvas(), Qt::LeftButton, {},
                              driver.pixelOf({dab * side / 21, side / 2}));
            QTest::qWait(150);
        }
        driver.settle();
        meter.report(fmt::format("The window's longest stall while it guards {0}x{0}", side));
        shell("mkdir left && cp -r XDG_DATA_HOME/pathscope/recovery/*.pathscope{,.runs} left");
    }
    shell("mv left/* XDG_DATA_HOME/pathscope/recovery && rmdir left");

    WindowDriver driver;
    driver.settle();
    driver.answerQuestion("Recover");
    StallMeter meter;
    meter.begin("recover");
    times.recovering = secondsOf([&] {
        driver.studio().opening.startUp(driver.studio().recovery, {});
        waitUntil(
            [&] { return driver.problem().map.width() == side && driver.canvas().isUpToDate(); },
            "the map");
    });
    meter.begin("search");
    driver.settle();
    if (driver.document().runs().all().size() != 2)
        qFatal("the kept run was not recovered");
    meter.report("The same while it recovers that");
    return times;
}

} // namespace

void benchRecovery()
{
    const RecoveryTimes small = crashAndRecover(1295);
    const RecoveryTimes large = crashAndRecover(4096);
    atMost("Guarding ten times the cells against a crash", large.copying / small.copying, 20,
           versus(large.copying, small.copying));
    atMost("Recovering them", large.recovering / small.recovering, 20,
           versus(large.recovering, small.recovering));
}

} // namespace pathscope::testing
