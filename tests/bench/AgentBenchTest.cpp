// Benchmarks over numbers of agents, through the real binary.
#include "support/BenchCells.h"

#include <QDir>
#include <QRect>

#include <random>

using namespace pathscope::testing;

namespace {

using Ends = std::pair<QPoint, QPoint>;

const QStringList yard{"........", ".@@..@@.", "........", ".@@..@@.", "........", "........"};

/// What does not depend on the clock, in an order of its own.
QStringList answersIn(const QList<Cells>& rows)
{
    QStringList answers;
    for (const Cells& row : rows)
        answers << QStringList{row["scenario"], row["agents"],      row["algorithm"], row["cost"],
                               row["makespan"], row["lower_bound"], row["query_hash"]}
                       .join(' ');
    answers.sort();
    return answers;
}

void writeMap(const QString& name, const QStringList& rows)
{
    writeScratch(name, QString("type octile\nheight %1\nwidth %2\nmap\n%3\n")
                           .arg(rows.size())
                           .arg(rows[0].size())
                           .arg(rows.join('\n'))
                           .toUtf8());
}

void writeScenario(const QString& name, const QString& map, QSize size, const QList<Ends>& agents)
{
    QByteArray text = "version 1\n";
    for (const auto& [start, goal] : agents)
        text += fmt::format("7\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t1.5\n", map.toStdString(), size.width(),
                            size.height(), start.x(), start.y(), goal.x(), goal.y());
    writeScratch(name, text);
}

bool isOpen(QPoint cell)
{
    return QRect(0, 0, 8, 6).contains(cell) && yard[cell.y()][cell.x()] == '.';
}

QList<Ends> agentsInYard(unsigned seed)
{
    QList<QPoint> starts;
    for (int index = 0; index < 48; ++index) {
        if (const QPoint cell(index % 8, index / 8); isOpen(cell))
            starts << cell;
    }
    QList<QPoint> goals = starts;
    std::mt19937 random(seed);
    std::ranges::shuffle(starts, random);
    std::ranges::shuffle(goals, random);
    QList<Ends> agents;
    for (int index = 0; index < 12; ++index)
        agents.emplace_back(starts[index], goals[index]);
    return agents;
}

bool startsOnTheLeft(const Ends& agent)
{
    return agent.first.x() < 4;
}

int stepsBetween(const Ends& ends)
{
    QHash<QPoint, int> steps{{ends.first, 0}};
    for (QList<QPoint> queue{ends.first}; !steps.contains(ends.second);) {
        const QPoint cell = queue.takeFirst();
        for (const QPoint move : {QPoint(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
            if (isOpen(cell + move) && !steps.contains(cell + move)) {
                steps.insert(cell + move, steps.value(cell) + 1);
                queue << cell + move;
            }
        }
    }
    return steps[ends.second];
}

} // namespace

class AgentBenchTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void initTestCase()
    {
        QVERIFY(QDir().mkpath(scratch("yard")));
        writeMap("yard/yard.map", yard);
        for (const unsigned seed : {1, 2, 3, 4})
            writeScenario(QString("yard/%1.scen").arg(seed), "yard.map", {8, 6},
                          agentsInYard(seed));
        // The first two must swap in a corridor, and the third is walled off from its goal.
        writeMap("lane.map", {"....@."});
        writeScenario("lane.scen", "lane.map", {6, 1},
                      {{{0, 0}, {2, 0}}, {{2, 0}, {0, 0}}, {{3, 0}, {5, 0}}});
        // It has a plan only if the last agent starts on the left.
        writeScratch("half.sh",
                     QString("[ $(tail -1 \"$2\" | cut -f5) -ge 4 ] && exit\n"
                             "mkdir -p $PATHSCOPE_SCRATCH; cd $PATHSCOPE_SCRATCH\n"
                             "%1 solve $2 --map $1 --agents $3 -o p.paths >&2; cat p.paths\n")
                         .arg(programPath())
                         .toUtf8());
    }

    void eachRowIsTheInstanceThatSolveAnswers()
    {
        const auto rows = bench("yard --agents 1,4:8:4 --jobs 2 -a cbs lacam");
        QVERIFY(contentsOf(scratch("rows.csv"))
                    .startsWith("scenario,row,bucket,algorithm,status,cost,expected_cost,verdict,"
                                "expanded,generated,search_seconds,cost_ratio,peak_bytes,agents,"
                                "makespan,lower_bound,bypasses,"));
        QCOMPARE(rows.size(), 4 * 3 * 2);
        for (const Cells& row : rows) {
            int bound = 0;
            for (const Ends& ends :
                 agentsInYard(row["scenario"].left(1).toUInt()).first(row["agents"].toInt()))
                bound += stepsBetween(ends);
            const QJsonObject alone =
                shell(QString("$P solve yard/%1 --agents %2 -a %3 --json")
                          .arg(row["scenario"], row["agents"], row["algorithm"]))
                    .json();
            const int cost = alone["cost"].toInt();
            QCOMPARE(row["lower_bound"].toInt(), bound);
            QCOMPARE(row["cost"].toInt(), cost);
            QCOMPARE(row["makespan"].toInt(), alone["makespan"].toInt());
            QVERIFY(std::abs(row["cost_ratio"].toDouble() * bound - cost) < 1e-6);
            QCOMPARE(row["verdict"], cost == bound ? "optimal" : "legal");
            QCOMPARE(row["bypasses"].isEmpty(), row["algorithm"] == "lacam");
        }
        QCOMPARE(shell("$P bench rows.csv --csv again.csv").status, 0);
        QCOMPARE(contentsOf(scratch("again.csv")), contentsOf(scratch("rows.csv")));
    }

    void cbsHasTheKnownSums()
    {
        NEEDS_DATA();
        const auto rows =
            bench(dataPath("mapf/random-32-32-20-random-1.scen") + " --agents 5,10,20 -a cbs");
        QCOMPARE(rows[0]["cost"] + ' ' + rows[1]["cost"] + ' ' + rows[2]["cost"], "132 200 413");
    }

    void theSuccessRateIsTheShareOfScenariosWithAGoodPlan()
    {
        bench("yard --agents 2..10..2 -a lacam --program 'sh half.sh' --label Half --table t.csv "
              "--plot success=same.csv",
              3);
        QCOMPARE(shell("$P plot rows.csv --kind success -o rates.csv -o rates.svg").status, 0);
        QCOMPARE(contentsOf(scratch("rates.csv")), contentsOf(scratch("same.csv")));
        QVERIFY(contentsOf(scratch("rates.svg")).contains(">Agents<"));
        const auto points = rowsIn("rates.csv");
        QCOMPARE(points.size(), 10);
        QSet<double> rates;
        for (const Cells& point : points) {
            double rate = 0;
            for (const unsigned seed : {1, 2, 3, 4})
                rate += point["series"] == "lacam"
                                || startsOnTheLeft(agentsInYard(seed)[point["Agents"].toInt() - 1])
                            ? 0.25
                            : 0;
            QCOMPARE(point["panel"], "yard");
            QCOMPARE(point["Success rate"].toDouble(), rate);
            rates << rate;
            const auto isItsLine = [&](const Cells& line) {
                return line["Agents"] == point["Agents"] && line["Algorithm"] == point["series"]
                       && line["Success %"].toDouble() == 100 * rate;
            };
            QCOMPARE(std::ranges::count_if(rowsIn("t.csv"), isItsLine), 1);
        }
        QVERIFY(rates.size() > 2);
        for (const char* options : {"cactus", "box --group-by agents", "scatter --metric makespan",
                                    "bucket --metric cost_ratio", "success --metric search_seconds",
                                    "success --group-by map,agents"})
            QVERIFY2(shell(QString("$P plot rows.csv -o any.svg --kind ") + options).status == 0,
                     options);
    }

    void givingUpSparesEachScenarioTheNumbersAfterItsFirstFailure()
    {
        writeScratch("counted.sh", ("echo $3 >> " + scratch("tries") + "; . ./half.sh").toUtf8());
        const QString options = "yard --program 'sh counted.sh' --give-up --jobs 3 --agents ";
        bench(options + "1..3", 3);
        QCOMPARE(shell("$P bench --resume --csv rows.csv " + options + "1..8").status, 3);
        const auto rows = rowsIn("rows.csv");
        QCOMPARE(rows.size(), 4 * 8);
        int tries = 0;
        for (const Cells& row : rows) {
            const auto agents = agentsInYard(row["scenario"].left(1).toUInt());
            const auto solvable =
                std::ranges::find_if_not(agents, startsOnTheLeft) - agents.begin();
            const int count = row["agents"].toInt();
            QCOMPARE(row["verdict"] == "failed", count > solvable);
            QCOMPARE(row["message"].contains("not tried"), count > solvable + 1);
            tries += count <= solvable + 1 ? 1 : 0;
        }
        QCOMPARE(contentsOf(scratch("tries")).count('\n'), tries);
    }

    void conflictsAreWrongAndLimitsAreFailures()
    {
        writeScratch("blind.sh", "echo 'Agent 0: (0,0)->(0,1)->(0,2)->'\n"
                                 "[ $3 = 1 ] || echo 'Agent 1: (0,2)->(0,1)->(0,0)->'\n");
        const auto rows = bench("lane.scen --agents 1..3 -a cbs prioritized --program 'sh "
                                "blind.sh' --time-limit 0.5",
                                3);
        QStringList ends;
        for (const Cells& row : rows)
            ends << row["status"] + ' ' + row["verdict"];
        QCOMPARE(ends, QStringList({"solved optimal", "stopped failed", "no-path optimal",
                                    "solved optimal", "no-path failed", "no-path optimal",
                                    "solved optimal", "invalid-path wrong", "invalid-path wrong"}));
        QVERIFY(rows[7]["message"].contains("agents 0 and 1 share the cell 1;0"));
        QCOMPARE(rows[7]["makespan"] + rows[7]["cost"] + rows[2]["lower_bound"], "");
    }

    void partsAddUpToTheWhole()
    {
        const QString all = "yard -a 'lacam:seed={1,2}' --label 'L{seed}' -a "
                            + sourcePath("docs/examples/cooperative.py");
        const QStringList whole = answersIn(bench(
            all + " --agents 1..4 --repeat 2 --count-events --save-experiment all.experiment"));
        QCOMPARE(whole.size(), 4 * 4 * 3);
        QCOMPARE(shell("$P bench --experiment rows.csv.json --repeat 1 --csv recorded.csv").status,
                 0);
        QCOMPARE(answersIn(rowsIn("recorded.csv")), whole);

        const Cells first = bench(all + " --agents 2,4").front();
        QCOMPARE(shell("$P bench --experiment all.experiment --resume").status, 0);
        QCOMPARE(answersIn(rowsIn("rows.csv")), whole);
        QCOMPARE(rowsIn("rows.csv").front(), first);
    }

    void resumingNoticesThatAnEarlierAgentHasMoved()
    {
        QList<Ends> agents = agentsInYard(1);
        writeScenario("moved.scen", "yard/yard.map", {8, 6}, agents);
        bench("moved.scen --agents 3");
        std::swap(agents[0].second, agents[1].second);
        writeScenario("moved.scen", "yard/yard.map", {8, 6}, agents);
        QCOMPARE(shell("$P bench moved.scen --agents 3 --csv rows.csv --resume").status, 2);
    }

    void randomQueriesAreScatteredAsBySolve()
    {
        const auto rows = bench("--map yard/yard.map --random 2 --seed 5 --agents 9");
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows[1]["scenario"], "random seed 6");
        QCOMPARE(rows[1]["cost"].toInt(),
                 shell("$P solve yard/yard.map --agents 9 --seed 6 --json").json()["cost"].toInt());
    }

