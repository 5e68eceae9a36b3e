#include "bench/BenchPlan.h"
#include "benchmarks/Harness.h"
#include "benchmarks/StallMeter.h"

#include <QApplication>

namespace pathscope::testing {

namespace {

const char* const templateFile = "sdk/template/plugin.py";

double pathfindingSeconds(const BenchPlan& plan, const QString& map, const QString& folder)
{
    QStringList arguments{sourcePath("tests/benchmarks/pathfinding_peer.py"), folder,
                          dataPath("movingai/" + map + ".map")};
    for (const BenchQuery& query : plan.queries)
        arguments << QString::fromStdString(
            fmt::format("{},{},{}", toText(query.start), toText(query.goal), query.expectedCost));
    const Finished result = runProgram(debianPython, arguments);
    if (result.status != 0)
        qFatal("python-pathfinding failed: %s", qPrintable(result.errors));
    return result.output.toDouble();
}

void benchAgainstPathfinding()
{
    const QString folder = qEnvironmentVariable("PATHSCOPE_PATHFINDING");
    if (folder.isEmpty() || dataPath().isEmpty()) {
        absent("Python against python-pathfinding",
               "PATHSCOPE_PATHFINDING or PATHSCOPE_DATA is not set");
        return;
    }
    double theirs = 0;
    double ours = 0;
    double recorded = 0;
    double withHeap = 0;
    for (const char* map :
         {"brc202d", "Berlin_0_256", "maze512-8-0", "random512-10-0", "16room_000"}) {
        const BenchPlan plan = planOf(map, 8);
        theirs += pathfindingSeconds(plan, map, folder);
        ours += pluginSeconds(plan, sourcePath(templateFile));
        recorded += pluginSeconds(plan, sourcePath(templateFile), true);
        withHeap += pluginSeconds(plan, sourcePath("docs/examples/heap_astar.py"));
    }
    atLeast("The Python template against python-pathfinding", theirs / ours, 2,
            versus(ours, theirs));
    atLeast("The same, recorded with its lines", theirs / recorded, 1.5, versus(recorded, theirs));
    observed("A* on heapq and dictionaries against it", fmt::format("{:.3g}x", theirs / withHeap),
             versus(withHeap, theirs));
}

/// From saving the script until its new picture is up.
double savingSeconds(WindowDriver& driver, const QByteArray& text, int saves)
{
    driver.open({sourcePath("resources/samples/maze.maze")});
    driver.studio().library.addPlugin(writeScratch("saved.py", text));
    waitUntil([&] { return driver.track().name() == "my-search"; }, "the plugin");
    std::vector<double> times;
    for (int save = 0; save < saves; ++save) {
        driver.settle();
        QTest::qWait(100 + 13 * save);
        const RunPointer before = driver.track().run();
        const auto isShown = [&] {
            const MomentPointer& moment = driver.track().moment();
            return moment && moment->run != before && moment->isFinal
                   && driver.canvas().isUpToDate();
        };
        const Stopwatch stopwatch;
        writeScratch("saved.py", text + "# " + QByteArray::number(save) + '\n');
        while (!isShown())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        times.push_back(stopwatch.seconds());
    }
    return median(times);
}

void benchSaving()
{
    WindowDriver driver;
    const double ours = savingSeconds(driver, contentsOf(sourcePath(templateFile)), 15);
    const double bare = secondsOf([] { runProgram(debianPython, {"-c", "pass"}); }, 15);
    atMost("From saving a script to its picture, against 3 bare starts and 100 ms",
           ours / (3 * bare + 0.1), 1, versus(ours, 3 * bare + 0.1));
}

double savingSecondsWithPackage(int modules)
{
    QDir().mkpath(scratch("lab"));
    QByteArray imports;
    for (int module = 0; module < modules; ++module) {
        writeScratch(QString("lab/m%1.py").arg(module),
                     QByteArray("def near(a, b):\n    return [a + k for k in b]\n").repeated(20));
        imports += "from . import m" + QByteArray::number(module) + '\n';
    }
    writeScratch("lab/__init__.py", imports);
    WindowDriver driver;
    StallMeter meter;
    meter.begin("save");
    const double seconds =
        savingSeconds(driver, "import lab\n" + contentsOf(sourcePath(templateFile)), 5);
    meter.report(fmt::format("The window's longest stall with a script of {} modules", modules));
    return seconds;
}

} // namespace

void benchPython()
{
    benchAgainstPathfinding();
    benchSaving();
    const double small = savingSecondsWithPackage(100);
    const double large = savingSecondsWithPackage(1000);
    atMost("Saving a script of ten times the modules", large / small, 12, versus(large, small));
}

} // namespace pathscope::testing
