#include "grid/generators/Generators.h"
#include "support/WindowDriver.h"

#include <QDir>
#include <QToolButton>

using namespace pathscope;
using namespace pathscope::testing;

class ThreadsTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void editsSeeksAndPanelsMayAllOverlap()
    {
        WindowDriver driver;
        driver.show(must(generate("terrain", {160, 120})));
        driver.showPanel(PanelId::Plots);
        driver.document().runs().compareWith(algorithmOf("bidirectional-astar"));
        for (int step = 0; step < 40; ++step) {
            driver.document().edit("edit", [step](Problem& problem) {
                problem.map.terrain.value().heights.set({step, 60}, 500);
                problem.map.terrain.value().observers = {{{step, 30}}};
            });
            driver.studio().playback.seekTo(std::uint64_t(step) * 97);
            driver.studio().view.hover(Point{step, step});
            QTest::qWait(step % 8 * 6);
        }
        driver.settle();
        for (const Track* track : driver.document().runs().shown())
            QVERIFY(track->run()->problem() == driver.problem() && track->report()->total == 0);
    }

    void aBenchmarkRunsOnSeveralThreads()
    {
        WindowDriver driver;
        Benchmark& benchmark = driver.studio().benchmark;
        benchmark.start({{.setup = {.randomQueries = 60},
                          .entrants = {{"astar"}, {"jps"}},
                          .options = {.jobs = 4, .repeat = 2, .countsEvents = true},
                          .csvPath = scratch("rows.csv").toStdString()},
                         must(generate("caves", {80, 60}))});
        QTRY_VERIFY_WITH_TIMEOUT(!benchmark.isRunning(), 60'000);
        QCOMPARE(std::ranges::count(benchmark.results().rows, Verdict::Optimal, &BenchRow::verdict),
                 120);
    }

    void theTimelineGrowsAndStopKeepsItsEvents()
    {
        WindowDriver driver;
        driver.show(mazeOf("^..$"));
        driver.document().runs().choose(algorithmOf(testPlugin("unruly") + ":how=hang"));
        QTRY_VERIFY_WITH_TIMEOUT(
            driver.track().moment()->state.iteration() == 3 && driver.track().isRunning(), 30'000);
        driver.trigger("algorithm.stop");
        QCOMPARE(idOf(driver.track().run()->outcome()->status), "stopped");
        QCOMPARE(driver.studio().playback.lastIteration(), 3U);
    }

    void closingDuringARunAndAnExportLeavesNothing()
    {
        // The runner, its keeper and the plugin's child inherit this.
        const QByteArray mark = scratch("mark").toUtf8();
        qputenv("THREADS_TEST_MARK", mark);
        QDir().mkdir(scratch("out"));
        {
            WindowDriver driver;
            driver.show(mazeOf("^..$"));
            driver.onDialog([&](QDialog& dialog) {
                driver.find<QObject>("hold", &dialog).setProperty("value", 3000);
                dialog.accept();
            });
            driver.answerFileDialog(scratch("out/long.mp4"));
            driver.action("export.video").trigger();
            driver.document().runs().choose(algorithmOf(testPlugin("unruly") + ":how=fork"));
            QTRY_VERIFY_WITH_TIMEOUT(processesMarked(mark) == 3
                                         && driver.studio().activities.all().front().task.progress()
                                                > 0,
                                     30'000);
            driver.answerQuestion("Quit Anyway");
            driver.answerQuestion("Discard");
            driver.window().close();
            QTRY_VERIFY(!driver.window().isVisible());
        }
        QTRY_COMPARE(processesMarked(mark), 0);
        QVERIFY(QDir(scratch("out")).isEmpty() && QDir(scratch("TMPDIR")).isEmpty());
    }
};

QTEST_MAIN(ThreadsTest)
#include "ThreadsTest.moc"
