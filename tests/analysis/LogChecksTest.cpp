// The finer rules of the checks, on logs that are written out event by event.
#include "analysis/Checks.h"
#include "support/Properties.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

constexpr float noWay = std::numeric_limits<float>::infinity();
constexpr std::uint32_t own = PATHSCOPE_OWN_COSTS;

/// A run on a small map, from 0,0 to 4,0, with a wall at 2,1.
class Log
{
public:
    explicit Log(std::uint32_t traits = 0, RunInfo::Origin origin = RunInfo::Origin::Plugin)
        : m_run(mazeOf("^...$\n..#..\n....."), {.origin = origin})
        , m_outcome{.status = Status::Stopped, .traits = traits}
    {}

    Node cell(int x, int y) const { return m_run.nodes().geometry().cellAt({x, y}); }
    Node inCell(int x, int y) { return must(m_run.nodes().add(cell(x, y))); }
    Node at(double x, double y) { return must(m_run.nodes().add(RealPoint(x, y))); }
    Node nowhere() { return must(m_run.nodes().add(noCell)); }

    Node add(const Event& event)
    {
        must(m_run.log().append({&event, 1}));
        return event.node();
    }
    Node generate(Node node, Node parent, float g, float h = 0)
    {
        return add({EventKind::Generate, node, parent, g, h});
    }
    Node expand(Node node, float g) { return add({EventKind::Expand, node, noNode, g}); }
    void key(Node node, Key key) { add(Event::ofKey(EventKind::Key, node, key)); }
    void remove(Node node) { add(Event::detail(EventKind::Remove, node)); }
    void link(Node node, Node from, double cost) { add(Event::ofLink(node, from, cost)); }

    void end(Status status) { m_outcome.status = status; }
    /// Along the top row.
    void answer(double cost)
    {
        end(Status::Solved);
        m_outcome.route = Route{{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}}, cost};
    }

    /// As in "wrong-g at 3, off-map at 5".
    QString faults()
    {
        m_run.finish(m_outcome);
        QStringList found;
        for (const Fault& fault : must(checkRun(m_run)).faults)
            found << QString("%1 at %2").arg(idOf(fault.kind).data()).arg(fault.event);
        return found.join(", ");
    }

private:
    Run m_run;
    Outcome m_outcome;
};

} // namespace

class LogChecksTest : public QObject
{
    Q_OBJECT

private slots:
    void ownNodesHaveTheFaultsOfCells()
    {
        Log log(PATHSCOPE_EXPANDS_ONCE);
        const Node root = log.expand(log.generate(log.inCell(0, 0), noNode, 0), 0);
        const Node first = log.expand(log.generate(log.inCell(1, 0), root, 1), 1);
        log.expand(log.generate(log.inCell(1, 0), root, 1), 1);
        QCOMPARE(log.faults(), "");
        log.expand(first, 1);
        log.generate(log.inCell(2, 0), first, 5);
        log.generate(log.inCell(3, 0), first, 3);
        log.generate(log.inCell(1, 0), first, 2);
        log.generate(log.nowhere(), log.nowhere(), 1);
        log.generate(log.inCell(1, 1), noNode, 2);
        log.generate(root, first, 2);
        log.generate(log.inCell(-1, 0), first, 2);
        log.key(first + 100, {1});
        log.link(first, first + 100, 1);
        QCOMPARE(log.faults(), "repeated-expansion at 6, wrong-g at 7, illegal-move at 8, "
                               "illegal-move at 9, unknown-parent at 10, unknown-parent at 11, "
                               "parent-cycle at 12, off-map at 13, off-map at 14, off-map at 15");
    }

    void aRegionOfRootsMustHoldTheOrigin()
    {
        for (const bool holdsTheGoal : {true, false}) {
            Log log;
            log.add({EventKind::GenerateBackward, log.cell(4, 1)});
            if (holdsTheGoal)
                log.add({EventKind::GenerateBackward, log.cell(4, 0)});
            QCOMPARE(log.faults(), holdsTheGoal ? "" : "unknown-parent at 0");
        }
    }

    void aWaitCostsOneUnlessCostsAreTheSearchsOwn()
    {
        for (const std::uint32_t traits : {0U, own}) {
            Log log(PATHSCOPE_WAITS | traits);
            const Node root = log.generate(log.inCell(0, 0), noNode, 0);
            log.generate(log.inCell(0, 0), log.generate(log.inCell(0, 0), root, 1), 1.5);
            QCOMPARE(log.faults(), traits == own ? "" : "wrong-g at 2");
        }
    }

