#include "grid/Agents.h"
#include "analysis/JointSearch.h"
#include "grid/Patch.h"
#include "grid/PlanCheck.h"
#include "support/Properties.h"
#include "support/Searches.h"

#include <pathscope/reservation_table.hpp>
#include <set>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

/// Nothing if the agents do not fit.
std::optional<Problem> randomInstance(Random& random, int width, int height, int count)
{
    Map map(width, height);
    map.area().forEach([&](Point cell) {
        if (random.chance(0.2))
            map.tiles.set(cell, Tile::Wall);
    });
    const auto agents = scatterAgents(map, count, random.below(1000));
    return agents ? std::optional(withAgents(map, *agents)) : std::nullopt;
}

/// Dijkstra over the cells of all agents. One on its goal may retire, and then pays no more.
class JointSearch
{
public:
    explicit JointSearch(const Problem& problem)
        : m_problem(problem)
    {}

    std::optional<int> leastSum()
    {
        State first;
        for (const Agent& agent : m_problem.agents)
            first.emplace_back(agent.start.x, agent.start.y, false);
        std::set<State> closed;
        for (m_open = {{0, first}}; !m_open.empty();) {
            const auto [cost, state] = m_open.extract(m_open.begin()).value();
            if (std::ranges::all_of(state, [](const auto& one) { return std::get<bool>(one); }))
                return cost;
            if (closed.insert(state).second)
                extend(state, {}, cost);
        }
        return std::nullopt;
    }

private:
    using State = std::vector<std::tuple<int, int, bool>>;

    static Point cellOf(const State::value_type& one)
    {
        return {std::get<0>(one), std::get<1>(one)};
    }

    void extend(const State& now, const State& next, int cost) // NOLINT(misc-no-recursion)
    {
        const std::size_t agent = next.size();
        if (agent == now.size()) {
            m_open.emplace(cost, next);
            return;
        }
        const Point here = cellOf(now[agent]);
        for (const Point step : {Point{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            const Point to = here + step;
            bool isFree = m_problem.map.contains(to) && !isWall(m_problem.map.tiles.at(to));
            for (std::size_t other = 0; other < agent; ++other)
                isFree = isFree && cellOf(next[other]) != to
                         && !(cellOf(next[other]) == here && cellOf(now[other]) == to);
            const auto go = [&](bool retires) { // NOLINT(misc-no-recursion)
                State longer = next;
                longer.emplace_back(to.x, to.y, retires);
                extend(now, longer, cost + (retires ? 0 : 1));
            };
            if (isFree && !std::get<bool>(now[agent]))
                go(false);
            if (isFree && to == here && to == m_problem.agents[agent].goal)
                go(true);
        }
    }

    const Problem& m_problem;
    std::set<std::pair<int, State>> m_open;
};

Outcome solveAgents(const QString& specification, const Problem& problem)
{
    return solveUnrecorded(algorithmOf(specification), problem, {.seconds = 60});
}

/// Two agents that must pass in a corridor, which has a niche or none.
void writeCorridor(const char* secondRow)
{
    writeScratch("hall.map",
                 QByteArray("type octile\nheight 2\nwidth 5\nmap\n.....\n") + secondRow + '\n');
    writeScratch("hall.scen", "version 1\n0 hall.map 5 2 0 0 4 0 4\n0 hall.map 5 2 4 0 0 0 4\n");
}

} // namespace

class AgentsTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void onTinyInstancesCbsIsOptimalAndLacamComplete()
    {
        int solvable = 0;
        int unsolvable = 0;
        forSeeds(80, [&](Random& random) {
            const auto problem = randomInstance(random, 3 + random.below(2), 2 + random.below(2),
                                                2 + random.below(2));
            if (!problem)
                return;
            const std::optional<int> least = JointSearch(*problem).leastSum();
            ++(least ? solvable : unsolvable);
            const std::optional<Plan> cheapest = cheapestPlan(*problem);
            QCOMPARE(cheapest ? cheapest->sumOfCosts() : -1, least.value_or(-1));
            QVERIFY(!cheapest
                    || must(checkPlan(*cheapest, problem->map, problem->agents)).total == 0);
            QCOMPARE(solveAgents("lacam", *problem).status,
                     least ? Status::Solved : Status::NoPath);
            const Outcome inTurn = solveAgents("prioritized", *problem);
            QVERIFY(inTurn.status == Status::NoPath || (least && inTurn.cost() >= least));
            // Its tree doubles with each step of delay.
            if (!least || *least > must(lowerBoundOf(problem->map, problem->agents)).value() + 10)
                return;
            for (const char* variant : {"cbs", "cbs:bypass=off,priorities=off"})
                QCOMPARE(solveAgents(variant, *problem).cost().value_or(-1), *least);
        });
        QVERIFY(solvable > 30 && unsolvable > 5);
    }

