#include "solvers/Catalogue.h"
#include "support/Searches.h"

#include <QDir>
#include <QProcess>

#include <future>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

const char* const room = "^...\n....\n...$\n";

QString unruly(const QString& how)
{
    return testPlugin("unruly") + ":how=" + how;
}

Finished solveRoom(const QStringList& options)
{
    return runCommand(QStringList{"solve", writeScratch("room.maze", room), "--json"} + options);
}

} // namespace

class RunnerTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void aPluginInPlainCWorks()
    {
        QCOMPARE(solveRoom({"-a", testPlugin("plain-c")}).json()["cost"], 5);
        QVERIFY(solveRoom({"-a", testPlugin("plain-c"), "--moves", "8"})
                    .errors.contains("does not support 8 moves"));
    }

    void aFailingPluginKeepsItsLastEvents_data()
    {
        QTest::addColumn<QString>("status");
        QTest::addColumn<QString>("words");
        QTest::newRow("crash") << "crashed"
                               << "SIGSEGV (Segmentation fault), after event 2 (expand at 0,0)";
        QTest::newRow("throw") << "crashed" << "out of ideas";
        QTest::newRow("exit") << "crashed" << "exited with status 0";
        QTest::newRow("hang") << "stopped" << "time limit";
        QTest::newRow("eat") << "stopped" << "memory limit";
        QTest::newRow("nonsense") << "invalid-path" << "not a legal move";
    }

    void aFailingPluginKeepsItsLastEvents()
    {
        QFETCH(const QString, status);
        QFETCH(const QString, words);
        const QString how = QTest::currentDataTag();
        const Finished result =
            solveRoom({"-a", unruly(how), "--time-limit", how == "hang" ? "0.5" : "60",
                       "--memory-limit", "400", "-o", scratch("run.pathscope")});
        QCOMPARE(result.status, 3);
        QCOMPARE(result.json()["status"].toString(), status);
        QVERIFY2(result.errors.contains("unruly: ") && result.errors.contains(words)
                     && result.errors.contains("last words"),
                 qPrintable(result.errors));
        const QJsonObject saved = runCommand({"info", scratch("run.pathscope"), "--json"}).json();
        QCOMPARE(saved["events"], how == "nonsense" ? 5 : 3);
        QCOMPARE(saved["status"].toString(), status);
    }

    void stopEndsAHangAFloodAndAnyChildren()
    {
        qputenv("RUNNER_TEST_MARK", "stop");
        for (const char* how : {"hang", "flood", "fork"}) {
            const Algorithm algorithm = algorithmOf(unruly(how));
            const auto run = makeRun(algorithm, mazeOf(room));
            const Task task;
            auto recording =
                std::async(std::launch::async, [&] { record(algorithm, *run, {}, task); });
            QTRY_VERIFY(run->log().size() >= 3
                        && processesMarked("RUNNER_TEST_MARK=stop")
                               == (how == QString("fork") ? 3 : 2));
            task.cancel();
            recording.get();
            QCOMPARE(idOf(run->outcome()->status), "stopped");
            QTRY_COMPARE(processesMarked("RUNNER_TEST_MARK=stop"), 0);
        }
    }

    void aKilledStudioTakesItsRunnerWithIt()
    {
        QProcess studio;
        studio.start("env", {"KILL_TEST_MARK=1", programPath(), "solve",
                             writeScratch("room.maze", room), "-a", unruly("fork")});
        // The studio, the keeper, the runner and the plugin's child.
        QTRY_COMPARE_WITH_TIMEOUT(processesMarked("KILL_TEST_MARK=1"), 4, 60'000);
        studio.kill();
        studio.waitForFinished();
        QTRY_COMPARE(processesMarked("KILL_TEST_MARK=1"), 0);
    }

    void aPluginFindsItsInputEmpty()
    {
        QCOMPARE(solveRoom({"-a", unruly("read"), "--time-limit", "60"}).status, 0);
    }

    void aRecordedRunIsTimedOnAFreshInstance()
    {
        QVERIFY(recordRun(unruly("search-once"), mazeOf(room))->outcome()->searchSeconds);
    }

    void aFullDiskStopsTheRecordingAndKeepsTheRun()
    {
        const Finished result =
            shell(QString("ulimit -f 8192; $P solve %1 -a %2 -o full.pathscope --json")
                      .arg(writeScratch("room.maze", room), unruly("flood")));
        QCOMPARE(result.json()["status"], "stopped");
        QVERIFY2(result.errors.contains("no more events can be recorded"),
                 qPrintable(result.errors));
        QVERIFY(runCommand({"info", "full.pathscope", "--json"}).json()["events"].toInt()
                > 4'000'000);
        QVERIFY(QDir(scratch("TMPDIR")).isEmpty());
    }

    void aFileThatIsNoPluginIsRefusedWithTheCause()
    {
        const QByteArray good = contentsOf(testPlugin("plain-c"));
        const std::pair<QString, const char*> cases[] = {
            {testPlugin("future-abi"), "ABI version 99"},
            {writeScratch("text.so", "hello"), "cannot be loaded"},
            {writeScratch("half.so", good.left(1000)), "cannot be loaded"},
            {"nonesuch", "no algorithm is called"}};
        for (const auto& [path, words] : cases) {
            const Finished result = solveRoom({"-a", path});
            QVERIFY2(result.status == 2 && result.errors.contains(words),
                     qPrintable(result.errors));
        }
        QVERIFY(solveRoom({"--set", "weight=-1"}).errors.contains("from 0 to 100"));
    }

    void pluginsAreFoundOnThePathAndInTheUsersFolder()
    {
        const QString folder = QString::fromStdString(userPluginFolder());
        QDir().mkpath(folder);
        QFile::copy(testPlugin("plain-c"), folder + "/renamed.so");
        QCOMPARE(solveRoom({"-a", "plain-c"}).status, 0);
        QDir(folder).removeRecursively();
        const Finished listing = shell("PATHSCOPE_PLUGIN_PATH=/nowhere:"
                                       + QFileInfo(testPlugin("unruly")).path() + " $P algorithms");
        QVERIFY(listing.output.contains("plain-c") && listing.errors.contains("future-abi.so"));
    }

    void settingsMayHaveColonsBetweenThem()
    {
        for (const std::string name : {"astar", "a:b=c/mine.so"}) {
            const Specification parts = splitSpecification(name + ":weight=2:ties=newest");
            QCOMPARE(parts.name, name);
            QCOMPARE(parts.settings, ":weight=2:ties=newest");
        }
    }

    void aProgramMayPrintAFornaxSolution()
    {
        const QString script = writeScratch(
            "a solver.sh",
            "echo \"rows:3 cols:4\"; tr -d '\\n' <\"$1\"; echo\n"
            "echo '^@.........$'; echo short; echo '|^~~~...~...@'; echo \"$0\" >&2\n");
        const Finished result = solveRoom({"--program", "sh '" + script + "'"});
        QCOMPARE(result.json()["cost"], 5);
        QVERIFY2(result.errors.contains("skipped: 1") && result.errors.contains("a solver.sh"),
                 qPrintable(result.errors));
    }

    void aProgramGetsNoShellAndItsFailuresAreExplained()
    {
        const std::pair<const char*, const char*> cases[] = {
            {"echo $(touch made) ; touch made", "line 1 of its output"},
            {"false", "exited with status 1"},
            {"no-such-program", "cannot be started"},
            {"true", "printed nothing"},
            {"sh -c 'sleep 100'", "time limit"}};
        for (const auto& [command, words] : cases) {
            const Finished result = solveRoom({"--program", command, "--time-limit", "1"});
            QVERIFY2(result.status == 3 && result.errors.contains(words),
                     qPrintable(result.errors));
        }
        QVERIFY(!QFile::exists(scratch("made")) && QDir(scratch("TMPDIR")).isEmpty());
    }

    void aSavedJobRunsWithoutTheStudio()
    {
        const QString command =
            solveRoom({"-a", unruly("throw"), "--debug-job", "case.job"}).output;
        QVERIFY(command.startsWith("gdb --args "));
        QVERIFY(shell(command.mid(11)).errors.contains("out of ideas"));
    }
};

QTEST_GUILESS_MAIN(RunnerTest)
#include "RunnerTest.moc"
