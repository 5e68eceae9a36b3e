#include "analysis/Neighbours.h"

#include <QTest>

using namespace pathscope;

namespace {

/// A program expands the second of three cells, and reports a link to the third, which waits.
std::vector<NeighbourFate> fatesAfterLink(float waitingG, double linkCost)
{
    const Problem problem{Map(3, 1), {}, Point{0, 0}, Point{2, 0}};
    const auto run = std::make_shared<Run>(problem, RunInfo{RunInfo::Origin::Program});
    const auto cell = [&](int x) { return problem.map.geometry().cellAt({x, 0}); };
    const std::vector<Event> events{Event(EventKind::Generate, cell(0)),
                                    Event(EventKind::Expand, cell(0)),
                                    Event(EventKind::Generate, cell(1), cell(0), 1),
                                    Event(EventKind::Generate, cell(2), cell(0), waitingG),
                                    Event(EventKind::Expand, cell(1), noNode, 1),
                                    Event::ofLink(cell(2), cell(1), linkCost)};
    std::ignore = run->log().append(events);
    run->finish({.status = Status::Stopped, .traits = PATHSCOPE_OWN_COSTS});
    return neighbourFates(*Cursor(run).momentAt(6), Cursor(run).momentAt(4)->state,
                          CostModel(problem.map, problem.rules));
}

} // namespace

class NeighboursTest : public QObject
{
    Q_OBJECT

private slots:
    void aLinkThatTiesToSixDigitsIsNoBetter()
    {
        QCOMPARE(fatesAfterLink(2.41422F, 1.41421).at(0).kind, NeighbourFate::Kind::NoBetter);
        QCOMPARE(fatesAfterLink(2.5F, 1.41421).at(0).kind, NeighbourFate::Kind::Skipped);
    }
};

QTEST_GUILESS_MAIN(NeighboursTest)
#include "NeighboursTest.moc"
