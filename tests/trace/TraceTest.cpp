#include "base/ByteStream.h"
#include "base/Strings.h"
#include "solvers/Catalogue.h"
#include "support/Properties.h"
#include "support/Searches.h"
#include "trace/Cursor.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

std::string dumpOf(const SearchState& state)
{
    std::string dump =
        fmt::format("{} {} {}", state.position(), state.iteration(), state.frontierSize());
    Area{0, 0, state.geometry().width(), state.geometry().height()}.forEach([&](Point cell) {
        for (const auto side : {SearchState::Forward, SearchState::Backward}) {
            const auto known = state.known(state.geometry().cellAt(cell), side);
            dump += known ? char(known->look) + std::string(bytesOf(&known->record)) : "-";
        }
    });
    return dump;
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
                SearchState replayed(*run);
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

    void aSolutionIsDrawnToTheCellThatItNames()
    {
        const Algorithm program = must(programAlgorithm(
            shellCommand({"sh", "-c", "cat \"$0\"",
                          sourcePath("tests/trace/solution-elsewhere.txt").toStdString()})));
        const auto run = makeRun(program, openProblem(sourcePath("tests/trace/tiny.maze")));
        record(program, *run, {}, {});
        Cursor cursor(run);
        const Position solution = run->log().find({EventKind::Solution}, 0);

        const MomentPointer before = cursor.momentAt(solution);
        QVERIFY((before->path == std::vector<RealPoint>{{0, 0}, {0, 1}}));
        QCOMPARE(before->pathKind, Moment::PathKind::Partial);
        const MomentPointer after = cursor.momentAt(solution + 1);
        QVERIFY((after->path == std::vector<RealPoint>{{0, 0}, {1, 0}, {2, 0}, {3, 0}}));
        QCOMPARE(after->pathKind, Moment::PathKind::Solved);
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
            isInOrder = isInOrder && event.parent() == index;
        });
        QVERIFY(isInOrder);
    }
};

QTEST_GUILESS_MAIN(TraceTest)
#include "TraceTest.moc"
