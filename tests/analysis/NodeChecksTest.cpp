// The checks of searches over more than cells, through real plugins.
#include "analysis/Checks.h"
#include "support/Properties.h"
#include "support/Searches.h"

#include <QDir>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

constexpr const char* smallMaze = "^.......\n........\n..##.#..\n........\n..#....$";

void verifyClean(const RunPointer& run)
{
    QVERIFY2(run->outcome()->isComplete(), run->outcome()->message.c_str());
    const CheckReport report = must(checkRun(*run));
    for (const Fault& fault : report.faults)
        QFAIL(fmt::format("{}: event {}: {}: {}", run->info().algorithm, fault.event,
                          idOf(fault.kind), fault.message)
                  .c_str());
}

/// On the first `groundCount` sorts of ground.
void verifyCleanAtRandom(const QString& specification, int count, int groundCount = 4)
{
    int solvedCount = 0;
    forSeeds(count, [&](Random& random) {
        const Problem problem = randomProblem(random, Ground(random.below(groundCount)), 16);
        if (!checkSearchable(algorithmOf(specification), problem))
            return;
        const RunPointer run = recordRun(specification, problem);
        solvedCount += int(run->outcome()->route.has_value());
        verifyClean(run);
    });
    QVERIFY(QTest::currentTestFailed() || solvedCount > count / 4);
}

QString mistakenNodes(const QString& options = {})
{
    return testPlugin("mistaken-nodes") + ":mistake=" + QTest::currentDataTag() + options;
}

} // namespace

class NodeChecksTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void aMistakeIsBlamedAtItsFirstEventAndNowhereElse_data()
    {
        QTest::addColumn<QString>("kind");
        for (const auto& [mistake, kind] : {std::pair{"cheap-link", "cheap-shortcut"},
                                            {"cheap-step", "cheap-shortcut"},
                                            {"segment", "illegal-move"},
                                            {"bound", "broken-bound"},
                                            {"own-bound", "broken-bound"},
                                            {"flawed-solution", "broken-path"},
                                            {"cheaper-path", "cheaper-path"},
                                            {"key-order", "out-of-order"},
                                            {"tie-order", "out-of-order"},
                                            {"inconsistent-h", "inconsistent-h"},
                                            {"inadmissible-h", "inadmissible-h"},
                                            {"claimed-cost", "wrong-g"}})
            QTest::newRow(mistake) << kind;
    }

    void aMistakeIsBlamedAtItsFirstEventAndNowhereElse()
    {
        QFETCH(const QString, kind);
        for (const bool diagonals : {false, true}) {
            Problem problem = mazeOf(smallMaze);
            problem.rules.diagonals = diagonals;
            if (kind == "cheaper-path") // Only one step into this goal is on a cheapest path.
                problem.goal = {7, 0};
            const RunPointer run = recordRun(mistakenNodes(), problem);
            QStringList found;
            for (const Fault& fault : must(checkRun(*run)).faults)
                found << QString("%1 at %2").arg(idOf(fault.kind).data()).arg(fault.event);
            const Position planted = run->log().find({EventKind::Note}, 0) + 1;
            QCOMPARE(found.join(", "), QString("%1 at %2").arg(kind).arg(planted));
        }
    }

    void withoutItsMistakeThePluginIsClean_data()
    {
        QTest::addColumn<bool>("unused");
        for (const char* search : {"cheap-link", "segment", "bound", "own-bound", "key-order"})
            QTest::newRow(search) << false;
    }

    void withoutItsMistakeThePluginIsClean()
    {
        verifyCleanAtRandom(mistakenNodes(",planted=off"), 60);
    }

    void aSearchThatWaitsIsClean() { verifyCleanAtRandom(testPlugin("space-time"), 60); }

    void aPuzzleWithoutPlacesIsClean()
    {
        for (int seed = 1; seed <= 6; ++seed) {
            Problem problem = mazeOf(smallMaze);
            if (seed % 2 == 0)
                problem.goal = problem.start;
            const RunPointer run =
                recordRun(testPlugin("eight-puzzle") + QString(":seed=%1").arg(seed), problem);
            QVERIFY(run->log().find({EventKind::Solution}, 0) < run->log().size());
            verifyClean(run);
        }
    }

    void aSearchThatRepairsItselfIsClean_data()
    {
        QTest::addColumn<bool>("unused");
        for (const char* options : {"tolls=off", "tolls=on", "backward=on", "backward=on,tolls=on",
                                    "parents=off", "parents=off,backward=on,tolls=on"})
            QTest::newRow(options) << false;
    }

    void aSearchThatRepairsItselfIsClean()
    {
        // LPA* needs each step to add to g, which a tiny cost after a huge one does not.
        verifyCleanAtRandom(testPlugin("lifelong") + ':' + QTest::currentDataTag(), 40, 3);
    }

    void theBundledSearchesAreClean_data()
    {
        QTest::addColumn<bool>("unused");
        for (const char* specification : {"ara:weight=6,step=1", "hpa:cluster=4",
                                          "heading-astar:turn=2", "rrt-star:samples=80"})
            QTest::newRow(specification) << false;
    }

    void theBundledSearchesAreClean() { verifyCleanAtRandom(QTest::currentDataTag(), 60); }

    void theBundledSearchesAreCleanOnScenarios_data()
    {
        NEEDS_DATA();
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(dataPath("movingai")).entryInfoList({"*.scen"}))
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }

    void theBundledSearchesAreCleanOnScenarios()
    {
        QFETCH(const QString, path);
        const std::vector<Problem> problems = sampleOfScenario(path, 4, 200, 7);
        for (int index = 0;
             const char* id : {"ara", "hpa", "heading-astar", "rrt-star:samples=200"})
            verifyClean(recordRun(id, problems[index++]));
    }

    void theCommandNamesTheNodeAndItsCell()
    {
        const QStringList arguments{"check", writeScratch("small.maze", smallMaze), "-a",
                                    testPlugin("mistaken-nodes") + ":mistake=inadmissible-h"};
        const Finished text = runCommand(arguments);
        QCOMPARE(text.status, 1);
        QVERIFY2(text.output.contains("event 1: inadmissible-h at 0,0 #0: h is 44"), text.output);
        const QJsonObject report = runCommand(arguments + QStringList("--json")).json();
        const QJsonValue fault = report["faults"][0];
        QCOMPARE(fault["node"], "0,0 #0");
        QCOMPARE(fault["cell"], QJsonArray({0, 0}));
    }
};

QTEST_GUILESS_MAIN(NodeChecksTest)
#include "NodeChecksTest.moc"
