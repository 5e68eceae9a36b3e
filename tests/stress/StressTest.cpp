#include "analysis/JointSearch.h"
#include "grid/PlanCheck.h"
#include "grid/Routing.h"
#include "stress/Cases.h"
#include "stress/Shrinking.h"
#include "support/Searches.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <set>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

Finished stress(const QStringList& arguments)
{
    return runCommand(QStringList{"stress", "--json"} + arguments);
}

QJsonObject failureOf(const QStringList& arguments)
{
    return stress(arguments).json()["failure"].toObject();
}

QString faultyAStar()
{
    return QFileInfo(programPath()).dir().filePath("../lib/pathscope/examples/faulty-astar.so");
}

/// The manual's A* in Python, with one piece of it changed.
QString scriptWith(const char* right, const char* wrong)
{
    return writeScratch(
        "planted.py", contentsOf(sourcePath("docs/examples/heap_astar.py")).replace(right, wrong));
}

QString mistakenAgents(const char* mistake)
{
    return testPlugin("mistaken-agents") + ":mistake=" + mistake;
}

Finished repeatOf(const QJsonObject& failure)
{
    return shell(failure["command"].toString().replace(QRegularExpression("^pathscope"), "$P")
                 + " --json");
}

bool lacksPath(const Problem& problem)
{
    const SearchGrid grid(problem.map, problem.rules);
    return problem.goal
           && Router(grid).leastCost(problem.start.value(), *problem.goal) == infiniteCost;
}

bool hasTile(const Map& map, Tile tile)
{
    bool isFound = false;
    map.area().forEach([&](Point cell) { isFound = isFound || map.tiles.at(cell) == tile; });
    return isFound;
}

} // namespace

class StressTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void eachPlantedMistakeIsFoundAndShrunk_data()
    {
        QTest::addColumn<QString>("algorithm");
        QTest::addColumn<QString>("kind");
        const auto add = [](const char* plugin, const char* parameter, const QString& rows) {
            for (const QString& row : rows.split(' ')) {
                QTest::newRow(qPrintable(plugin + (' ' + row)))
                    << testPlugin(plugin) + ':' + parameter + '=' + row.section('>', 0, 0)
                    << row.section('>', -1);
            }
        };
        // The unknown parent is the goal, which a search of a small map may have met already.
        add("mistaken", "mistake",
            "wrong-g off-map illegal-move unknown-parent>unknown-parent|illegal-move parent-cycle "
            "inadmissible-h inconsistent-h out-of-order repeated-expansion not-a-number "
            "nan-h>not-a-number nan-expansion>not-a-number broken-path suboptimal-path "
            "false-no-path");
        add("mistaken-nodes", "mistake",
            "cheap-link>cheap-shortcut cheap-step>cheap-shortcut segment>illegal-move "
            "bound>broken-bound flawed-solution>broken-path own-bound>broken-bound cheaper-path "
            "key-order>out-of-order tie-order>out-of-order inconsistent-h inadmissible-h "
            "claimed-cost>wrong-g");
        add("unruly", "how",
            "crash throw>crash exit>crash crash-at-column-0>crash nonsense>off-map "
            "search-once>second-search");
        add("mistaken-robot", "mistake",
            "forgets-km>suboptimal-path|broken-path|false-no-path misses-corners>broken-path "
            "ignores-openings>suboptimal-path|false-no-path learns-nothing>circling");
        add("mistaken-agents", "mistake",
            "ignores-swaps>swap-conflict forgets-finished>vertex-conflict "
            "settles-early>vertex-conflict claims-optimal>suboptimal-path gives-up>false-no-path "
            "throws>crash drops-resting>broken-path searches-once>second-search "
            "jumps-alone>broken-path");
        QTest::newRow("faulty-astar") << faultyAStar() << "inadmissible-h";
    }

    void eachPlantedMistakeIsFoundAndShrunk()
    {
        QFETCH(const QString, algorithm);
        QFETCH(const QString, kind);
        const Finished result = stress({"-a", algorithm});
        const QJsonObject failure = result.json()["failure"].toObject();
        QCOMPARE(result.status, 1);
        QVERIFY2(kind.split('|').contains(failure["kind"].toString()), result.output);
        QVERIFY2(failure["width"].toInt() <= 8 && failure["height"].toInt() <= 8, result.output);
        QVERIFY2(failure["agents"].toArray().size() <= 3, result.output);
    }

    void theBundledAlgorithmsPass()
    {
        const QJsonArray all =
            QJsonDocument::fromJson(runCommand({"algorithms", "--json"}).output).array();
        QVERIFY(all.size() > 10);
        for (int index = 0; index < all.size(); ++index) {
            const Finished result =
                stress({"-a", quickly(all[index]["id"].toString().toStdString()), "--cases", "50",
                        "--seed", QString::number(index)});
            QVERIFY2(result.status == 0 && result.json()["cases"] == 50, result.output);
        }
    }

    void aFailingWalkKeepsItsSensorAndRepeats()
    {
        const QString robot = testPlugin("mistaken-robot") + ":mistake=ignores-openings";
        const QString project = scratch("walk.pathscope");
        const QJsonObject failure = failureOf({"-a", robot, "--sensor", "3", "-o", project});
        QCOMPARE(failure["sensor"], 3);
        QCOMPARE(failureOf({"-a", robot})["changes"].toArray().size(), 1);
        QCOMPARE(
            runCommand({"check", project, "-a", robot, "--json"}).json()["faults"][0]["message"],
            failure["message"]);
        const QJsonObject crash =
            failureOf({"-a", testPlugin("unruly") + ":how=crash", "--sensor"});
        QVERIFY(crash["sensor"].isDouble() || !crash["changes"].toArray().isEmpty());
    }

    void aHangIsAFindingButSlownessIsNot()
    {
        const QJsonObject hang =
            failureOf({"-a", testPlugin("unruly") + ":how=hang", "--time-limit", "0.3"});
        QCOMPARE(hang["kind"], "hang");
        QCOMPARE(hang["maze"], QJsonArray{"^"});

        const Finished slow =
            stress({"-a", "backtracking:all=true", "--cases", "40", "--time-limit", "0.5"});
        QVERIFY2(slow.status == 0, slow.output);
        QVERIFY2(slow.errors.contains("slow rather than endless"), slow.output);
    }

    void aSeedGivesOneResultOnAnyNumberOfCores()
    {
        const QString command = "$P stress --seed 5 -a " + faultyAStar();
        const Finished onAll = shell(command);
        const Finished onOne =
            shell("taskset -c $(taskset -cp $$ | grep -oE '[0-9]+$') " + command);
        QCOMPARE(onOne.output, onAll.output);
        QVERIFY(onAll.output.contains("inadmissible-h"));
        const QString repeat = QString(onAll.output).section("repeat     pathscope", 1);
        QCOMPARE(shell("$P" + repeat).output, onAll.output);
    }

    void theSavedCaseFailsAtTheSameEvent()
    {
        const QString script = scriptWith("reach(neighbour, cell, g + cost)",
                                          "reach(neighbour, cell, g + min(cost, 3))");
        const QString project = scratch("a case.pathscope");
        const QJsonObject failure =
            failureOf({"-a", script, "--interpreter", debianPython, "-o", project});
        QCOMPARE(failure["kind"], "wrong-g");
        QCOMPARE(failure["width"].toInt() * failure["height"].toInt(), 2);
        const QJsonValue fault = repeatOf(failure).json()["faults"].toArray().at(0);
        for (const char* key : {"kind", "event", "cell", "message", "line"})
            QCOMPARE(fault[key], failure[key]);
        const Opened opened = must(openWholeFile(project.toStdString(), {}, {}));
        QCOMPARE(opened.view["event"].toInt(), failure["event"].toInt() + 1);
        QCOMPARE(opened.runs.at(0).recipe.value().id, "heap-astar");
    }

    void aProgramGetsFourMovesUnlessOthersAreAskedFor()
    {
        const QString program = QString(debianPython) + ' ' + sourcePath("docs/examples/flood.py");
        QCOMPARE(stress({"--program", program, "--cases", "12"}).status, 0);
        const QJsonObject failure = failureOf({"--program", "sh -c 'echo path'", "--moves", "8"});
        QCOMPARE(failure["kind"], "false-no-path");
        QCOMPARE(failure["moves"], 8);
    }

    void aSavedCaseOfAgentsFailsInTheSameWay()
    {
        for (const char* mistake : {"ignores-swaps", "claims-optimal", "gives-up"}) {
            const QString project = scratch("agents.pathscope");
            const QJsonObject failure = failureOf({"-a", mistakenAgents(mistake), "-o", project});
            QCOMPARE(failure["agents"].toArray().size(), 2);
            for (const Finished& result :
                 {repeatOf(failure), runCommand({"check", project, "--json"})}) {
                QCOMPARE(result.status, 1);
                for (const char* key : {"kind", "time", "message"})
                    QCOMPARE(result.json()["faults"][0][key], failure[key]);
            }
            QCOMPARE(runCommand({"check", project, "-a", "lacam", "--json"}).json()["total"], 0);
        }
    }

    void aMistakeThatNeedsManyAgentsIsFoundInALargerCase()
    {
        const QJsonObject failure = failureOf({"-a", mistakenAgents("holds-eight"), "--agents"});
        QVERIFY(failure["kind"].toString().endsWith("-conflict"));
        QCOMPARE(failure["agents"].toArray().size(), 10);
    }

    void agentsHangOnlyWhereAPlanIsEasilyFound()
    {
        const QJsonObject hang =
            failureOf({"-a", mistakenAgents("tries-for-ever"), "--agents", "--time-limit", "0.3"});
        QCOMPARE(hang["kind"], "hang");
        QVERIFY(hang["cheapest_paths"].isArray());

        const Finished endless = stress({"-a", "cbs:bypass=off,priorities=off", "--cases", "80"});
        QVERIFY2(endless.status == 0 && endless.errors.contains("cut short"), endless.output);
    }

    void aProgramForAgentsIsHeldToWhatItIsSaidToPromise()
    {
        const QString program =
            "sh "
            + writeScratch("in-turn.sh",
                           "mkdir $PATHSCOPE_SCRATCH; cd $PATHSCOPE_SCRATCH\n"
                               + programPath().toUtf8()
                               + " solve $2 --map $1 --agents $3 -a prioritized:restarts=0 -o "
                                 "out.plan >&2 && cat out.plan\n");
        const QStringList arguments{"--program", program,        "--agents", "--cases",
                                    "16",        "--time-limit", "20"};
        QCOMPARE(failureOf(arguments)["kind"], "false-no-path");
        QCOMPARE(stress(arguments + QStringList{"--promise", "legal"}).status, 0);

        const QJsonObject dear = failureOf({"-a", "lacam", "--agents", "--promise", "optimal"});
        QCOMPARE(dear["kind"], "suboptimal-path");
        QCOMPARE(repeatOf(dear).json()["failure"].toObject(), dear);
    }

    void casesOfAgentsAreOfEveryKind()
    {
        std::set<std::string> seen;
        for (int number = 0; number < 300; ++number) {
            const Problem problem = Cases{.crowds = Crowds::All}.at(number);
            QVERIFY(problem.hasAgents() && problem.checkEnds());
            if (!isTiny(problem)) {
                seen.insert("larger");
                continue;
            }
            const std::optional<Plan> plan = cheapestPlan(problem);
            const auto alone = must(lowerBoundOf(problem.map, problem.agents));
            seen.insert(
                !alone ? "cut off"
                       : (!plan ? "blocked" : (plan->sumOfCosts() > alone ? "delayed" : "free")));
            if (plan && problem.agents.size() == 4 && problem.map.area() == Area{0, 0, 2, 2}
                && alone > 0)
                seen.insert("rotation");
            for (int agent = 0; plan && agent < plan->agentCount(); ++agent) {
                if (const AgentPath& path = plan->paths[agent];
                    path.start() == path.end() && path.arrival() > 0)
                    seen.insert("makes way");
            }
        }
        QCOMPARE(seen.size(), 7);
    }

    void mistakesOfUsageAreNoFindings()
    {
        const QString script = scriptWith("heapq.heappop", "list.pop");
        for (const QStringList& arguments :
             QList<QStringList>{{},
                                {"-a", "astar", "-a", "bfs"},
                                {"-a", "astar", "--cases", "0"},
                                {"-a", "astar", "-o", scratch("a.b")},
                                {"-a", script, "-o", script},
                                {"-a", "astar", "--agents"},
                                {"-a", "cbs", "--moves", "8"},
                                {"-a", "cbs", "--sensor"},
                                {"-a", "cbs", "--agents", "--promise", "much"},
                                {"--program", scratch("missing"), "--agents"},
                                {"--program", scratch("missing")}})
            QCOMPARE(stress(arguments).status, 2);
    }

    void casesAreOfEveryKindThatIsSupported()
    {
        std::set<std::string> seen;
        for (int number = 0; number < 400; ++number) {
            const Problem problem = Cases{.features = PATHSCOPE_ALL_FEATURES}.at(number);
            const Map& map = problem.map;
            QVERIFY(problem.checkEnds());
            for (const auto& [kind, applies] : {std::pair{"terrain", map.terrain.has_value()},
                                                {"water", hasTile(map, Tile::Water)},
                                                {"weights", hasTile(map, Tile(2))},
                                                {"open", !hasTile(map, Tile::Wall)},
                                                {"line", std::min(map.width(), map.height()) == 1},
                                                {"no path", lacksPath(problem)},
                                                {"on the goal", problem.start == problem.goal},
                                                {"flood", !problem.goal},
                                                {"4", !problem.rules.diagonals},
                                                {"8", problem.rules == Rules{true, false}},
                                                {"corners", problem.rules.cutsCorners}}) {
                if (applies)
                    seen.insert(kind);
            }
            const Problem plain = Cases().at(number);
            QVERIFY(plain.goal && featuresOf(plain.map, plain.rules) == 0);
        }
        QCOMPARE(seen.size(), 11);
    }

    void anyProblemWithoutAPathShrinksToAFewCells()
    {
        int count = 0;
        for (int number = 0; number < 300; ++number) {
            const Problem problem = Cases{.features = PATHSCOPE_ALL_FEATURES}.at(number);
            if (!lacksPath(problem))
                continue;
            const Problem least = shrink(problem, Simpler::FewerWalls, lacksPath, {});
            QVERIFY(lacksPath(least));
            QVERIFY2(least.map.width() * least.map.height() <= 6,
                     qPrintable(QString::number(number)));
            ++count;
        }
        QVERIFY(count > 20);
    }
};

QTEST_GUILESS_MAIN(StressTest)
#include "StressTest.moc"
