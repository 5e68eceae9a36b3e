// The checks of small logs that are written out line by line, as a program prints them.
#include "support/Support.h"

using namespace pathscope::testing;

namespace {

const QByteArray puzzle = "traits optimal own-costs; node a -; node b -; node c -;"
                          "generate a - 0 1; expand a 0; generate c a 1 1;";
const QByteArray solvedPuzzle = puzzle + "generate b a 2 0; expand c 1; expand b 2;";
const QByteArray waiting = "traits waits; node w 0,0; node a 1,0; node b 2,0; generate 0,0 - 0;"
                           "expand 0,0 0; generate w 0,0 1; expand w 1;";
const QByteArray waited = waiting + "generate a w 2; expand a 2; generate b a 3; expand b 3;";
const QByteArray begun = "generate 0,0 - 0; expand 0,0 0;";
const QByteArray straight = "path 0,0 1,0 2,0";

Finished runOn(QByteArray lines, const QString& command)
{
    writeScratch("room.maze", "^.$\n...\n");
    writeScratch("lines.txt", lines.replace(';', '\n') + '\n');
    return shell("$P " + command + " room.maze --program 'sh -c \"cat lines.txt\"'");
}

QString faultsIn(const Finished& check)
{
    QStringList faults;
    for (const QJsonValue fault : check.json()["faults"].toArray())
        faults << QString("%1 at %2: %3")
                      .arg(fault["kind"].toString(), fault["node"].toString(),
                           fault["message"].toString());
    if (check.status != (faults.isEmpty() ? 0 : 1))
        return QString("status %1: %2").arg(check.status).arg(check.errors);
    return faults.join('\n');
}

} // namespace

class ProgramChecksTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void aLogAndItsTraceWithoutAMapHaveTheseFaults_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("fault");
        const auto row = [](const char* name, const QByteArray& lines, const char* fault = "") {
            QTest::newRow(name) << lines << fault;
        };
        row("a puzzle", solvedPuzzle + "path cost=2");
        row("a puzzle's states", solvedPuzzle + "solution b; path cost=2 a b");
        row("a goal that is seen and not reported", puzzle + "expand c 1; path cost=3");
        row("a goal that is only generated",
            puzzle + "generate b a 0.5 0; expand c 1; path cost=0.5");
        row("a puzzle that is too cheap", solvedPuzzle + "path cost=1",
            "wrong-g at b: the path is said to cost 1, but the search reached its end with g = 2");
        row("a puzzle that is too dear", solvedPuzzle + "solution b; path cost=50",
            "wrong-g at b: the path is said to cost 50, but the search reached its end with g = 2");

        row("waits", waited + "path 0,0 0,0 1,0 2,0");
        row("a dropped wait", waited + straight,
            "wrong-g at 2,0 b: the path costs 2 with its waits, but the search reached its end "
            "with g = 3");
        row("an added wait", waited + "path 0,0 0,0 0,0 1,0 2,0",
            "wrong-g at 2,0 b: the path costs 4 with its waits, but the search reached its end "
            "with g = 3");
        row("a better ancestor", waited + "generate a 0,0 1;" + straight);
        row("a wait and a move", waiting + "generate a w 4;" + straight,
            "wrong-g at 1,0 a: g is 4, but the way through its parents costs 2; a link that holds "
            "more than one wait or move needs the trait own-costs");

        const QByteArray shortcuts = "traits shortcuts;" + begun;
        row("a shortcut", shortcuts + "link 2,0 0,0 4; generate 2,0 0,0 4;" + straight);
        row("a cheaper way beside it",
            shortcuts + "link 2,0 0,0 4; generate 2,0 0,0 2;" + straight);
        row("a g above its shortcut", shortcuts + "link 2,0 0,0 4; generate 2,0 0,0 9;" + straight,
            "wrong-g at 2,0: g is 9, but the way through its parents costs 4");

        row("a second root", begun + "node z 1,1; generate z - 0; expand z 0;" + straight);
        row("unreported roots", "expand 0,0 0; node z 1,1; expand z 0;" + straight);
        row("a node that was never generated", begun + "node z 1,1; expand z 0;" + straight,
            "unknown-parent at 1,1 z: it is expanded, but was never generated");
        row("no tolerance in a message",
            "traits own-costs consistent; generate 0,0 - 900 5; expand 0,0; generate 1,0 0,0 901 1;"
                + straight,
            "inconsistent-h at 1,0: h falls from 5 to 1, but it may fall by at most the step's "
            "cost of 1");
    }

    void aLogAndItsTraceWithoutAMapHaveTheseFaults()
    {
        QFETCH(const QByteArray, lines);
        QFETCH(const QString, fault);
        QCOMPARE(faultsIn(runOn(lines, "check --json")), fault);
        QCOMPARE(runOn(lines, "solve -o lines.trace.yaml").status, 0);
        QCOMPARE(faultsIn(shell("$P check lines.trace.yaml --json")), fault);
    }

    void aPuzzleKeepsItsCostInTextAndInATrace()
    {
        const Finished solved = runOn(solvedPuzzle + "path cost=2 a b", "solve -o p.trace.yaml");
        QVERIFY2(solved.output.startsWith("status     solved\ncost       2\n"), solved.output);
        const QJsonObject info = shell("$P info p.trace.yaml --json").json();
        QVERIFY(info["status"] == "solved" && info["cost"] == 2);
        QVERIFY(runOn(solvedPuzzle + "path cost=2 a typo", "solve").errors.contains("typo"));
    }

    void aPointWithoutALabelIsNamedByItsCoordinates()
    {
        writeScratch("wall.maze", "^.......\n........\n..##.#..\n........\n..#....$");
        const Finished solved =
            shell("$P solve wall.maze -a rrt-star:samples=3 -o r.trace.json"
                  " && sed 's/\"g\": *0\\b/\"g\": 5/' r.trace.json > wrong.trace.json");
        QCOMPARE(solved.status, 0);
        const QString faults = faultsIn(shell("$P check wrong.trace.json --json"));
        QVERIFY2(faults.startsWith("wrong-g at 0.00,0.00 #0: "), qPrintable(faults));
    }

    void theListOfAlgorithmsGivesEachNumbersRange()
    {
        QVERIFY(runCommand({"algorithms"}).output.contains("Longest edge in cells: 2 to 1000\n"));
    }
};

QTEST_GUILESS_MAIN(ProgramChecksTest)
#include "ProgramChecksTest.moc"
