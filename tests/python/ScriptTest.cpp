#include "io/Saving.h"
#include "solvers/Catalogue.h"
#include "support/Searches.h"

#include <QDir>
#include <QJsonArray>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

/// The body begins on line 4.
QString scriptDoing(const QString& name, const QByteArray& body)
{
    return writeScratch(name, "import pathscope\nclass Mine(pathscope.Plugin):\n    def "
                              "search(self, query, trace):\n        "
                                  + QByteArray(body).replace("\n", "\n        ") + '\n');
}

QString corridor()
{
    return writeScratch("corridor.maze", "^..$\n");
}

QByteArray templateText()
{
    return contentsOf(sourcePath("sdk/template/plugin.py"));
}

} // namespace

class ScriptTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void printingIsTiedToItsIterationAndSurvivesAProject()
    {
        const RunPointer run = recordRun(
            scriptDoing("chatty.py", "print('before')\nfor x in range(3):\n"
                                     "    trace.expand((x, 0), x)\n    print('at', x, 'é' * 3000)"),
            mazeOf("^..$"));
        const std::string path = scratch("chatty.pathscope").toStdString();
        must(saveData({run->problem(), {{run}}}, path));
        for (const RunPointer& kept : {run, must(openWholeFile(path)).runs.at(0).run}) {
            const Printout printout = kept->printout();
            QCOMPARE(printout.lines().size(), 4U);
            for (std::size_t line = 0; line < 4; ++line)
                QCOMPARE(kept->log().iterationAt(printout.lines()[line].position), line);
            QCOMPARE(QString::fromStdString(std::string(printout.textOf(2))),
                     "at 1 " + QString(3000, u'é'));
            QCOMPARE(kept->listing().lineOf(2).value().name(), "chatty.py:6");
            QVERIFY(kept->listing().files().at(0)->text.starts_with("import pathscope\n"));
        }
        const Finished timed =
            runCommand({"solve", corridor(), "-a", scratch("chatty.py"), "--json"});
        QVERIFY(timed.json()["status"] == "no-path" && timed.errors.startsWith("before\nat 0"));
    }

    void aFailureKeepsItsEventsAndNamesItsLine_data()
    {
        QTest::addColumn<QByteArray>("deed");
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("printed");
        QTest::newRow("exception")
            << QByteArray("1 / 0") << "fails.py:5: ZeroDivisionError: division by zero"
            << "line 5, in search\n    1 / 0";
        QTest::newRow("argument") << QByteArray("trace.expand(3.5, 0)")
                                  << "fails.py:5: TypeError: expected a cell (x, y), but got 3.5"
                                  << "Traceback";
        QTest::newRow("exit") << QByteArray("raise SystemExit(0)") << "fails.py:5: SystemExit"
                              << "Traceback";
        QTest::newRow("input") << QByteArray("input()") << "fails.py:5: EOFError" << "Traceback";
        QTest::newRow("answer") << QByteArray(
            "return 'done'") << "fails.py:5: TypeError: expected search() to return a list of cells"
                                << "TypeError";
        QTest::newRow("crash")
            << QByteArray("import ctypes; ctypes.string_at(0)")
            << "SIGSEGV (Segmentation fault); its last event came from crash-fails.py:4"
            << "line 5 in search";
        QTest::newRow("hang") << QByteArray("while True: pass")
                              << "time limit of 1 s; its last event came from hang-fails.py:4"
                              << "line 5 in search";
    }

    void aFailureKeepsItsEventsAndNamesItsLine()
    {
        QFETCH(const QByteArray, deed);
        QFETCH(const QString, message);
        QFETCH(const QString, printed);
        const RunPointer run =
            recordRun(scriptDoing(QTest::currentDataTag() + QString("-fails.py"),
                                  "trace.expand(query.start, 0)\n" + deed),
                      mazeOf("^..$"), {.seconds = deed.startsWith("while") ? 1.0 : 60.0});
        QCOMPARE(run->outcome()->expanded, 1U);
        QVERIFY2(QString::fromStdString(run->outcome()->message).contains(message),
                 run->outcome()->message.c_str());
        const QString log = QString::fromStdString(run->printout().text());
        QVERIFY2(log.contains(printed), qPrintable(log));
    }

    void aFileThatCannotLoadIsNamedWithItsLine()
    {
        const auto causeOf = [](const QByteArray& text) {
            return runCommand({"solve", corridor(), "-a", writeScratch("broken.py", text)}).errors;
        };
        QVERIFY(causeOf("import pathscope\n\ndef (").contains("broken.py:3: SyntaxError"));
        QVERIFY(causeOf("\nimport no_such_thing").contains("broken.py:2: ModuleNotFoundError"));
        writeScratch("sibling.py", "\n\n\n  x = 1\n");
        QVERIFY(causeOf("import sibling").contains("sibling.py:4: IndentationError"));
        QVERIFY(causeOf("x = 1").contains("no class that derives from pathscope.Plugin"));
        QVERIFY(causeOf(QByteArray("\xFF\xFEx\0=\0", 6)).contains("save it as UTF-8"));
    }

    void aFileWorksHoweverItsEditorSavedIt()
    {
        const QString plugin =
            writeScratch("saved here.py", "\xEF\xBB\xBF" + templateText().replace("\n", "\r\n"));
        QCOMPARE(runCommand({"solve", corridor(), "-a", plugin, "--json"}).json()["cost"], 3);
    }

    void modulesBesideItArePartOfIt()
    {
        QDir(scratch({})).mkpath("lab/tools");
        writeScratch("lab/tools/__init__.py", "def visit(trace):\n    trace.expand((0, 0), 0)\n");
        writeScratch("lab/late.py", "GOAL = 3\n");
        writeScratch("lab/unrelated.py", "raise RuntimeError\n");
        const QString path = writeScratch(
            "lab/plugin.py",
            "import pathscope, tools\nclass Mine(pathscope.Plugin):\n"
            "    def search(self, query, trace):\n        import late\n        tools.visit(trace)\n"
            "        return [(x, 0) for x in range(late.GOAL + 1)]\n");
        const Algorithm before = must(findAlgorithm(path.toStdString()));
        QCOMPARE(before.id, "lab");
        QCOMPARE(before.files().size(), 3U);

        writeScratch("lab/unrelated.py", "pass\n");
        QCOMPARE(must(findAlgorithm(path.toStdString())).hash, before.hash);
        writeScratch("lab/late.py", "GOAL = 2\n");
        const Algorithm after = must(findAlgorithm(path.toStdString()));
        QVERIFY(after.hash != before.hash);
        QCOMPARE(recordOnce(after, mazeOf("^..$"))->outcome()->status, Status::InvalidPath);
        // What was described stays as it was, whatever is on the disk now.
        const RunPointer run = recordOnce(before, mazeOf("^..$"));
        QCOMPARE(run->outcome()->status, Status::Solved);
        QCOMPARE(run->listing().lineOf(0).value().name(), "__init__.py:2");
        QVERIFY(!QFile::exists(scratch("lab/__pycache__")));
    }

    void aPackageCountsAsAWhole()
    {
        QDir(scratch({})).mkpath("course/planners/core");
        writeScratch("course/planners/core/astar.py", "def run():\n    from ..h import TRUST\n");
        writeScratch("course/planners/h.py", "TRUST = 1\n");
        const std::string path =
            scriptDoing("course/plugin.py", "from planners.core.astar import run").toStdString();
        const std::string before = must(findAlgorithm(path)).hash;
        writeScratch("course/planners/h.py", "TRUST = 9\n");
        QVERIFY(must(findAlgorithm(path)).hash != before);
    }

    void deepRecursionAndOtherProcessesWork()
    {
        const QString plugin = scriptDoing(
            "deep.py",
            "def go(depth): return depth == 0 or any(go(next) for next in [depth - 1])\n"
            // These have a low limit of their own for recursion through built-in functions.
            "import sys\nif sys.version_info[:2] in [(3, 12), (3, 13)]:\n"
            "    def go(depth): return depth == 0 or go(depth - 1)\n"
            "import multiprocessing\nwith multiprocessing.get_context('spawn').Pool(1) as pool:\n"
            "    return go(100_000) and [(x, 0) for x in pool.map(abs, [0, -1, -2, -3])]");
        const Finished result =
            runCommand({"solve", corridor(), "-a", plugin, "--time-limit", "60"});
        QVERIFY2(result.status == 0, qPrintable(result.errors));
    }

    void aWrongAnswerIsBlamedOnItsReturnWithItsOwnCells()
    {
        const QString swapped = scriptDoing(
            "swapped.py", "trace.expand(query.start, 0)\nreturn [(0, y) for y in range(4)]");
        QVERIFY(
            runCommand({"check", corridor(), "-a", swapped})
                .output.contains(
                    "swapped.py:5: event 0: broken-path at 3,0: swapped: the path ends at 0,3,"));
        QVERIFY(
            runCommand(
                {"solve", corridor(), "-a", scriptDoing("column.py", "trace.expand((0, 3), 0)")})
                .errors.contains("(0, 3) is not within the map's 4 x 1 cells; a cell is (x, y)"));
    }

    void oneProcessServesABenchmarkAndOnlyItsSearchesAreTimed()
    {
        const QString plugin = writeScratch(
            "slow.py", "import os, time\ntime.sleep(0.3)\nprint('loaded')\n" + templateText());
        const Finished result =
            runCommand({"bench", "--map", corridor(), "--random", "12", "--jobs", "1", "-a", plugin,
                        "--csv", scratch("slow.csv")});
        QCOMPARE(result.errors.count("loaded"), 1);
        const QList<QByteArray> rows = contentsOf(scratch("slow.csv")).trimmed().split('\n').mid(1);
        QCOMPARE(rows.size(), 12);
        for (const QByteArray& row : rows)
            QVERIFY2(row.contains(",optimal,") && row.split(',').at(10).toDouble() < 0.3, row);
    }

    void theUsersOwnEnvironmentIsUsed()
    {
        if (*PATHSCOPE_SANITIZERS)
            QSKIP("An environment's interpreter lacks the sanitizer's runtime");
        const QString plugin = scriptDoing("needs.py", "import only_here\nreturn only_here.PATH");
        QCOMPARE(
            shell(QString("%1 -m venv --without-pip env && for site in env/lib/*/site-packages; do "
                          "echo 'PATH = [(x, 0) for x in range(4)]' > $site/only_here.py; done")
                      .arg(debianPython),
                  scratch({}))
                .status,
            0);
        const auto statusOf = [&](const QString& command) {
            return shell(command.arg(corridor(), plugin), scratch({})).status;
        };
        QCOMPARE(statusOf("$P solve %1 -a %2"), 3);
        QCOMPARE(statusOf("$P solve %1 -a %2 --interpreter env"), 0);
        QCOMPARE(statusOf("PATHSCOPE_PYTHON=env/bin/python $P solve %1 -a %2"), 0);
        QCOMPARE(statusOf("mv env .venv; PATHSCOPE_PYTHON= $P solve %1 -a %2"), 0);
    }

    void anInterpreterThatCannotWorkIsRefusedWithTheReason()
    {
        const QString plugin = sourcePath("sdk/template/plugin.py");
        const auto causeOf = [&](const QString& interpreter) {
            const Finished result =
                runCommand({"solve", corridor(), "-a", plugin, "--interpreter", interpreter});
            return result.status == 2 ? result.errors : QString();
        };
        QVERIFY(causeOf("/no/python")
                    .contains(QRegularExpression("interpreter /no/python .*No such file")));
        QVERIFY(causeOf("true").contains("it exited with status 0"));
        const QString old = writeScratch(
            "old", QString("#!/bin/sh\nexec %1 -c 'import runpy, sys; sys.hexversion = 0x30900f0; "
                           "sys.version_info = 3, 9; runpy.run_path(sys.argv[1])' \"$@\"\n")
                       .arg(debianPython)
                       .toUtf8());
        QFile::setPermissions(old, QFile::ReadOwner | QFile::ExeOwner);
        QVERIFY(causeOf(old).contains("it is Python 3.9, and plugins need 3.11 or later"));
        QCOMPARE(shell("PATHSCOPE_PYTHON= PATH=/nowhere $P solve " + corridor()).status, 0);
    }

    void pluginFoldersOfferScriptsAndDoNotRunTheirModules()
    {
        QDir(scratch({})).mkpath("shelf/deeper");
        writeScratch("shelf/flat.py", templateText().replace("id=\"my-search\", ", ""));
        writeScratch("shelf/deeper/plugin.py", templateText().replace("id=\"my-search\", ", ""));
        writeScratch("shelf/helper.py", "open('ran', 'w')\n");
        const Finished result =
            shell("export PATHSCOPE_PLUGIN_PATH=shelf; $P algorithms && $P solve -a deeper "
                  + corridor());
        QVERIFY2(result.status == 0 && result.errors.isEmpty(), qPrintable(result.errors));
        QVERIFY(result.output.contains("\nflat ") && !QFile::exists(scratch("ran")));
    }

    void aFaultNamesItsLine()
    {
        const QString plugin =
            writeScratch("wrong.py", templateText().replace("generate(cell, parent, g, h)",
                                                            "generate(cell, parent, 2 * g, h)"));
        const QJsonValue fault = runCommand({"check", corridor(), "-a", plugin, "--json"})
                                     .json()["faults"]
                                     .toArray()
                                     .first();
        QCOMPARE(fault["file"].toString(), plugin);
        QVERIFY(contentsOf(plugin).split('\n').at(fault["line"].toInt() - 1).contains("2 * g"));
    }

    void pdbStopsInTheFirstWrongReplan()
    {
        // It forgets that there is a path, at the end of the pocket.
        const QByteArray head = "    def search(self, query: Query, trace: Trace) -> Path:\n";
        const QString plugin = writeScratch(
            "forgetful.py",
            contentsOf(sourcePath("docs/examples/dstar_lite.py"))
                .replace(head, head + "        if query.start == (2, 0): return []\n"));
        const Finished result =
            shell("printf 'p query.start\\ncontinue\\n' | $P solve --sensor 1 --debug -a " + plugin
                  + ' ' + writeScratch("pocket.maze", "^..#$\n.###.\n.....\n"));
        QVERIFY2(result.output.contains("Replan 2") && result.output.contains("(Pdb) (2, 0)")
                     && result.errors.contains("The job has ended"),
                 result.output + result.errors.toUtf8());
    }

    void pdbStopsInASearchForManyAgentsToo()
    {
        writeScratch("crowd.py",
                     "import pathscope as ps\nclass Crowd(ps.Plugin):\n"
                     "    def search_agents(self, agents, trace):\n        return []\n");
        const Finished result = shell("printf 'p len(agents)\\ncontinue\\n' | $P solve "
                                          + corridor() + " --agents 2 -a crowd.py --debug",
                                      scratch({}));
        QVERIFY2(result.output.contains("crowd.py(4)search_agents()")
                     && result.output.contains("(Pdb) 2"),
                 result.output + result.errors.toUtf8());
    }

    void oneCommandRunsTheJobUnderPdb()
    {
        const QString plugin =
            scriptDoing("stepped.py", "steps = self.grid.steps(query.start)\nraise ValueError");
        for (const char* command :
             {"$P solve %1 -a %2 --debug", "sh -c \"$($P solve %1 -a %2 --debug-job a.job)\""}) {
            const Finished result =
                shell("printf 'next\\np steps\\ncontinue\\np query.goal\\ncontinue\\n' | "
                          + QString(command).arg(corridor(), plugin),
                      scratch({}));
            QVERIFY2(result.output.contains("stepped.py(4)search()")
                         && result.output.contains("[((1, 0), 1.0)]")
                         && result.output.contains("(Pdb) (3, 0)"),
                     result.output + result.errors.toUtf8());
        }
    }
};

QTEST_GUILESS_MAIN(ScriptTest)
#include "ScriptTest.moc"
