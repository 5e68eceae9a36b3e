// Plans for many agents: other tools' files, the check, and the writers.
#include "grid/PlanCheck.h"
#include "io/Plans.h"
#include "support/Properties.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

using Kind = PlanFault::Kind;

const char* const yard = "type octile\nheight 3\nwidth 4\nmap\n....\n.@..\n....\n";
/// From 0,0 to 2,1; one that stays; and from 0,2 to 0,1.
const char* const yardScenario = "version 1\n0\tyard.map\t4\t3\t0\t0\t2\t1\t3\n"
                                 "0\tyard.map\t4\t3\t3\t2\t3\t2\t0\n"
                                 "0\tyard.map\t4\t3\t0\t2\t0\t1\t1\n";
const char* const yardPaths = "Agent 0: (0,0)->(0,1)->(0,2)->(1,2)->\nAgent 1: (2,3)->\n"
                              "Agent 2: (2,0)->(2,0)->(2,0)->(1,0)->\n";

/// Written with ' for ", which moc would misread.
QByteArray withQuotes(QByteArray text)
{
    return text.replace('\'', '"');
}

OpenedPlan planIn(const QString& path, const PlanOptions& options = {})
{
    return must(openPlan(path.toStdString(), {.plan = options}));
}

/// Mostly legal steps, and some jumps, which may leave the map.
Plan wanderingPlan(Random& random, const Map& map)
{
    Plan plan{.hasHeadings = random.chance(0.3)};
    const int room = random.chance(0.5) ? 3 : Map::longestSide;
    const auto anywhere = [&] {
        return random.within(std::min(map.width(), room), std::min(map.height(), room));
    };
    for (int count = 1 + random.below(9); count > 0; --count) {
        std::vector<Pose> poses;
        Point cell = anywhere();
        for (int steps = 1 + random.below(random.chance(0.5) ? 6 : 80); steps > 0; --steps) {
            poses.emplace_back(cell, Heading(plan.hasHeadings ? random.below(4) : 0));
            if (random.chance(0.1))
                cell = anywhere();
            else if (random.chance(0.8))
                cell = cell + sdk::offsetOf(random.below(random.chance(0.05) ? 8 : 4));
        }
        plan.paths.emplace_back(poses);
    }
    return plan;
}

std::vector<Agent> nearlyTheEndsOf(const Plan& plan, Random& random)
{
    std::vector<Agent> agents = plan.ends();
    for (Agent& agent : agents) {
        agent.start.x += int(random.chance(0.1));
        agent.goal.y += int(random.chance(0.1));
    }
    return agents;
}

/// The rules as the manual words them, agent against agent.
class NaiveCheck
{
public:
    NaiveCheck(const Plan& plan, const Map& map)
        : m_plan(plan)
        , m_model(map, {})
    {}

    std::vector<PlanFault> faults(const std::vector<Agent>& agents) const
    {
        std::vector<PlanFault> found;
        for (int time = 0; time <= m_plan.lastStep(); ++time) {
            for (const Kind kind : {Kind::WrongStart, Kind::IllegalMove, Kind::SwapConflict,
                                    Kind::VertexConflict, Kind::WrongGoal}) {
                for (int agent = 0; agent < m_plan.agentCount(); ++agent) {
                    const std::vector<int> party = partyOf(kind, time, agent, agents[agent]);
                    const Point other = kind == Kind::WrongStart  ? agents[agent].start
                                        : kind == Kind::WrongGoal ? agents[agent].goal
                                                                  : at(agent, time - 1);
                    if (!party.empty() && party.front() == agent)
                        found.push_back({kind, time, party, at(agent, time), other});
                }
            }
        }
        return found;
    }

private:
    Point at(int agent, int time) const { return m_plan.paths[agent].at(std::max(time, 0)).cell(); }
    bool isOpen(Point cell) const { return m_model.site(cell).ground != infiniteCost; }

    bool isLegal(Point from, Point to, int time) const
    {
        if (from == to)
            return time > 0 || isOpen(to);
        if (!isOpen(from))
            return isOpen(to) && distanceBetween(from, to) == 1;
        return m_model.link(from, to, CostModel::Reach::Neighbours) != infiniteCost;
    }

