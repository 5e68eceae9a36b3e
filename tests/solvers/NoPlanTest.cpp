#include "solvers/Search.h"

#include <QTest>

using namespace pathscope;

namespace {

/// Each agent has one step to go, but the goal of the last is walled in.
Problem crowdWithOneStranded(int side, int others)
{
    Problem problem{Map(side, side)};
    problem.map.tiles.set({1, 0}, Tile::Wall);
    problem.map.tiles.set({0, 1}, Tile::Wall);
    for (int index = 0; index < others; ++index) {
        const Point start{index % side, 2 + index / side};
        problem.agents.push_back({start, start + Point{0, 1}});
    }
    problem.agents.push_back({{2, 0}, {0, 0}});
    return problem;
}

} // namespace

class NoPlanTest : public QObject
{
    Q_OBJECT

private slots:
    void aStrandedAgentIsFoundWithoutAFloodForEachOther()
    {
        const Problem problem = crowdWithOneStranded(1000, 20'000);
        Outcome outcome{.status = Status::NoPath};
        const Stopwatch stopwatch;
        explainNoPath(outcome, problem, {});
        QVERIFY(stopwatch.seconds() < 30); // The floods would take minutes.
        QCOMPARE(outcome.notices.at(0), "agent 20000 cannot reach its goal 0,0, even alone");
    }

    void aCancelledExplanationBlamesNobody()
    {
        Outcome outcome{.status = Status::NoPath};
        const Task task;
        task.cancel();
        explainNoPath(outcome, crowdWithOneStranded(10, 3), task);
        QVERIFY(outcome.notices.empty());
    }
};

QTEST_GUILESS_MAIN(NoPlanTest)
#include "NoPlanTest.moc"
