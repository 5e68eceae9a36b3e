#include "analysis/Breakpoints.h"
#include "analysis/Checks.h"
#include "analysis/Queries.h"
#include "analysis/Series.h"
#include "base/ByteStream.h"
#include "render/SceneRenderer.h"
#include "support/Properties.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

std::string dumpOf(const SearchState& state)
{
    std::string dump =
        fmt::format("{} {} {}", state.position(), state.iteration(), state.frontierSize());
    Area{0, 0, state.geometry().width(), state.geometry().height()}.forEach([&](Point cell) {
        for (const auto side : {SearchState::Forward, SearchState::Backward}) {
            const auto known = state.knownAt(cell, side);
            dump += known ? char(known->look) + std::string(bytesOf(&known->record)) : "-";
        }
    });
    return dump;
}

int largestDifference(const QImage& a, const QImage& b)
{
    int largest = 0;
    for (qsizetype index = 0; index < a.sizeInBytes(); ++index)
        largest = std::max(largest, std::abs(a.constBits()[index] - b.constBits()[index]));
    return largest;
}

} // namespace

class TraceTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void seekingAnywhereEqualsReplayFromTheStart()
    {
        const Problem open{Map(150, 130), {.diagonals = true}, Point{3, 3}, Point{140, 120}};
        for (const RunPointer& run :
             {recordRun(testPlugin("long-run") + ":events=6e5", open),
              recordRun("bidirectional-dijkstra", open),
              recordRun("backtracking:all=on", mazeOf("^....\n.....\n..#..\n.....\n....$"))}) {
            Cursor cursor(run);
            forSeeds(15, [&](Random& random) {
                const Position position = random.below(run->log().size() + 1);
                const MomentPointer moment = cursor.momentAt(position);
                cursor.seekTo(position + 500); // A snapshot must not change with its cursor.
                SearchState replayed(run->problem().map.geometry(), run->log());
                replayed.replay(position);
                QVERIFY(dumpOf(moment->state) == dumpOf(replayed));
                QCOMPARE(run->log().iterationAt(position), replayed.iteration());
                QVERIFY(position <= run->log().endOf(replayed.iteration())
                        || replayed.iteration() == 0);
            });
            QVERIFY(run->log().size() < 500'000
                    || run->keyframes().lastAtOrBefore(run->log().size()));
        }
    }

    void aLogThatSpillsToDiskKeepsEveryEvent()
    {
        EventLog log;
        std::vector<Event> batch;
        for (std::uint32_t index = 0; index < 9'000'000; ++index) {
            batch.emplace_back(index % 3 == 0 ? EventKind::Expand : EventKind::Generate, 1, index);
            if (batch.size() == 90'000)
                must(log.append(std::exchange(batch, {})));
        }
        QCOMPARE(log.iterationCount(), 3'000'001U);
        QCOMPARE(log.endOf(2'900'000), 8'700'000U);
        bool isInOrder = true;
        log.forEach(0, log.size(), [&](const Event& event, Position index) {
            isInOrder = isInOrder && event.parent == index;
        });
        QVERIFY(isInOrder);
    }

    void drawingOnlyTheChangesEqualsDrawingEverything()
    {
        forSeeds(40, [](Random& random) {
            const Problem problem =
                randomProblem(random, Ground(random.below(3)), random.chance(0.3) ? 400 : 30);
            const RunPointer run =
                recordRun(QStringList{"astar", "dfs", "bidirectional-astar", "progressive",
                                      "backtracking", "alt"}[random.below(6)],
                          problem);
            const Viewport viewport =
                Viewport::fitting(toRect(problem.map.area()), {320, 240}, false);
            Scene scene{problem,
                        {&themes()[random.below(4)], HeatMap(random.below(6)), true, true},
                        nullptr,
                        nullptr,
                        {0, 50}};
            Cursor cursor(run);
            SceneRenderer renderer;
            for (int step = 0; step < 8; ++step) {
                scene.moment =
                    cursor.momentAt(random.chance(0.5) ? cursor.state().position() + 3
                                                       : random.below(run->log().size() + 2));
                scene.problem.map.tiles.set(
                    random.within(problem.map.width(), problem.map.height()), Tile::Wall);
                renderer.render(scene, viewport);
                SceneRenderer fresh;
                fresh.render(scene, viewport);
                QVERIFY2(largestDifference(renderer.image(), fresh.image()) <= 2,
                         run->info().algorithm.c_str());
            }
        });
    }

    void eachMistakeIsBlamedOnItsOwnEvent_data()
    {
        QTest::addColumn<QString>("kind");
        for (int kind = 0; kind <= int(FaultKind::FalseNoPath); ++kind)
            QTest::newRow(idOf(FaultKind(kind)).data()) << idOf(FaultKind(kind)).data();
    }

    void eachMistakeIsBlamedOnItsOwnEvent()
    {
        QFETCH(const QString, kind);
        const RunPointer run =
            recordRun(testPlugin("mistaken") + ":mistake=" + kind,
                      mazeOf("^.......\n........\n..##.#..\n........\n.......$"));
        const std::vector<Fault> faults = must(checkRun(*run)).faults;
        QVERIFY(!faults.empty());
        QCOMPARE(idOf(faults.front().kind).data(), kind);
        QCOMPARE(faults.front().event, run->log().find({EventKind::Note}, 0) + 1);
        QCOMPARE(std::ranges::count(faults, faults.front().kind, &Fault::kind), 1);
    }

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

QTEST_MAIN(TraceTest)
#include "TraceTest.moc"