    void ownCostsAreNotNegativeAndAgreeWithLinks()
    {
        Log log(own);
        const Node root = log.generate(log.cell(0, 0), noNode, 0);
        const Node next = log.generate(log.cell(1, 0), root, 7);
        log.generate(log.cell(2, 0), next, 6);
        log.link(log.cell(0, 1), root, 2);
        log.generate(log.cell(0, 1), root, 3);
        log.link(log.cell(1, 1), next, -1);
        log.generate(log.cell(1, 1), next, 6);
        log.generate(log.cell(4, 0), next, 9);
        QCOMPARE(log.faults(), "wrong-g at 2, wrong-g at 4, wrong-g at 5, illegal-move at 7");
    }

    void aShortcutIsHeldToTheWayRoundAWall()
    {
        Log log(PATHSCOPE_SHORTCUTS);
        log.link(log.cell(3, 1), log.cell(1, 1), 4);
        log.link(log.cell(4, 1), log.cell(1, 1), 4.99);
        log.link(log.cell(1, 1), log.cell(4, 1), 4.99);
        log.link(log.cell(2, 1), log.cell(0, 0), 100);
        QCOMPARE(log.faults(), "cheap-shortcut at 1, cheap-shortcut at 3");
    }

    void afterRewiringGMayBeOldOrNewButNoOther()
    {
        Log log;
        const Node root = log.generate(log.at(0, 0), noNode, 0);
        const Node corner = log.generate(log.at(0, 2), root, 2);
        const Node rewired = log.generate(log.at(0, 0.5), corner, 3.5);
        const Node leaf = log.generate(log.at(1, 0.5), rewired, 4.5);
        log.remove(log.generate(rewired, root, 0.5));
        log.generate(log.at(1, 0), leaf, 5);
        log.generate(log.at(1, 1), leaf, 2);
        log.generate(log.at(1, 0.25), leaf, 4.75);
        QCOMPARE(log.faults(), "");
        log.generate(log.at(1, 1.5), leaf, 4);
        QCOMPARE(log.faults(), "wrong-g at 9");
    }

    void theSecondNumberCountsOnlyOnATrueTie()
    {
        for (const double rise : {0.0, 1e-12}) {
            Log log(PATHSCOPE_ORDER_BY_KEY);
            log.key(log.cell(0, 0), {1, 9});
            log.key(log.cell(1, 0), {1 + rise, 2});
            log.expand(log.cell(0, 0), 0);
            QCOMPARE(log.faults(), rise == 0 ? "out-of-order at 2" : "");
        }
    }

    void onlyWhatStillWaitsIsHeldAgainstAnExpansion()
    {
        for (const std::uint32_t order : {PATHSCOPE_ORDER_BY_KEY, PATHSCOPE_ORDER_BY_F}) {
            Log log(order | own);
            const Node root = log.expand(log.generate(log.nowhere(), noNode, 0), 0);
            log.remove(log.generate(log.nowhere(), root, 1));
            const Node raised = log.generate(log.nowhere(), root, 2);
            log.key(raised, {9});
            log.expand(log.generate(log.nowhere(), root, 3), 3);
            QCOMPARE(log.faults(), order == PATHSCOPE_ORDER_BY_F ? "out-of-order at 7" : "");
        }
    }

    void aNodeMayLoseItsWay()
    {
        Log log(PATHSCOPE_ORDER_BY_KEY);
        const Node root = log.expand(log.generate(log.cell(0, 0), noNode, 0), 0);
        const Node next = log.expand(log.generate(log.cell(1, 0), root, 1), 1);
        log.key(log.generate(next, noNode, noWay), {1});
        log.expand(next, 1);
        QCOMPARE(log.faults(), "");
    }

    void hIsNotHeldToAStartThatMoves()
    {
        Log log(PATHSCOPE_ADMISSIBLE | PATHSCOPE_CONSISTENT);
        const Node goal = log.add({EventKind::GenerateBackward, log.cell(4, 0), noNode, 0, 4});
        log.add(Event::ofKey(EventKind::KeyBackward, goal, {4, 0}));
        log.add({EventKind::GenerateBackward, log.cell(3, 0), goal, 1, 1});
        QCOMPARE(log.faults(), "inconsistent-h at 2");
        log.add({EventKind::GenerateBackward, goal, noNode, 0, 2});
        QCOMPARE(log.faults(), "");
    }

