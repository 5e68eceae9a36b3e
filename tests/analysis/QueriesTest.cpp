#include "analysis/Queries.h"
#include "analysis/Breakpoints.h"
#include "analysis/Neighbours.h"
#include "analysis/Series.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

std::vector<NeighbourFate> fatesAt(const RunPointer& run, Position position)
{
    const MomentPointer moment = Cursor(run).momentAt(position);
    const MomentPointer before =
        Cursor(run).momentAt(run->log().endOf(moment->state.iteration() - 1));
    return neighbourFates(*moment, before->state,
                          CostModel(run->problem().map, run->problem().rules));
}

} // namespace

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

    void theLastExpansionLooksAtNoNeighbour()
    {
        using enum NeighbourFate::Kind;
        const Problem problem{Map(9, 9), {.diagonals = true}, Point{2, 4}, Point{6, 4}};
        for (const char* id : {"astar", "dijkstra", "bidirectional-dijkstra"}) {
            const RunPointer run = recordRun(id, problem);
            const EventLog& log = run->log();
            QCOMPARE(std::ranges::count(fatesAt(run, log.size()), NotNeeded, &NeighbourFate::kind),
                     8);
            const auto earlier = fatesAt(run, log.endOf(log.iterationCount() - 2));
            QCOMPARE(std::ranges::count(earlier, Skipped, &NeighbourFate::kind), 0);
            QCOMPARE(std::ranges::count(earlier, NotNeeded, &NeighbourFate::kind), 0);
            QVERIFY(std::ranges::count(earlier, NoBetter, &NeighbourFate::kind) > 0);
        }
    }

    void aNeighbourThatIsAboutToImproveIsNotCalledNoBetter()
    {
        Problem problem = mazeOf("^.....\n...#..\n...#..\n...#..\n...#.$");
        problem.rules.diagonals = true;
        const RunPointer run = recordRun("astar", problem);
        const EventLog& log = run->log();
        int improvements = 0;
        for (std::uint64_t iteration = 1; iteration < log.iterationCount(); ++iteration) {
            const auto first =
                fatesAt(run, log.find(kinds::beginningAnIteration, iteration - 1) + 1);
            const auto last = fatesAt(run, log.endOf(iteration));
            for (std::size_t index = 0; index < last.size(); ++index) {
                if (last[index].kind == NeighbourFate::Kind::Improved) {
                    QCOMPARE(first[index].kind, NeighbourFate::Kind::ToCome);
                    ++improvements;
                }
            }
        }
        QVERIFY(improvements > 0);
    }

    void anOpenListWithKeysIsInTheirOrderAtTheEndOfARoundToo()
    {
        Problem problem = mazeOf("^.......\n.....#..\n.....#..\n..####..\n.......$");
        problem.rules.diagonals = true;
        Cursor cursor(recordRun("ara", problem));
        const EventLog& log = cursor.run()->log();
        QVERIFY(log.find({EventKind::Solution}, 0) < log.size());
        for (Position position = 0; position <= log.size(); ++position) {
            if (position == 0 || log[position - 1].kind() != EventKind::Solution)
                continue;
            QVERIFY(std::ranges::is_sorted(
                frontierOf(*cursor.momentAt(position), 100), {},
                [](const FrontierEntry& entry) { return entry.key.value().first; }));
        }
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
        QCOMPARE(series.rangeOf(Quantity::Frontier).most, float(peak));
        QCOMPARE(series.rangeOf(Quantity::G).most, 200.0F);
        QVERIFY(series.iterationsPerBucket > 1 && series.reExpansions == 0);

        const MomentPointer moment = cursor.momentAt(run->log().endOf(500));
        const auto frontier = frontierOf(*moment, 10'000);
        QCOMPARE(std::ssize(frontier), moment->state.frontierSize());
        QVERIFY(std::ranges::is_sorted(
            frontier, {}, [](const FrontierEntry& entry) { return entry.known.record.g; }));
        QCOMPARE(frontier.front().known.node, run->log()[moment->state.position()].node());
    }
};

QTEST_GUILESS_MAIN(QueriesTest)
#include "QueriesTest.moc"
