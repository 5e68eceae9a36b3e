// Each limit that docs/formats.md states for nodes, shapes, agents, steps and changes: what is just
// within it is taken, and what is past it is refused with the reason.
#include "grid/Agents.h"
#include "grid/Edits.h"
#include "grid/Scheduling.h"
#include "io/Saving.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

constexpr double twoGigabytes = 2.0 * (1 << 30);

/// Calls `add` until it fails. Gives how often it succeeded, and the cause.
std::pair<double, QString> fillWith(auto add)
{
    for (double count = 0;; ++count) {
        if (const auto added = add(); !added)
            return {count, QString::fromStdString(added.error().cause)};
    }
}

QString leaguePlanOf(int agents, int steps)
{
    QByteArrayList starts;
    QByteArrayList paths;
    for (int agent = 0; agent < agents; ++agent) {
        starts << "[0," + QByteArray::number(agent % 1000) + ",\"E\"]";
        paths << "\"[(0,0," + QByteArray::number(agent % 1000) + ",0,0):(W "
                     + QByteArray::number(steps) + ")]\"";
    }
    return writeScratch("limit.json", R"({"actionModel":"MAPF_T","agentMaxCounter":1,"start":[)"
                                          + starts.join(',') + R"(],"actualPaths":[)"
                                          + paths.join(',') + "]}");
}

/// The robot waits for a door, and is then two steps from its goal.
QString walkThatNeeds(int steps)
{
    Problem problem = mazeOf("^#$");
    problem.timetable = Timetable({{steps - 2, {1, 0}, Tile::Floor}});
    must(saveData({problem}, scratch("door.pathscope").toStdString()));
    return scratch("door.pathscope");
}

} // namespace

class LimitsTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void nodesFillTwoGigabytes()
    {
        Nodes nodes(Map(4, 4).geometry());
        const std::string label(PATHSCOPE_LONGEST_TEXT, 'n');
        const auto [count, cause] = fillWith([&] { return nodes.add(RealPoint(1, 2), label); });
        QCOMPARE(count, std::floor(twoGigabytes / double(8 + 16 + 8 + label.size())) + 1);
        QCOMPARE(cause, QString("there is no room for more than %1 nodes").arg(count, 0, 'f', 0));
        QVERIFY(nodes.labelOf(nodes.end() - 1) == label);
    }

    void shapesFillTwoGigabytes()
    {
        Shapes shapes;
        std::vector<RealPoint> points(PATHSCOPE_MOST_POINTS + 1, RealPoint(1, 2));
        QVERIFY(!shapes.add({.points = points}));
        points.pop_back();
        const auto [count, cause] = fillWith([&] { return shapes.add({.points = points}); });
        QCOMPARE(count, twoGigabytes / double(16 * points.size()));
        QCOMPARE(cause, "there is no room for more than 128 shapes");
        QCOMPARE(shapes[127].points.back(), RealPoint(1, 2));
    }

    void thereAreAMillionAgents()
    {
        const Map map(1001, 1000);
        std::vector<Agent> agents;
        map.area().forEach([&](Point cell) { agents.push_back({cell, cell}); });
        agents.resize(1'000'001);
        QCOMPARE(withAgents(map, agents).checkEnds().error().cause,
                 "a plan has at most 1000000 agents");
        agents.pop_back();
        QVERIFY(withAgents(map, agents).checkEnds());
    }

    void aPlanHasTenMillionStepsAndAQuarterOfABillionPoses()
    {
        QCOMPARE(runCommand({"info", leaguePlanOf(1, 9'999'999), "--json"}).json()["makespan"],
                 9'999'999);
        QVERIFY(runCommand({"info", leaguePlanOf(1, 10'000'001)})
                    .errors.contains("a plan has at most 10000000 steps"));
        QVERIFY(runCommand({"info", leaguePlanOf(1000, 250'001)})
                    .errors.contains("a plan of 1000 agents has at most 250000 steps"));
    }

    void aWalkIsStoppedAndKeptAtTenMillionSteps()
    {
        const QJsonObject within =
            runCommand({"solve", walkThatNeeds(10'000'000), "--json"}).json();
        QCOMPARE(within["status"], "solved");
        QCOMPARE(within["measures"]["time_steps"], 10'000'000);

        const Finished past =
            runCommand({"solve", walkThatNeeds(10'000'001), "--json", "-o", "kept.pathscope"});
        QCOMPARE(past.status, 3);
        QVERIFY2(past.errors.contains("the robot passed the limit of 10000000 steps"),
                 qPrintable(past.errors));
        const RunPointer kept =
            must(openWholeFile(scratch("kept.pathscope").toStdString())).runs.at(0).run;
        QCOMPARE(kept->outcome()->status, Status::Stopped);
        QCOMPARE(kept->outcome()->measure(walking::steps), 1e7);
        // The first one puts the robot on its start.
        QCOMPARE(kept->log().countsBefore(kept->log().size()).of({EventKind::Move}), 10'000'001U);
    }

    void aMapHasAMillionChangesWithinTenMillionSteps()
    {
        Problem problem{Map(1000, 1002), {}, Point{0, 1001}, Point{9, 1001}};
        const auto fillRows = [&](int time, Area rows) {
            return editTiles(problem, time,
                             [rows](Problem& edited) { fillArea(edited, rows, Tile::Wall); });
        };
        QVERIFY(fillRows(1, {0, 0, 1000, 1000}));
        QCOMPARE(fillRows(2, {0, 1000, 1, 1001}).error().cause,
                 "a map has up to 1000000 scheduled changes");
        QCOMPARE(scheduledChanges(problem).size(), 1'000'000U);
        QVERIFY(Timetable({{10'000'000, {0, 0}, Tile::Wall}}).check(problem.map));
        QVERIFY(!Timetable({{10'000'001, {0, 0}, Tile::Wall}}).check(problem.map));
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "LimitsTest.moc"