    void aLinkOfPreparingIsPassedOverAtAnExpansion()
    {
        Log log(own | PATHSCOPE_OPTIMAL);
        const Node start = log.inCell(0, 0);
        const Node middle = log.nowhere();
        const Node goal = log.inCell(4, 0);
        const Node detour = log.nowhere();
        log.link(middle, start, 1);
        log.link(goal, middle, 1);
        log.add(Event::detail(EventKind::Prepared, noNode));
        log.expand(log.generate(start, noNode, 0), 0);
        log.expand(log.generate(detour, start, 3), 3);
        log.expand(log.generate(goal, detour, 7), 7);
        log.answer(7);
        QCOMPARE(log.faults(), "cheaper-path at 4");
    }

    void aNodeInTheGoalsCellNeedNotBeAGoal()
    {
        for (const bool isLookedAt : {true, false}) {
            Log log(own | PATHSCOPE_OPTIMAL);
            const Node root = log.expand(log.generate(log.nowhere(), noNode, 0), 0);
            const Node early = log.generate(log.inCell(4, 0), root, 2);
            if (isLookedAt)
                log.expand(early, 2);
            log.expand(log.generate(log.inCell(4, 0), root, 7), 7);
            log.answer(7);
            QCOMPARE(log.faults(), isLookedAt ? "" : "cheaper-path at 4");
        }
    }

    void noPathIsFalseOnlyWhereThatIsKnown()
    {
        for (const std::uint32_t traits :
             {0U, own, unsigned(PATHSCOPE_WAITS), unsigned(PATHSCOPE_INCOMPLETE)}) {
            Log log(traits);
            const Node root = log.generate(log.cell(0, 0), noNode, 0);
            log.end(Status::NoPath);
            QCOMPARE(log.faults(), traits == 0 ? "false-no-path at 0" : "");
            log.link(log.cell(4, 0), log.generate(log.nowhere(), root, 1), 1);
            QCOMPARE(log.faults(), traits == 0 || traits == own ? "false-no-path at 2" : "");
        }
    }

    void aStandInMapJudgesNoNode()
    {
        Log log(own | foreignNodesTrait, RunInfo::Origin::PosthocWithoutMap);
        const Node root = log.expand(log.generate(log.at(-50, 1), noNode, 0), 0);
        log.generate(log.at(50, 1), root, 3);
        log.generate(log.inCell(4, 2), noNode, 3);
        log.generate(log.at(1, 1), log.nowhere(), 3);
        QCOMPARE(log.faults(), "unknown-parent at 4");
    }

    void anyLogIsCheckedInOrder()
    {
        forSeeds(300, [](Random& random) {
            Log log(std::uint32_t(random.below(1 << 14)));
            const std::array nodes{log.cell(0, 0),   log.cell(1, 0),     log.cell(4, 0),
                                   log.inCell(0, 0), log.inCell(4, 0),   log.inCell(9, 9),
                                   log.nowhere(),    log.at(1e300, NAN), log.at(3.2, 0),
                                   noNode,           Event::lastNode};
            const std::array values{0.0F, 0.0F, 1.0F, 2.0F, 5.0F, -1.0F, noWay, -noWay, NAN};
            const auto any = [&](const auto& all) { return all[random.below(all.size())]; };
            for (int count = random.below(60); count > 0; --count) {
                const auto kind = EventKind(random.below(eventKindCount));
                if (kind == EventKind::Link)
                    log.link(any(nodes), any(nodes), any(values));
                else if (kind >= EventKind::Field)
                    log.add(Event::ofKey(kind, any(nodes), {any(values), any(values)}));
                else if (kind != EventKind::Reset || random.chance(0.2))
                    log.add({kind, any(nodes), kind == EventKind::Reset ? 1 : any(nodes),
                             any(values), any(values)});
            }
            log.answer(any(values));
            int last = 0;
            for (const QString& fault : log.faults().split(", ", Qt::SkipEmptyParts)) {
                const int event = fault.section(' ', -1).toInt();
                QVERIFY(std::exchange(last, event) <= event);
            }
        });
    }
};

QTEST_GUILESS_MAIN(LogChecksTest)
#include "LogChecksTest.moc"