    void plansOfRandomInstancesAreLegal()
    {
        forSeeds(12, [](Random& random) {
            const int side = 12 + random.below(20);
            Problem problem = randomInstance(random, side, 20, side * 2).value();
            QCOMPARE(solveAgents("lacam", problem).status, Status::Solved);
            problem.agents.resize(8);
            const double least = solveAgents("cbs", problem).cost().value_or(infiniteCost);
            QCOMPARE(solveAgents("cbs:bypass=off", problem).cost().value_or(-1), least);
            for (const char* other : {"lacam", "prioritized", "prioritized:order=farthest"})
                QVERIFY2(solveAgents(other, problem).cost() >= least, other);
        });
    }

    void cbsGivesThePublishedSums()
    {
        NEEDS_DATA();
        for (const QStringList& row : readTsv(dataPath("mapf/optimal.tsv"))) {
            if (row[1].toInt() > (row[0].startsWith("room") ? 15 : 30))
                continue;
            const Finished result = runCommand(
                {"solve", dataPath("mapf/" + row[0]), "--agents", row[1], "-a", "cbs", "--json"});
            QCOMPARE(result.json()["cost"].toInt(), row[2].toInt());
        }
    }

    void reservationsAgreeWithAListOfThem()
    {
        forSeeds(200, [](Random& random) {
            const Geometry geometry(1, 1);
            const Cell cell = geometry.cellAt({0, 0});
            mapf::ReservationTable table(geometry);
            std::array<bool, 20> isTaken{};
            for (int count = random.below(12); count > 0; --count) {
                const int time = random.below(15);
                const bool isForGood = random.chance(0.1);
                sdk::Path path(time + 1, noCell);
                path.back() = cell;
                isForGood ? table.reserve(path) : table.block(cell, time);
                std::fill(isTaken.begin() + time,
                          isForGood ? isTaken.end() : isTaken.begin() + time + 1, true);
            }
            int freeFrom = 0;
            for (int time = 0; time < std::ssize(isTaken); ++time) {
                QCOMPARE(table.isFree(cell, time), !isTaken[time]);
                freeFrom = isTaken[time] ? time + 1 : freeFrom;
            }
            QCOMPARE(table.freeFrom(cell), isTaken.back() ? mapf::never : freeFrom);
        });
    }

    void aSolvedPlanIsPrintedSavedAndChecked()
    {
        writeCorridor("@@.@@");
        const Finished solved =
            shell("$P solve hall.scen --agents 2 -a cbs --json -o a.pathscope -o a.paths -o a.txt");
        const QJsonObject json = solved.json();
        QCOMPARE(json["paths"][1][0].toArray(), QJsonArray({4, 0}));
        for (const QJsonObject& figures :
             {json, shell("$P check a.pathscope --json").json(),
              shell("$P check hall.scen --agents 2 -a cbs --json").json(),
              shell("$P check a.paths --map hall.map --scenario hall.scen --json").json(),
              shell("$P check a.txt --map hall.map --json").json(),
              shell("$P solve a.pathscope -a cbs --json").json()}) {
            QCOMPARE(figures["cost"].toInt(), 11);
            QCOMPARE(figures["makespan"].toInt(), 6);
            QCOMPARE(figures["lower_bound"].toInt(), 8);
            QCOMPARE(figures["total"].toInt(), 0);
        }
        QCOMPARE(shell("$P solve a.pathscope").status, 0);
        QCOMPARE(shell("$P solve a.pathscope --agents 1 --json").json()["cost"].toInt(), 4);
        QVERIFY(shell("$P export a.pathscope -o b.map").errors.contains("loses: the agents"));
        QCOMPARE(shell("$P solve hall.scen --agents 2 -o hall.map").status, 2);
    }

    void theConstraintTreeShowsEachNodesPlanAndConflict()
    {
        const Problem problem =
            withAgents(mazeOf("#.#\n...\n#.#").map, {{{0, 1}, {2, 1}}, {{1, 0}, {1, 2}}});
        const RunPointer run = recordRun("cbs", problem);
        QCOMPARE(run->nodes().ownCount(), 3U);
        const std::vector<std::string> texts = run->texts();
        QCOMPARE(std::ranges::count(texts, "0 × 1: 1,1 t=1"), 1);
        QCOMPARE(std::ranges::count(texts, "¬1: 1,1 t=1"), 1);
        // Two paths each. The root has its conflict and that one's time, and each child a wait, its
        // constraint and that one's text.
        QCOMPARE(run->shapes().size(), 3U * 2 + 2 + 2 * 3);
        for (std::uint32_t id = 0; id < run->shapes().size(); ++id)
            QVERIFY(run->shapes()[id].has(PATHSCOPE_WHILE_CURRENT));
    }

    void anUnsolvableInstanceEndsClearly()
    {
        writeCorridor("@@@@@");
        for (const auto& [options, status, words] : {std::tuple{"lacam", 1, "block each other"},
                                                     {"prioritized", 1, "may miss one"},
                                                     {"cbs --time-limit 0.2", 3, "time limit"}}) {
            const Finished result =
                shell(QString("$P solve hall.scen --agents 2 -o no.paths -a ") + options);
            QCOMPARE(result.status, status);
            QVERIFY2(result.errors.contains(words), qPrintable(result.errors));
        }
        writeScratch("cut.map", "type octile\nheight 2\nwidth 5\nmap\n..@..\n..@..\n");
        for (const QString id : {"lacam", "prioritized", "cbs"})
            QVERIFY(shell("$P solve hall.scen --map cut.map --agents 2 -a " + id)
                        .errors.contains("agent 0 cannot reach its goal 4,0"));
    }

