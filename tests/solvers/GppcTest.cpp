#include "support/Properties.h"
#include "support/Searches.h"

#include <QDir>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

const QString entryName = "an 'entry' \"of\" $ours; #1 [é]: \\*";
const QString projectName = "My Rival's (é) & co";

Finished script(const QString& text)
{
    return shell("set -e; A=\"$PROJECT/build/$PROJECT.so\"\n" + text);
}

bool leftNothing()
{
    return QDir(scratch("TMPDIR")).isEmpty();
}

} // namespace

/// One project serves every test, since it takes seconds to compile.
class GppcTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void initTestCase()
    {
        qputenv("ENTRY", entryName.toUtf8());
        qputenv("PROJECT", projectName.toUtf8());
        qputenv("OURS", sourcePath("tests/solvers/gppc").toUtf8());
        writeScratch("open.maze", "^...\n....\n...$\n");
        writeScratch("wall.maze", "^.#.\n....\n...$\n");
        const Finished built = script(
            "cp -r \"$OURS/newer\" \"$ENTRY\"\n"
            "$P new-plugin \"$PROJECT\" --gppc \"$ENTRY\" > advice\n"
            "export CMAKE_BUILD_TYPE=Debug; eval \"$(grep cmake advice)\"\n"
            "eval \"$(grep solve advice | sed 's/pathscope/$P/; s/MAP/open.maze --moves 8/')\"\n"
            "diff -r \"$OURS/newer\" \"$ENTRY\"");
        QVERIFY2(built.status == 0, qPrintable(built.output + built.errors));
    }

    void anOptimalEntryAgreesWithDijkstra()
    {
        const Algorithm rival = algorithmOf(scratch(projectName + "/build/" + projectName + ".so"));
        QCOMPARE(rival.name, "Field of Moves");
        int unreachable = 0;
        forSeeds(60, [&](Random& random) {
            Problem problem = randomProblem(random, Ground::Uniform);
            problem.rules = {.diagonals = true, .cutsCorners = false};
            const Outcome outcome = solveUnrecorded(rival, problem);
            const double least = plainLeastCost(problem);
            unreachable += int(least == infiniteCost);
            QCOMPARE(outcome.status, least == infiniteCost ? Status::NoPath : Status::Solved);
            QVERIFY(!outcome.route || std::abs(outcome.route->cost - least) < 1e-6);
        });
        QVERIFY(unreachable > 0 && unreachable < 60);
    }

    void theStartMayBeTheGoal()
    {
        const Finished result = script("$P solve open.maze --moves 8 --to 0,0 -a \"$A\" --json");
        QCOMPARE(result.json()["status"], "solved");
        QCOMPARE(result.json()["cost"], 0);
    }

    void preparingIsMeasuredAndWhatItPrintsIsKeptApart()
    {
        const Finished result = script("$P solve wall.maze --moves 8 -a \"$A\" --json");
        const QJsonObject measures = result.json()["measures"].toObject();
        QCOMPARE(measures["prepare_index_bytes"], 12);
        QVERIFY(measures["prepare_preprocess_seconds"].toDouble() > 0);
        QVERIFY(measures["prepare_load_seconds"].toDouble() > 0);
        QVERIFY(result.errors.contains("preprocessed"));
        QVERIFY(leftNothing() && !QFile::exists(scratch("litter.txt")));
    }

    void otherRulesAreRefused_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("reason");
        QTest::newRow("4 moves") << "solve open.maze --moves 4" << "not support 4 moves";
        QTest::newRow("bench") << "bench --map open.maze --random 2 --moves 4" << "4 moves";
        QTest::newRow("corners") << "solve open.maze --moves 8 --cut-corners" << "corners";
        QTest::newRow("flood") << "solve open.maze --moves 8 --to none" << "needs a goal";
        QTest::newRow("terrain") << "solve " + sourcePath("resources/samples/terrain.pathscope")
                                 << "needs uniform costs";
    }

    void otherRulesAreRefused()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, reason);
        const Finished result = script("$P " + arguments + " -a \"$A\"");
        QVERIFY2(result.status == 2 && result.errors.contains(reason), qPrintable(result.errors));
    }

    void theIndexEndsWithTheProcess()
    {
        const QString solve = "$P solve open.maze --moves 8 -a \"$A\"";
        QCOMPARE(script("MISHAP=crash " + solve).status, 3);
        QVERIFY(leftNothing());
        QCOMPARE(script("MISHAP=hang " + solve + " --time-limit 0.2").status, 3);
        QVERIFY(leftNothing());
        const Finished killed =
            script("MISHAP=hang " + solve
                   + " --time-limit 60 & studio=$!\n"
                     "until [ -f \"$TMPDIR\"/*/litter.txt ]; do kill -0 $studio; sleep 0.02; done\n"
                     "kill -KILL $studio");
        QCOMPARE(killed.status, 0);
        QTRY_VERIFY(leftNothing());
    }

    void whatIsNoEntryIsRefused_data()
    {
        QTest::addColumn<QString>("making");
        QTest::addColumn<QString>("reason");
        const QString copy = "cp -r \"$OURS/newer\" bad; ";
        QTest::newRow("absent") << "true" << "no such folder";
        QTest::newRow("empty") << "mkdir bad" << "has no Entry.h";
        QTest::newRow("above") << "cp -r \"$OURS\" bad" << "holds one: bad/newer";
        QTest::newRow("function") << copy + "sed -i 's|^bool|// &|' bad/Entry.h" << "GetPath";
        QTest::newRow("track") << copy + "sed -i s/int16_t/double/ bad/Entry.h" << "any-angle";
        QTest::newRow("inside") << copy + "ln -s bad above" << "outside the entry";
    }

    void whatIsNoEntryIsRefused()
    {
        QFETCH(const QString, making);
        QFETCH(const QString, reason);
        const Finished result =
            script("rm -rf bad above; " + making + "; $P new-plugin above/project --gppc bad");
        QVERIFY2(result.status == 2 && result.errors.contains(reason), qPrintable(result.errors));
        QVERIFY(!QFile::exists(scratch("above/project")));
    }

    void aFolderThatCMakeCannotUseIsRefused()
    {
        const Finished result = script("$P new-plugin 'a;b' --gppc \"$ENTRY\"");
        QVERIFY(result.status == 2 && result.errors.contains("CMake cannot build"));
    }

    void onlyAChangedEntryIsBuiltAgain()
    {
        const QString build = "cmake --build \"$PROJECT/build\"";
        QVERIFY(!script(build).output.contains("g++"));
        const Finished broken = script("echo '#error planted' > \"$ENTRY/Entry.cpp\"; "
                                       "echo 'g++ -c Entry.cpp' > \"$ENTRY/compile.sh\"; "
                                       + build);
        QVERIFY(broken.status != 0 && broken.errors.contains("planted"));
    }

    void olderEntriesAreBuiltAndHeldToTheirClaims_data()
    {
        QTest::addColumn<QString>("change");
        QTest::newRow("C strings, in C++98") << "true";
        QTest::newRow("strings that are not const, and no recipe")
            << "rm Makefile; sed -i 's/const char\\* file/std::string\\& file/' Entry.*";
    }

    void olderEntriesAreBuiltAndHeldToTheirClaims()
    {
        QFETCH(const QString, change);
        const Finished built = script("rm -r \"$ENTRY\"; cp -r \"$OURS/older\" \"$ENTRY\"\n"
                                      "(cd \"$ENTRY\"; "
                                      + change + "); cmake --build \"$PROJECT/build\"");
        QVERIFY2(built.status == 0, qPrintable(built.errors));
        QCOMPARE(script("$P solve open.maze --moves 8 -a \"$A\" --json").json()["cost"], 5);
        QCOMPARE(script("$P check open.maze --moves 8 -a \"$A\"").status, 0);
        QCOMPARE(script("$P check open.maze --moves 8 -a \"$A:optimal=on\"").status, 1);
        QCOMPARE(script("$P solve wall.maze --moves 8 -a \"$A\"").status, 3);
    }
};

QTEST_GUILESS_MAIN(GppcTest)
#include "GppcTest.moc"
