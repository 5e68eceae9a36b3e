#include "support/Searches.h"

#include <QDir>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

const char* const walledRoom = "^...\n.##.\n...$\n";

Finished solveWith(const QByteArray& script, const QString& options = {})
{
    writeScratch("room.maze", walledRoom);
    writeScratch("solver.sh", script);
    return shell("PROGRAM_TEST_MARK=1 PATHSCOPE_MOVES=9 PATHSCOPE_CUT_CORNERS=9 $P solve room.maze "
                 "--json --program 'sh solver.sh' "
                 + options);
}

QString statusOf(const Finished& result)
{
    return result.json()["status"].toString();
}

bool isAllClearedUp()
{
    return processesMarked("PROGRAM_TEST_MARK=1") == 0 && QDir(scratch("TMPDIR")).isEmpty();
}

} // namespace

class ProgramTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void itIsToldTheRulesWhateverItInherits()
    {
        const char* const script = "echo $PATHSCOPE_MOVES $PATHSCOPE_CUT_CORNERS >&2; echo reset";
        QCOMPARE(solveWith(script).errors, "4 0\n");
        QCOMPARE(solveWith(script, "--moves 8").errors, "8 0\n");
        QCOMPARE(solveWith(script, "--moves 8 --cut-corners").errors, "8 1\n");
    }

    void itsInputIsEmptyAndItsMazeIsAFile()
    {
        QCOMPARE(solveWith("cat - /dev/stdin $1 >&2; echo ${1##*.} >&2; echo reset").errors,
                 walledRoom + QString("maze\n"));
    }

    void theLimitsCoverChildrenThatRanAway()
    {
        QVERIFY(solveWith("(setsid sleep 600 &); sleep 600", "--time-limit 0.5")
                    .errors.contains("time limit"));
        QVERIFY(isAllClearedUp());
        // Neither passes the limit alone.
        QVERIFY(solveWith("for n in 1 2; do (setsid python3 -c 'import time; table = bytes([1]) * "
                          "(60 << 20); time.sleep(600)' &); done; sleep 600",
                          "--memory-limit 100 --time-limit 60")
                    .errors.contains("memory limit"));
        QVERIFY(isAllClearedUp());
    }

    void nothingOutlivesTheStudio()
    {
        for (const QString signal : {"HUP", "TERM", "KILL"}) {
            solveWith("(setsid sleep 600 &); touch started; sleep 600",
                      "& until rm started; do sleep 0.05; done; kill -" + signal + " $!");
            QTRY_VERIFY2(isAllClearedUp(), qPrintable(signal));
        }
    }

    void exitingWithOneMeansNoPathUnlessItFailed_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("status");
        const auto add = [](const char* name, const QByteArray& script, const char* status) {
            QTest::newRow(name) << script << status;
        };
        add("events", "echo expand 0,0; echo no way through >&2; exit 1", "no-path");
        add("fornax", "echo rows:3 cols:4; echo '^....##....$'; exit 1", "no-path");
        add("traceback", "python3 -c 'print(\"expand 0,0\"); [][0]'", "crashed");
        add("with a path", "echo path 0,0 0,1 0,2 1,2 2,2 3,2; exit 1", "crashed");
        add("another status", "echo expand 0,0; exit 2", "crashed");
    }

    void exitingWithOneMeansNoPathUnlessItFailed()
    {
        QFETCH(const QByteArray, script);
        QTEST(statusOf(solveWith(script)), "status");
    }

    void anotherMazesSolutionIsAFault()
    {
        // Each path is legal in the maze that was given too.
        const auto print = [](const QByteArray& maze, const QByteArray& solved) {
            return solveWith("echo rows:3 cols:4; echo '" + maze + "'; echo '|" + solved + "'");
        };
        QCOMPARE(statusOf(print("^....##....$", "^~~~.##~...@")), "solved");
        for (const Finished& result :
             {print("^..........$", "^~~~...~...@"), print("^....##..#.$", "^~~~.##~.#.@"),
              print("^....##.$...", "^~~~.##~$..~"), print("^....##....$", "^~~~...~...@")}) {
            QCOMPARE(statusOf(result), "invalid-path");
            QVERIFY2(result.errors.contains("another maze"), qPrintable(result.errors));
        }
    }

    void fornaxsOwnSolutionsAreOfTheirMazes()
    {
        NEEDS_DATA();
        for (const char* name : {"BFS-50", "DFS-60"}) {
            const QString path = dataPath("fornax/") + name + ".fornax";
            const Finished result =
                runCommand({"solve", path, "--program", "sh -c 'cat \"$0\"' '" + path + "'"});
            QVERIFY2(result.status == 0, qPrintable(result.errors));
        }
    }
};

QTEST_GUILESS_MAIN(ProgramTest)
#include "ProgramTest.moc"