    std::vector<int> partyOf(Kind kind, int time, int agent, Agent asked) const
    {
        const Point from = at(agent, time - 1);
        const Point to = at(agent, time);
        std::vector<int> here;
        std::vector<int> onEdge;
        bool isMet = false;
        for (int other = 0; other < m_plan.agentCount(); ++other) {
            const bool opposes = from != to && at(other, time - 1) == to && at(other, time) == from;
            isMet = isMet || opposes;
            if (at(other, time) == to)
                here.push_back(other);
            if (opposes || (at(other, time - 1) == from && at(other, time) == to))
                onEdge.push_back(other);
        }
        bool stays = time == 0 || from != to;
        for (int later = time; later <= m_plan.lastStep(); ++later)
            stays = stays && at(agent, later) == to;
        if (kind == Kind::VertexConflict && here.size() > 1)
            return here;
        if (kind == Kind::SwapConflict && isMet)
            return onEdge;
        if ((kind == Kind::WrongStart && time == 0 && to != asked.start)
            || (kind == Kind::IllegalMove && !isLegal(from, to, time))
            || (kind == Kind::WrongGoal && stays && to != asked.goal))
            return {agent};
        return {};
    }

    const Plan& m_plan;
    CostModel m_model;
};

/// As expected.tsv words them.
QString faultsInWords(const QJsonObject& report)
{
    QStringList faults;
    for (const QJsonValue fault : report["faults"].toArray()) {
        QStringList agents;
        for (const QJsonValue agent : fault["agents"].toArray())
            agents << QString::number(agent.toInt());
        faults << QString("%1 of %2 at time %3")
                      .arg(fault["kind"].toString(), agents.join(" and "))
                      .arg(fault["time"].toInt());
    }
    return faults.isEmpty() ? "none" : faults.join("; ");
}

} // namespace

class PlanTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void initTestCase()
    {
        writeScratch("yard.map", yard);
        writeScratch("yard-even-1.scen", yardScenario);
        writeScratch("yard.paths", yardPaths);
    }

    void theCheckAgreesWithANaiveOne()
    {
        std::map<Kind, int> seen;
        forSeeds(400, [&](Random& random) {
            const Map map = randomProblem(random, Ground(random.below(3)), 40).map;
            const Plan plan = wanderingPlan(random, map);
            const std::vector<Agent> agents = nearlyTheEndsOf(plan, random);
            const PlanReport report = must(checkPlan(plan, map, agents));
            QVERIFY(report.faults == NaiveCheck(plan, map).faults(agents));
            QCOMPARE(report.total, report.faults.size());
            for (const PlanFault& fault : report.faults)
                ++seen[fault.kind];
        });
        QCOMPARE(std::ranges::count_if(seen, [](const auto& kind) { return kind.second > 50; }), 5);
    }

    void theLowerBoundIsTheSumOfTrueDistances()
    {
        forSeeds(200, [](Random& random) {
            Problem problem = randomProblem(random, Ground::Uniform);
            problem.rules = {};
            const Agent agent{problem.start.value(), problem.goal.value()};
            const auto bound = must(lowerBoundOf(problem.map, std::vector{agent, agent, agent}));
            QCOMPARE(bound ? double(*bound) : infiniteCost, 3 * plainLeastCost(problem));
        });
    }

    void whatIsWrittenOpensAsItWas()
    {
        forSeeds(100, [](Random& random) {
            PlanFile file{wanderingPlan(random, Map(30, 20))};
            file.agents = nearlyTheEndsOf(file.plan, random);
            QVERIFY(must(savePlan(file, scratch("out.plan").toStdString())).empty());
            const OpenedPlan byTime = planIn(scratch("out.plan"));
            QVERIFY(byTime.plan == file.plan && byTime.agents == file.agents);

            file.agents.clear();
            const auto losses = must(savePlan(file, scratch("out.paths").toStdString()));
            const Plan byAgent = planIn(scratch("out.paths")).plan;
            QCOMPARE(byAgent == file.plan, losses.empty());
            for (int time = 0; time <= file.plan.lastStep(); ++time)
                QVERIFY(std::ranges::equal(byAgent.posesAt(time), file.plan.posesAt(time), {},
                                           &Pose::cell, &Pose::cell));
        });
    }

    void everyLayoutGivesTheSamePlan_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char* name, const QByteArray& text) {
            QTest::newRow(name) << withQuotes(text);
        };
        add("by agent, after a log", "solved in 3 ms\r\nagent 0:(0, 0) -> "
                                     "(0,1)->(0,2)->(1,2)\r\n\r\nAgent 1:(2,3)->(2,3)\r\n"
                                     "Agent 2:(2,0)->(2,0)->(2,0)->(1,0)");
        add("by time", "0:(0,0),(3,2),(0,2),\n1:(1,0),(3,2),(0,2),\n2:(2,0),(3,2),(0,2)\n"
                       "3:(2,1),(3,2),(0,1),\n4:(2,1),(3,2),(0,1),\n");
        add("older tracker", "'agents','solution_cost','path'\n'3','6','rru\n\nwwd'\n");
        add("newer tracker",
            "map_name,scen_type,type_id,agents,solution_plan\nyard,even,1,1,2rd\nyard,even,1,4,\n"
            "yard,random,1,3,'l\nl\nl'\nyard,even,1,3,'2rd\n\n2wu'\n");
        add("tracker without a map's name",
            "scen_type,type_id,agents,solution_plan\nrandom,1,3,'l\nl\nl'\neven,1,3,'rrd\n\nwwu'");
        add("league", "{'actualPaths':['R,R,U','W,W,W','W,T,D'],'actionModel':'MAPF',"
                      "'start':[[0,0,'N/A'],[2,3,'N/A'],[2,0,'N/A'],[1,3,'N/A']],'teamSize':3}");
    }

    void everyLayoutGivesTheSamePlan()
    {
        QFETCH(const QByteArray, text);
        writeScratch("nameless", text);
        const QString given = " nameless --map yard.map --scenario yard-even-1.scen ";
        QCOMPARE(shell("$P export" + given + "-o same.paths").status, 0);
        QCOMPARE(contentsOf(scratch("same.paths")), yardPaths);
        const Finished checked = shell("$P check" + given);
        QCOMPARE(checked.output,
                 "agents      3\nmakespan    3\ncost        6\nlower_bound 4\n0 faults\n");
        QCOMPARE(checked.status, 0);
    }

    void aPlanByTimeIsWrittenAsLacamWritesIt()
    {
        QCOMPARE(shell("$P export yard.paths --map yard.map -o lacam.txt").status, 0);
        QCOMPARE(contentsOf(scratch("lacam.txt")),
                 "agents=3\nmap_file=yard.map\nsoc=6\nmakespan=3\nstarts=(0,0),(3,2),(0,2),\n"
                 "goals=(2,1),(3,2),(0,1),\nsolution=\n0:(0,0),(3,2),(0,2),\n1:(1,0),(3,2),(0,2),\n"
                 "2:(2,0),(3,2),(0,2),\n3:(2,1),(3,2),(0,1),\n");
    }

    void leagueAgentsTurnAndRunErrands()
    {
        writeScratch("archived", withQuotes("{'start':[[0,1,'E']],'actualPaths':['F,R,F,T,C']}"));
        QCOMPARE(shell("$P export archived -o turns.plan").status, 0);
        QVERIFY(contentsOf(scratch("turns.plan"))
                    .endsWith("0:(1,0,X_PLUS),\n1:(2,0,X_PLUS),\n2:(2,0,Y_PLUS),\n3:(2,1,Y_PLUS),\n"
                              "4:(2,1,Y_PLUS),\n5:(2,1,X_PLUS),\n"));

        const Plan plan =
            planIn(
                writeScratch("ticks",
                             withQuotes("{'agentMaxCounter':3,'start':[[0,0,'E']],'actualPaths':["
                                        "'[(0,0,0,0,0):(F 2,W 2)][(4,0,0,0,0):(F 4,W 2)]'],"
                                        "'tasks':[[7,0,[0,1,0,2]],[8,0,[2,3]]],'actualSchedule':["
                                        "'1:7,8:-1,9:8'],'events':[[8,0,7,2],[5,0,7,1]]}")))
                .plan;
        QCOMPARE(plan.makespan(), 10);
        for (int time = 0; time <= 10; ++time)
            QCOMPARE(plan.paths[0].at(time).cell().x, int(time >= 5) + int(time >= 8));
        const std::vector<Errand> errands{
            {0, 7, {1, 0}, 1, 5, true}, {0, 7, {2, 0}, 5, 8, true}, {0, 8, {3, 2}, 9, 10, false}};
        QVERIFY(plan.errands == errands);
        QVERIFY(
            shell("$P export ticks -o ticks.paths")
                .errors.contains("loses: the errands; that a move takes 3 ticks; the headings"));
    }

    void faultsAreToldInOrderOfTime()
    {
        writeScratch("bad.txt",
                     "Agent 0: (0,0)->(1,0)->(1,1)->(1,2)\nAgent 1: (2,3)->(1,3)->(1,2)\n"
                     "Agent 2: (1,0)->(0,0)->(1,0)\n");
        const QString command = "$P check bad.txt --map yard.map --scenario yard-even-1.scen";
        const Finished checked = shell(command);
        QCOMPARE(checked.status, 1);
        QCOMPARE(
            checked.output,
            "time 0: wrong-start: agent 2 begins at 0,1, but its start is 0,2\n"
            "time 1: swap-conflict: agents 0 and 2 pass through each other between 0,0 and 0,1\n"
            "time 2: illegal-move: agent 0 is at 1,1, which is blocked\n"
            "time 2: wrong-goal: agent 1 ends at 2,1, but its goal is 3,2\n"
            "time 3: vertex-conflict: agents 0 and 1 share the cell 2,1\n"
            "agents      3\nmakespan    3\ncost        7\nlower_bound 4\n5 faults\n");
        QCOMPARE(shell(command + " --json").json()["faults"].toArray().last()["cell"],
                 QJsonArray({2, 1}));
    }

    void countlessFaultsAreCountedButNotAllKept()
    {
        Plan plan{.duration = 1000};
        plan.paths.assign(1000, AgentPath({Pose({0, 0})}));
        const PlanReport report = must(checkPlan(plan, Map(2, 2), {}));
        QCOMPARE(report.total, 1001);
        QVERIFY(report.faults.size() < 500);
    }

    void aMistakeIsNamedWithItsPlace_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("message");
        const auto add = [](const QByteArray& text, const char* message,
                            const char* command = "info p") {
            QTest::newRow(message) << withQuotes(text) << command << message;
        };
        const char* const withScenario = "info p --scenario yard-even-1.scen";
        add("Agent 0: (0,0)\nAgent 2: (1,1)", "p:2: 'Agent 1:' should stand at 'Agent 2");
        add("Agent 0: (0,0)->(0,", "p:1: a cell such as (3,4) should stand at '(0,'");
        add("Agent 0: (0,0)\nAgent 1:", "p:2: agent 1 has no cells");
        add("Agent 0: (0,99999)", "p:1: the cell 99999,0 is far beyond any map");
        add("0:(0,0),(1,1),\n1:(0,0),", "p:2: this step has 1 agents, but the steps above have 2");
        add("0:(0,0),\n2:(0,0),", "p:2: '1:' should stand at '2:");
        add("goals=(1,1),(2,2),\n0:(0,0),", "p: 'goals' has 2 cells");
        add("map_file=a.map\nsolved=0\nsolution=\n", "p: the solver found no plan");
        add("agents,path\n1,r\n", "p: a MAPF Tracker plan takes its starts from a scenario");
        add("agents,path\n2,'r\nrx'\n", "p:3: one of the moves u d l r w should", withScenario);
        add("agents,path\n3,'r\nr'\n", "p:2: this row is for 3 agents", withScenario);
        add("agents,path\n1,999999999w\n", "p:2: a plan has at most 10000000 steps", withScenario);
        add("agents,path\n4,r\n", "yard-even-1.scen: the plan has 4 agents", withScenario);
        add("agents,path\n1,r\n", "p: there is no plan in row 2", "info p --row 2");
        add("{'start':[[0,0,'E']],\n'actualPaths':[\n'F,U']}", "p:3: agent 0: 'U' is not one of");
        add("{'start':[\n[0,0,'E'],\n[0]],'actualPaths':['','']}", "p:3: agent 1: its start is");
        add("{'start':[[0,0,'E']],\n'actualPaths':['F,", "p:2: not the JSON that was expected");
        add("{'actionModel':'MAPF_T'}", "p: the lists 'start' and 'actualPaths' are needed");
        add(yardPaths, "p: a plan is checked on its map", "check p");
        add(yardPaths, "p: a plan is taken as it is", "check p --map yard.map -a astar");
        add(yardPaths, "p: a plan needs its map, and this one names none; give --map MAP",
            "export p -o o.mp4");
        add(yardPaths, "yard.paths: ", "export yard.paths -o yard.paths");
        add(yard, "p: this is no plan", withScenario);
        add(yard, "o.plan: this format holds a plan", "export p -o o.plan");
    }

    void aMistakeIsNamedWithItsPlace()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, command);
        QFETCH(const QString, message);
        writeScratch("p", text);
        const Finished finished = shell("$P " + command);
        QVERIFY2(finished.errors.startsWith(message), qPrintable(finished.errors));
        QCOMPARE(finished.status, 2);
    }

    void realPlansHaveTheirFiguresAndFaults()
    {
        NEEDS_DATA();
        const QList<QStringList> rows = readTsv(dataPath("mapf/plans/expected.tsv"));
        QVERIFY(rows.size() > 5);
        for (const QStringList& row : rows) {
            const QString map = row[0].endsWith(".json")
                                    ? "warehouse_small.map"
                                    : "../random-32-32-20.map --scenario ../*20-random-1.scen";
            const QJsonObject report =
                shell("$P check --json " + row[0] + " --map " + map, dataPath("mapf/plans")).json();
            int column = 0;
            for (const char* key : {"agents", "makespan", "cost"}) {
                if (const QString figure = row.value(++column); !figure.isEmpty())
                    QCOMPARE(report[key].toInt(), figure.toInt());
            }
            QCOMPARE(faultsInWords(report), row.value(4).isEmpty() ? "none" : row[4]);
        }
    }

    void realTrackerRowsHaveTheCostsThatTheyGive()
    {
        NEEDS_DATA();
        const QString command = "$P check --json plans/random-32-32-20.csv --map "
                                "random-32-32-20.map --scenario random-32-32-20-%1-1.scen --row %2";
        int row = 0;
        for (const int cost : {4, 11, 29, 66, 102, 36, 52, 81, 101, 132}) {
            ++row;
            const QJsonObject report =
                shell(command.arg(row <= 5 ? "even" : "random").arg(row), dataPath("mapf")).json();
            QCOMPARE(report["cost"].toInt(), cost);
            QCOMPARE(faultsInWords(report), "none");
        }
    }

    void realErrandsAreDoneWhereTheirAgentsStand()
    {
        NEEDS_DATA();
        for (const auto& [year, done] : {std::pair{2023, 100}, {2024, 78}, {2026, 387}}) {
            const Plan plan =
                planIn(dataPath(QString("mapf/plans/warehouse_small_%1.json").arg(year))).plan;
            QCOMPARE(std::ranges::count_if(plan.errands, &Errand::isDone), done);
            for (const Errand& errand : plan.errands)
                QVERIFY(!errand.isDone
                        || plan.paths[errand.agent].at(errand.until).cell() == errand.cell);
        }
    }
};

QTEST_GUILESS_MAIN(PlanTest)
#include "PlanTest.moc"
