#include "base/Json.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

Json solveCorridor(const QString& then, const QStringList& more = {})
{
    const Finished result =
        runCommand(QStringList{"solve", writeScratch("four.maze", "^..$\n"), "--json", "-a",
                               testPlugin("talkative") + ":then=" + then}
                   + more);
    Json json = Json::parse(result.output.toStdString());
    json["exit"] = result.status;
    return json;
}

} // namespace

class AnytimeTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void improvementsAndMeasuresAreTheSameRecordedOrNot()
    {
        for (const QStringList& more : {QStringList(), {"-o", scratch("four.pathscope")}}) {
            const Json json = solveCorridor("finish", more);
            QCOMPARE(json["path"].dump(), "[[0,0],[1,0],[2,0],[3,0]]");
            QCOMPARE(json["measures"].dump(), R"({"looks":5,"prepare_frames":1})");
            const Json& found = json["improvements"];
            QCOMPARE(found.size(), 2U);
            QVERIFY(found[0]["cost"] == 5 && found[0]["bound"] == 3 && found[0]["expanded"] == 4);
            QVERIFY(found[1]["cost"] == 3 && found[1]["bound"] == 1);
            QVERIFY(found[0]["seconds"] <= found[1]["seconds"]
                    && found[1]["seconds"] <= json["search_seconds"]);
        }
    }

    void aTimeLimitLeavesTheBestPathAndANote()
    {
        const Json json = solveCorridor("hang", {"--time-limit", "0.5"});
        QVERIFY(json["status"] == "solved" && json["cost"] == 3 && json["exit"] == 0);
        QVERIFY(json["notices"].dump().find("time limit") != std::string::npos);
        QVERIFY(json["measures"]["looks"] == 5);
    }

    void aBenchmarkGoesOnAfterASearchThatWasStopped()
    {
        const QString table = scratch("stopped.csv");
        runCommand({"bench", "--map", writeScratch("five.maze", "^...$\n"), "--random", "3",
                    "--jobs", "1", "--time-limit", "0.4", "-a",
                    testPlugin("talkative") + ":then=hang", "--csv", table});
        QCOMPARE(contentsOf(table).count(",solved,"), 3);
    }

    void aSolutionThatIsNotLegalIsLeftOutAndNamed()
    {
        const Json json = solveCorridor("lie");
        QCOMPARE(json["improvements"].size(), 1U);
        QVERIFY(json["notices"].dump().find("solution 1 of talkative is not legal")
                != std::string::npos);
    }
};

QTEST_GUILESS_MAIN(AnytimeTest)
#include "AnytimeTest.moc"