    void whatCannotRunIsRefusedBeforeAnyWork()
    {
        writeScenario("twice.scen", "lane.map", {6, 1}, {{{0, 0}, {2, 0}}, {{1, 0}, {2, 0}}});
        for (const auto& [options, message] : std::initializer_list<std::array<const char*, 2>>{
                 {"yard lane.scen --agents 2,12",
                  "lane.scen: 12 agents are asked for, but it has 3"},
                 {"twice.scen --agents 1,2", "twice.scen: agents 0 and 1 both have the goal 2,0"},
                 {"yard --agents 0..4", "'0' is not a number of agents"},
                 {"yard --agents 1..2..0.5", "'1.5' is not a number of agents"},
                 {"yard --agents 1..5000", "up to 1000 numbers"},
                 {"yard --agents 2 -a astar", "finds one path"},
                 {"yard -a cbs", "--agents"},
                 {"yard --agents 2 --moves 8", "4 moves"},
                 {"yard --agents 2 --sensor 3", "a map that is known"},
                 {"yard --agents 2 --sample 3", "cannot be sampled"},
                 {"yard --agents 2 -a cbs --columns mean:bypases", "bypasses"}}) {
            const Finished result = shell(QString("$P bench --csv never.csv ") + options);
            QVERIFY2(result.status == 2 && result.errors.contains(message),
                     qPrintable(options + result.errors));
            QVERIFY(!QFile::exists(scratch("never.csv")));
        }
    }
};

QTEST_GUILESS_MAIN(AgentBenchTest)
#include "AgentBenchTest.moc"
