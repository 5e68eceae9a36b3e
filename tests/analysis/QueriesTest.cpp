#include "analysis/Queries.h"
#include "analysis/Breakpoints.h"
#include "analysis/Series.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

class QueriesTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void breakpointsStopInBothDirections()
    {
        using enum Breakpoint::Type;
        const RunPointer run = recordRun("astar", mazeOf("^....$"));
        const auto stopAt = [&](const Breakpoint& breakpoint, Position from, Position to) {
            return findBreak(*run, {&breakpoint, 1}, {}, from, to, {}).value_or(0);
        };
        // Events alternate: cell x is generated as event 2x and expanded as event 2x + 1.
        QCOMPARE(stopAt({AtCell, {3, 0}}, 0, 99), 7U);
        QCOMPARE(stopAt({AtCell, {3, 0}}, 7, 99), 8U);
        QCOMPARE(stopAt({AtCell, {3, 0}}, 12, 0), 8U);
        QCOMPARE(stopAt({.type = GAtLeast, .threshold = 2}, 0, 99), 5U);
        QCOMPARE(stopAt({.type = HAtMost, .threshold = 1}, 0, 99), 9U);
        QCOMPARE(stopAt({.type = FAtLeast, .threshold = 6}, 0, 99), 0U);
        QCOMPARE(stopAt({.type = AtKind, .kind = EventKind::Expand}, 2, 99), 4U);
    }

    void seriesAndTheOpenListAgreeWithTheState()
    {
        const Problem problem{Map(200, 200), {}, Point{100, 100}};
        const RunPointer run = recordRun("dijkstra", problem);
        const Series series = SeriesBuilder(run).update();
        Cursor cursor(run);
        std::int64_t peak = 0;
        for (std::uint64_t iteration = 0; iteration < run->log().iterationCount(); ++iteration) {
            cursor.seekTo(run->log().endOf(iteration));
            peak = std::max(peak, cursor.state().frontierSize());
        }
        QCOMPARE(series.rangeOf(Measure::Frontier).most, float(peak));
        QCOMPARE(series.rangeOf(Measure::G).most, 200.0F);
        QVERIFY(series.iterationsPerBucket > 1 && series.reExpansions == 0);

        const MomentPointer moment = cursor.momentAt(run->log().endOf(500));
        const auto frontier = frontierOf(*moment, 10'000);
        QCOMPARE(std::ssize(frontier), moment->state.frontierSize());
        QVERIFY(std::ranges::is_sorted(
            frontier, {}, [](const FrontierEntry& entry) { return entry.known.record.g; }));
        QCOMPARE(problem.map.geometry().cellAt(frontier.front().cell),
                 run->log()[moment->state.position()].cell());
    }
};

QTEST_GUILESS_MAIN(QueriesTest)
#include "QueriesTest.moc"