    void whatCannotBeAskedIsRefused()
    {
        writeCorridor("@@.@@");
        writeScratch("twice.scen",
                     "version 1\n0 hall.map 5 2 0 0 4 0 4\n0 hall.map 5 2 1 0 4 0 4\n");
        for (const auto& [arguments, words] :
             {std::pair{"hall.map --from 0,0 --to 1,0 -a cbs", "only problems with many agents"},
              {"hall.scen --agents 2 -a astar", "astar finds one path"},
              {"hall.scen", "--agents K"},
              {"hall.scen --agents 3", "3 agents are asked for, but it has 2"},
              {"hall.scen --agents 2 --moves 8", "4 moves"},
              {"hall.scen --agents 2 --sensor 2", "does not change"},
              {"hall.map --agents 7", "of 6 cells"},
              {"hall.map --from 0,0 --to 1,0 -o x.paths", "give --agents K"},
              {"twice.scen --agents 2", "agents 0 and 1 both have the goal 4,0"}}) {
            const Finished result = shell(QString("$P solve ") + arguments);
            QVERIFY2(result.status == 2 && result.errors.contains(words),
                     qPrintable(result.errors));
        }
    }

    void aScatterFollowsItsSeedAndUndoes()
    {
        const Problem maze = mazeOf("^....#.\n.....#$");
        const std::vector<Agent> agents = must(scatterAgents(maze.map, 10, 3));
        QVERIFY(withAgents(maze.map, agents).checkEnds());
        QVERIFY(must(lowerBoundOf(maze.map, agents)));
        QVERIFY(must(scatterAgents(maze.map, 4, 3))
                == std::vector(agents.begin(), agents.begin() + 4));
        QVERIFY(must(scatterAgents(maze.map, 10, 4)) != agents);

        Problem problem = maze;
        Patch patch(maze, withAgents(maze.map, agents));
        patch.swapWith(problem);
        QVERIFY(problem.agents == agents);
        patch.swapWith(problem);
        QVERIFY(problem == maze);
    }

    void aProgramGetsTheInstanceAndItsPlanIsChecked()
    {
        writeCorridor("@@.@@");
        writeScratch("relay.sh",
                     "set -e; mkdir $PATHSCOPE_SCRATCH; cd $PATHSCOPE_SCRATCH\n"
                         + programPath().toUtf8()
                         + " solve $2 --map $1 --agents $3 -a cbs -o out.plan >&2; cat out.plan\n");
        QCOMPARE(shell("$P solve hall.scen --agents 2 --program 'sh relay.sh' --json")
                     .json()["cost"]
                     .toInt(),
                 11);

        writeScratch("blind.sh", "echo 'Agent 0: (0,0)->(0,1)->(0,2)->(0,3)->(0,4)->'\n"
                                 "echo 'Agent 1: (0,4)->(0,3)->(0,2)->(0,1)->(0,0)->'\n");
        const Finished solved =
            shell("$P solve hall.scen --agents 2 --program 'sh blind.sh' --json -o b.pathscope");
        QCOMPARE(solved.json()["status"].toString(), "invalid-path");
        const Finished checked = shell("$P check b.pathscope --json");
        QCOMPARE(checked.status, 1);
        QCOMPARE(checked.json()["faults"][0]["kind"].toString(), "vertex-conflict");
        QCOMPARE(checked.json()["faults"][0]["time"].toInt(), 2);
        QVERIFY(shell("$P solve hall.scen --agents 2 --program 'echo oops'")
                    .errors.contains("printed no plan"));
    }

    void pythonSolvesWithTheSameHelpers()
    {
        const QString script = sourcePath("docs/examples/cooperative.py");
        const Problem problem =
            withAgents(mazeOf(".....\n###.#").map, {{{0, 0}, {4, 0}}, {{4, 0}, {0, 0}}});
        const RunPointer run = recordRun(script, problem);
        QVERIFY2(run->outcome()->cost() == 11, run->outcome()->message.c_str());
        QVERIFY(!checkSearchable(algorithmOf(script), mazeOf("^$")));

        for (const auto& [returned, words] : {std::pair{"[[a.start] for a in agents]", "not legal"},
                                              {"[[(0, 0)]]", "paths for 1 agents"},
                                              {"[[], []]", "agent 0 is empty"},
                                              {"7", "a list of cells"}}) {
            const QString wrong = writeScratch(
                "wrong.py",
                QByteArray("from pathscope import *\nclass Wrong(Plugin):\n"
                           "    def search_agents(self, agents, trace):\n        return ")
                    + returned + '\n');
            const Outcome outcome =
                solveUnrecorded(must(findAlgorithm(wrong.toStdString())), problem);
            QVERIFY2(QString::fromStdString(outcome.message).contains(words),
                     outcome.message.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(AgentsTest)
#include "AgentsTest.moc"
