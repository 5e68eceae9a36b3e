#include "analysis/Checks.h"
#include "base/Strings.h"
#include "formats/ProjectFile.h"
#include "io/Saving.h"
#include "support/Properties.h"
#include "support/Searches.h"

#include <QDir>
#include <QRegularExpression>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

QList<QByteArray> variantsOf(const QByteArray& clean)
{
    const auto replaced = [&](const char* with) { return QByteArray(clean).replace("\n", with); };
    return {"\xEF\xBB\xBF" + clean, replaced("\r\n"), replaced("\r"), replaced("  \n"),
            replaced("\n\n"),       "\n\n" + clean,   clean.trimmed()};
}

bool haveSameEvents(const Run& a, const Run& b)
{
    bool isSame = a.log().size() == b.log().size();
    a.log().forEach(0, isSame ? a.log().size() : 0, [&](const Event& event, Position index) {
        isSame = isSame && bytesOf(&event) == bytesOf(&b.log()[index]);
    });
    return isSame;
}

Opened savedAndOpened(const Project& project, const char* name, const OpenOptions& options = {})
{
    must(saveData(project, scratch(name).toStdString()));
    return must(openWholeFile(scratch(name).toStdString(), options));
}

} // namespace

class FormatTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void filesAsPeopleSaveThemGiveTheSameResult_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<bool>("ignoresCase");
        QTest::newRow("maze/small.maze") << "solve %1" << true;
        QTest::newRow("map/small.map") << "solve %1 --from 0,0 --to 3,2" << true;
        QTest::newRow("fornax/small.fornax") << "info %1" << true;
        QTest::newRow("scenario/small.scen") << "bench %1 --map map/small.map | cut -c1-45" << true;
        QTest::newRow("ascii-grid/small.asc") << "solve %1 --from 0,0 --to 2,1" << true;
        QTest::newRow("posthoc/small.trace.yaml") << "info %1" << true;
        QTest::newRow("posthoc/small.trace.json") << "info %1" << true;
        QTest::newRow("profile/small.json")
            << "solve ascii-grid/small.asc --from 0,0 --to 2,1 --profile %1" << true;
        QTest::newRow("dimdal/config.json") << "solve %1 --from 0,0 --to 1,1" << false;
    }

    void filesAsPeopleSaveThemGiveTheSameResult()
    {
        QFETCH(const QString, command);
        QFETCH(const bool, ignoresCase);
        const QString seeds = sourcePath("tests/fuzz/seeds");
        const QByteArray clean = contentsOf(seeds + '/' + QTest::currentDataTag());
        writeScratch("cells.mem", QByteArray("\x30\x01\x31\x02\x00\x03\x31\x04", 8));
        const auto resultOf = [&](const QByteArray& text) {
            const QString name = QString("'%1'").arg(writeScratch(
                "-100% é 迷路." + QString(QTest::currentDataTag()).section('.', 1).toUpper(),
                text));
            const Finished result =
                shell("set -o pipefail; $P " + command.arg(name) + " | grep -v ' ms$'", seeds);
            return result.status == 0 ? QString(result.output) : "failed: " + result.errors;
        };
        const QString expected = resultOf(clean);
        QVERIFY2(!expected.startsWith("failed"), qPrintable(expected));
        for (const QByteArray& variant : variantsOf(clean))
            QCOMPARE(resultOf(variant), expected);
        if (ignoresCase)
            QCOMPARE(resultOf(clean.toUpper().replace("NULL", "null")), expected);
    }

    void spreadsheetSeparatorsAreUnderstood()
    {
        QVERIFY(openProblem(writeScratch("sheet.txt", "^;.;#\n.;.;$\n")) == mazeOf("^.#\n..$"));
        const char* const header = "ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 1\n";
        for (const char* row : {"1.5 2", "1,5;2", "1.5,2", "1,5\t2", "1.5, 2"})
            QCOMPARE(openProblem(writeScratch("sheet.asc", QByteArray(header) + row))
                         .map.terrain.value()
                         .heights.at({0, 0}),
                     1.5F);
    }

    void badInputGetsOneLineWithTheCause_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("words");
        const auto add = [](const char* name, const QByteArray& contents, const char* words) {
            QTest::newRow(name) << contents << words;
        };
        const QByteArray grid =
            "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\nNODATA_value -1\n";
        add("ragged.txt", "^..\n..\n..$\n",
            "ragged.txt:2: this row has 2 cells, but the rows above have 3");
        add("symbol.txt", "^x$\n", "symbol.txt:1: unknown symbol 'x' in column 2");
        add("two.txt", "^^$\n", "a second '^'");
        add("goalless.txt", "^..\n", "there is no goal");
        add("empty.txt", "", "the file is empty");
        add("binary.txt", QByteArray("\x01\x02\0\x03", 4), "binary");
        add("wide.txt", QByteArray(3'000'000, '.'), "longer than");
        add("huge.map", "type octile\nheight 99999999999\nwidth 5\nmap\n",
            "each side must be from 1 to 16000");
        add("short.map", "type octile\nheight 16000\nwidth 1\nmap\n.\n", "ends after 1 rows");
        add("huge.fornax", "rows:2000000000 cols:2000000000\n", "each side");
        add("huge.asc", "ncols 99999\nnrows 99999\ncellsize 1\n1\n", "each side");
        add("cut.asc", grid + "1 2\n3\n", "cut.asc:8: this row has 1 cells");
        add("word.asc", grid + "1 2\n3 abc\n", "word.asc:8: 'abc' is not a number");
        add("void.asc", grid + "-1 -1\n-1 -1\n", "no-data");
        add("odd.mem", "abcdef", "not a square");
        add("graph.trace.yaml", "events:\n- expanding\n", "graph.trace.yaml:2: an event must be");
        add("deep.json", "{\"events\": [{\"a\":" + QByteArray(100'000, '['), "nested too deeply");
        add("newer.pathscope",
            QByteArray(projectMagic.data(), projectMagic.size()) + QByteArray("\x09\0\0\0", 4),
            "newer Pathscope");
    }

    void badInputGetsOneLineWithTheCause()
    {
        QFETCH(const QByteArray, contents);
        QFETCH(const QString, words);
        // Sanitizers need terabytes of address space.
        const QString caps =
            QString(PATHSCOPE_SANITIZERS).isEmpty() ? "ulimit -v 1500000 -t 5; " : "";
        const Finished result =
            shell(caps + "$P solve " + writeScratch(QTest::currentDataTag(), contents));
        QVERIFY2(result.status == 2 && result.errors.contains(words)
                     && result.errors.count('\n') == 1,
                 qPrintable(result.errors));
    }

    void anEndOnAWallIsRefused()
    {
        const Finished result =
            runCommand({"solve", writeScratch("wall.txt", "^#$\n"), "--from", "1,0"});
        QCOMPARE(result.status, 2);
        QVERIFY(result.errors.contains("the start 1,0 is on a wall"));
    }

    void fornaxSolutionsComeBackLineForLine()
    {
        NEEDS_DATA();
        for (const QStringList& row : readTsv(dataPath("fornax/expected.tsv"))) {
            const QString path = dataPath("fornax/" + row[0]);
            const QJsonObject info = runCommand({"info", path, "--json"}).json();
            for (int column = 1;
                 const char* key : {"width", "height", "iterations", "refused", "solutions"})
                QCOMPARE(info[key].toInt(), row[column++].toInt());
            QCOMPARE(shell("$P export " + path
                           + " -o via.pathscope && $P export via.pathscope -o back.fornax")
                         .status,
                     0);
            QVERIFY2(contentsOf(scratch("back.fornax")) == contentsOf(path), qPrintable(row[0]));
        }
    }

    void anyRunCanBeWrittenAsAFornaxSolution()
    {
        const Problem problem = mazeOf("^#\n.$");
        savedAndOpened({problem, {{recordRun("backtracking", problem)}}}, "walk.fornax");
        QCOMPARE(contentsOf(scratch("walk.fornax")),
                 "rows:2 cols:2\n^#.$\n@#.$\n!^@.$\n^#@$\n|^#~@\n");
        const Opened cut = must(openWholeFile(
            writeScratch("cut.fornax", "rows:1 cols:3\n^.$\n^@$\n^@\n").toStdString()));
        QCOMPARE(idOf(cut.runs[0].run->outcome()->status), "stopped");
        QVERIFY(cut.runs[0].run->outcome()->notices.at(0).ends_with("skipped: 1"));
    }

    void movingAiMapsKeepTheirSymbolsAndWaterGoesOneWay()
    {
        const QByteArray text = "type octile\nheight 1\nwidth 6\nmap\nWW.ST@\n";
        Problem problem =
            savedAndOpened({openProblem(writeScratch("water.map", text))}, "again.map").problem;
        QCOMPARE(contentsOf(scratch("again.map")), text);
        std::tie(problem.start, problem.goal) = std::pair(Point{0, 0}, Point{3, 0});
        QCOMPARE(plainLeastCost(problem), 3.0);
        std::swap(problem.start, problem.goal);
        QCOMPARE(plainLeastCost(problem), infiniteCost);
    }

    void projectsAndTracesKeepTheirRuns()
    {
        forSeeds(30, [](Random& random) {
            const Problem problem = randomProblem(random, Ground(random.below(3)));
            const RunPointer run = recordRun(
                QStringList{"astar", "bidirectional-astar", "dfs", "alt"}[random.below(4)],
                problem);
            const Project project{randomProblem(random, Ground::Terrain), {{run, {{3, "here"}}}}};
            const Opened opened = savedAndOpened(project, "all.pathscope");
            const Run& kept = *opened.runs.at(0).run;
            QVERIFY(opened.problem == project.problem && kept.problem() == problem
                    && opened.runs[0].bookmarks == project.runs[0].bookmarks);
            QVERIFY(haveSameEvents(kept, *run) && kept.texts() == run->texts()
                    && kept.outcome()->status == run->outcome()->status);

            const RunPointer trace =
                savedAndOpened(project, random.chance(0.5) ? "all.trace.yaml" : "all.trace.json",
                               {.map = problem})
                    .runs.at(0)
                    .run;
            QCOMPARE(trace->log().iterationCount(), run->log().iterationCount());
            QCOMPARE(trace->outcome()->route.value_or(Route()).cost,
                     run->outcome()->route.value_or(Route()).cost);
            QCOMPARE(idOf(trace->outcome()->status), idOf(run->outcome()->status));
            QCOMPARE(must(checkRun(*trace)).total, 0U);
        });
    }

    void aProjectOfFormatVersion1StillOpens()
    {
        const Opened opened =
            must(openWholeFile(sourcePath("tests/formats/version-1.pathscope").toStdString()));
        QCOMPARE(opened.problem.map.terrain.value().observers.size(), 1U);
        QCOMPARE(opened.problem.map.terrain.value().profile.name, "off-road");
        QCOMPARE(opened.runs.size(), 2U);
        for (const SavedRun& saved : opened.runs) {
            QVERIFY(
                std::abs(saved.run->outcome()->route.value().cost - plainLeastCost(opened.problem))
                < 1e-3);
            QCOMPARE(must(checkRun(*saved.run)).total, 0U);
        }
    }

    void aProjectOfFormatVersion2StillOpens()
    {
        const Opened opened =
            must(openWholeFile(sourcePath("tests/formats/version-2.pathscope").toStdString()));
        QCOMPARE(opened.runs.size(), 4U);
        QVERIFY(opened.runs[1].run->problem() != opened.problem && !opened.runs[1].isShown);
        QCOMPARE(opened.runs[2].recipe.value().id, "dijkstra");
        QCOMPARE(opened.runs[2].bookmarks.at(0).iteration, 71U);
        QCOMPARE(opened.runs[2].bookmarks.at(0).name, ""); // It was named after its iteration.
        QCOMPARE(opened.view["heatMap"], "g");
    }

    void aProjectOfFormatVersion3StillOpens()
    {
        const RunPointer run =
            must(openWholeFile(sourcePath("tests/formats/version-3.pathscope").toStdString()))
                .runs.at(0)
                .run;
        QCOMPARE(run->nodes().nameOf(run->nodes().firstOwn()), "0,0 a");
        QCOMPARE(run->shapes()[0].text, "hi");
        QCOMPARE(run->outcome()->improvements.best().value().route->points.at(1),
                 RealPoint(0.5, 0.25));
        QCOMPARE(run->outcome()->measures.at(0).value, 2.0);
        QCOMPARE(run->listing().lineOf(1).value().name(), "three.py:6");
        QCOMPARE(run->printout().lines().at(0).position, 2U);
    }

    void aDamagedProjectIsRefused()
    {
        const QByteArray whole = contentsOf(sourcePath("tests/formats/version-1.pathscope"));
        forSeeds(40, [&](Random& random) {
            QByteArray bytes = whole;
            const int place = 16 + random.below(whole.size() - 16);
            random.chance(0.5) ? bytes.truncate(place)
                               : void(bytes[place] = char(bytes[place] ^ 4));
            const auto opened =
                openFile(writeScratch("damaged.pathscope", bytes).toStdString(), {}, {});
            QVERIFY(!opened
                    && opened.error().cause.find("damaged or truncated") != std::string::npos);
        });
    }

    void aSavedPlanWithoutItsAgentsIsRefused()
    {
        const Problem problem{Map(3, 3)};
        const auto run = std::make_shared<Run>(problem, RunInfo());
        Outcome outcome{.status = Status::Solved};
        outcome.plan.emplace().paths.emplace_back(std::vector{Pose({1, 1})});
        run->finish(outcome);
        QByteArray bytes;
        const auto append = [&](std::string_view more) {
            bytes.append(more.data(), qsizetype(more.size()));
            return Result<>();
        };
        QVERIFY(writeProject({problem, {{run}}}, append, {}));
        const auto opened = openFile(writeScratch("nobody.pathscope", bytes).toStdString(), {}, {});
        QVERIFY(!opened && opened.error().cause == "a saved plan is damaged");
    }

    void aKillInTheMiddleOfASaveLeavesTheEarlierFile()
    {
        QDir().mkdir(scratch("killed"));
        writeScratch("killed/run.fornax", "earlier");
        const Finished result = shell("$P generate random --size 300x300 -o big.maze; $P export "
                                      "big.maze -a dijkstra -o killed/run.fornax & "
                                      "for i in $(seq 2000); do ls -l /proc/$!/fd | grep -q "
                                      "killed/ && break; sleep 0.01; done; kill -9 $!; wait $!");
        QCOMPARE(result.status, 137);
        QCOMPARE(contentsOf(scratch("killed/run.fornax")), "earlier");
        QCOMPARE(QDir(scratch("killed")).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    void posthocTracesOpenAndOnlyTheFaultyOneIsBlamed()
    {
        NEEDS_DATA();
        const QList<int> wrong{135,  179,  188,  319,  397,  477,  538,  591,  1352,
                               1510, 1660, 1793, 2380, 2426, 2457, 2478, 2479, 2481};
        for (const QString name :
             {"unversioned-astar.json", "v1.0.5-astar.trace.json", "v1.4.0-astar.trace.yaml",
              "v1.0.5-jps.trace.json", "v1.0.5-faulty-astar.trace.json"}) {
            const QStringList arguments{dataPath("posthoc/" + name), "--map",
                                        dataPath("posthoc/small-maze.grid"), "--json"};
            const QJsonObject info = runCommand(QStringList("info") + arguments).json();
            QVERIFY(std::abs(info["cost"].toDouble() - 58.656854) < 1e-6
                    && (info["events"] == 2581 || name.contains("jps")));
            const Finished check = runCommand(QStringList("check") + arguments);
            QList<int> blamed;
            for (const QJsonValue fault : check.json()["faults"].toArray())
                blamed << (fault["kind"] == "wrong-g" ? fault["event"].toInt() : -1);
            QCOMPARE(blamed, name.contains("faulty") ? wrong : QList<int>());
            QCOMPARE(check.status, name.contains("faulty") ? 1 : 0);
        }
        QCOMPARE(runCommand({"info", dataPath("posthoc/unversioned-no-path.json"), "--json"})
                     .json()["status"],
                 "no-path");
    }
};

QTEST_GUILESS_MAIN(FormatTest)
#include "FormatTest.moc"
