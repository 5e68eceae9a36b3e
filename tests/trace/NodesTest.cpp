#include "base/ByteStream.h"
#include "io/Saving.h"
#include "support/Properties.h"
#include "support/Searches.h"
#include "trace/Cursor.h"
#include "trace/Recorder.h"

#include <map>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

/// All that can be asked of a run, but for its times.
std::string dumpOf(const Run& run)
{
    std::string dump;
    run.log().forEach(0, run.log().size(),
                      [&](const Event& event, Position) { dump += bytesOf(&event); });
    for (Node node = run.nodes().firstOwn(); node < run.nodes().end(); ++node)
        dump += run.nodes().nameOf(node)
                + toText(run.nodes().placeOf(node).value_or(RealPoint(-9, -9)));
    for (std::uint32_t id = 0; id < run.shapes().size(); ++id) {
        const Shape shape = run.shapes()[id];
        dump += fmt::format("{} {} {} {} {}", int(shape.type), shape.flags, shape.layer, shape.node,
                            shape.text);
        dump += bytesOf(shape.points.data(), shape.points.size());
    }
    const auto outcome = run.outcome();
    for (const Improvement& one : outcome->improvements.all())
        dump += fmt::format("{} {} {} {} {}", one.cost, one.expanded, one.bound, one.flaw,
                            one.route ? one.route->cells.size() : 0);
    for (const auto& [name, value] : outcome->measures)
        dump += fmt::format("{} {}", name, value);
    return dump + fmt::format("{}", outcome->wasStopped);
}

/// Nodes with labels of any length, and shapes with any number of points.
void defineAtRandom(Run& run, Random& random)
{
    const Geometry& geometry = run.nodes().geometry();
    for (int count = 0; count < 300; ++count) {
        const std::string text(random.below(40), char('a' + random.below(26)));
        const RealPoint point(random.below(900) / 100.0, random.below(900) / 700.0);
        if (random.chance(0.3))
            must(run.nodes().add(point, text));
        else
            must(run.nodes().add(random.chance(0.2) ? noCell : geometry.cellAt(random.within(3, 3)),
                                 text));
        const std::vector<RealPoint> points(random.below(random.chance(0.01) ? 6000 : 5), point);
        const Event drawing = must(run.addShape({PATHSCOPE_POLYGON, 1, 2, 3, points, text}));
        must(run.log().append({&drawing, 1}));
    }
}

} // namespace

class NodesTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void definitionsArriveWholeInWhateverPieces()
    {
        forSeeds(10, [](Random& random) {
            Run source({Map(9, 9)}, {});
            defineAtRandom(source, random);
            std::string bytes;
            must(writeDefinitions(source, DefinitionCounts::of(source), [&](std::string_view part) {
                // Without the length of each block, this is what a plugin writes.
                bytes += part.size() % sizeof(Event) == 0 ? part : "";
                return Result<>();
            }));
            std::vector<Event> ring(bytes.size() / sizeof(Event));
            bytes.copy(bufferOf(ring.data()).data(), bytes.size());

            Run copy({Map(9, 9)}, {});
            Recorder recorder(copy);
            for (std::span<const Event> rest = ring; !rest.empty();) {
                const std::size_t size = std::min<std::size_t>(1 + random.below(7), rest.size());
                must(recorder.take(rest.first(size), true));
                rest = rest.subspan(size);
            }
            QVERIFY(dumpOf(copy) == dumpOf(source));
        });
    }

    void aCellShowsTheMostTellingOfItsNodesAtEveryPosition()
    {
        forSeeds(10, [](Random& random) {
            const auto run = std::make_shared<Run>(Problem{Map(9, 9)}, RunInfo());
            defineAtRandom(*run, random);
            const Nodes& nodes = run->nodes();
            std::map<Node, Look> looks;
            std::map<Node, bool> wasExpanded;
            std::map<Node, double> values;
            SearchState state(*run);
            for (int count = 0; count < 1500; ++count) {
                const Node node = nodes.firstOwn() + random.below(60);
                const int choice = random.below(5);
                const std::array events{
                    Event(EventKind::Generate, node), Event(EventKind::Expand, node),
                    Event::ofKey(EventKind::Key, node, {1}), Event::detail(EventKind::Remove, node),
                    Event::ofField(node, 5, count + 0.1)};
                const Look removed = wasExpanded[node] ? Look::Closed : Look::Dropped;
                looks[node] = std::array{Look::Open, Look::Closed, Look::Open,
                                         looks[node] == Look::Open ? removed : looks[node],
                                         looks[node]}[choice];
                wasExpanded[node] = wasExpanded[node] || choice == 1;
                values[node] = choice == 4 ? count + 0.1 : values[node];
                must(run->log().append({&events[choice], 1}));
                state.replay(run->log().size());

                Look greatest = Look::Unseen;
                for (const auto& [other, look] : looks)
                    greatest = nodes.cellOf(other) == nodes.cellOf(node) ? std::max(greatest, look)
                                                                         : greatest;
                const bool hasClosed = std::ranges::any_of(looks, [&](auto entry) {
                    return nodes.cellOf(entry.first) == nodes.cellOf(node)
                           && entry.second == Look::Closed;
                });
                greatest = greatest == Look::Open && hasClosed ? Look::PartlyClosed : greatest;
                if (nodes.cellOf(node) != noCell)
                    QCOMPARE(state.lookAt(nodes.cellUnder(node).value()), greatest);
                QCOMPARE(state.frontierSize(), std::ranges::count_if(looks, [](auto entry) {
                             return entry.second == Look::Open;
                         }));
                const Event* const field = state.fieldOf(node, 5);
                QCOMPARE(field ? field->value() : 0, values[node]);
            }
        });
    }

    void whatPreparingDrawsIsThereFromIterationZeroAndOutlastsAReset()
    {
        const RunPointer run = recordRun(testPlugin("talkative"), mazeOf("^..$"));
        const EventLog& log = run->log();
        QCOMPARE(log.countsBefore(log.endOf(0)).of(kinds::expanding), 0U);
        QCOMPARE(run->nodes().labelOf(run->nodes().firstOwn()), "made in advance");
        const auto shownAt = [&](Position position) {
            const MomentPointer moment = Cursor(run).momentAt(position);
            std::vector<std::uint32_t> ids;
            for (std::uint32_t id = 0; id < run->shapes().size(); ++id) {
                if (moment->state.drawing().shows(id, run->shapes()[id], noNode))
                    ids.push_back(id);
            }
            return std::pair(ids, moment->state.paintLayers().at(0).valueAt({0, 0}));
        };
        QVERIFY(shownAt(log.endOf(0)) == std::pair(std::vector{0U}, 7.0F));
        QVERIFY(shownAt(log.endOf(3)) == std::pair(std::vector{0U, 3U}, 7.0F));
        const Event reset(EventKind::Reset, noNode, 1);
        must(const_cast<EventLog&>(log).append({&reset, 1}));
        QVERIFY(shownAt(log.size()) == std::pair(std::vector{0U}, 7.0F));
    }

    void aStoppedSearchIsSolvedByItsBestPath()
    {
        const RunPointer run =
            recordRun(testPlugin("talkative") + ":then=hang", mazeOf("^..$"), {.seconds = 0.5});
        const auto outcome = run->outcome();
        QCOMPARE(outcome->status, Status::Solved);
        QCOMPARE(outcome->route.value().cost, 3.0);
        QVERIFY(outcome->notices.at(0).find("time limit") != std::string::npos);
        const MomentPointer first =
            Cursor(run).momentAt(run->log().find({EventKind::Solution}, 0) + 1);
        QCOMPARE(first->path.size(), 6U);
    }

    void aProjectKeepsAllOfIt()
    {
        for (const char* then : {":then=finish", ":then=hang", ":then=lie"}) {
            const RunPointer run = recordRun(testPlugin("talkative") + then,
                                             mazeOf("^...\n.#..\n...$"), {.seconds = 0.5});
            const auto other = std::make_shared<Run>(run->problem(), RunInfo());
            Random random(1);
            defineAtRandom(*other, random);
            Outcome real;
            real.endWithPath({.points = {{0, 0}, {2.25, 0.125}, {3, 2}}},
                             CostModel(run->problem().map, {}), {0, 0}, Point{3, 2});
            other->finish(real);
            const std::string path = scratch("nodes.pathscope").toStdString();
            must(saveData({run->problem(), {{other}, {run}}}, path, {}));
            const Opened opened = must(openWholeFile(path));
            QVERIFY(dumpOf(*opened.runs.at(0).run) == dumpOf(*other));
            QVERIFY(dumpOf(*opened.runs.at(1).run) == dumpOf(*run));
            QVERIFY(opened.runs[0].run->outcome()->route.value().points
                    == real.route.value().points);
        }
    }
};

QTEST_GUILESS_MAIN(NodesTest)
#include "NodesTest.moc"
