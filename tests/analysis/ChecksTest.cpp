#include "analysis/Checks.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

/// A maze whose floor costs `cost`, above a larger field that costs `elsewhere`.
Problem mazeCosting(float cost, float elsewhere)
{
    std::string text = "^.......\n........\n..##.#..\n........\n.......$\n########\n";
    for (int row = 0; row < 8; ++row)
        text += "........\n";
    Problem problem = mazeOf(text);
    Map& map = problem.map;
    Terrain& terrain =
        map.terrain.emplace(map.width(), map.height(), TerrainSettings{.hasCostRaster = true});
    map.area().forEach([&](Point cell) { terrain.costs.set(cell, cell.y < 5 ? cost : elsewhere); });
    return problem;
}

} // namespace

class ChecksTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void eachMistakeIsBlamedOnItsOwnEvent_data()
    {
        QTest::addColumn<QString>("kind");
        for (int kind = 0; kind <= int(FaultKind::FalseNoPath); ++kind)
            QTest::newRow(idOf(FaultKind(kind)).data()) << idOf(FaultKind(kind)).data();
        QTest::newRow("nan-h") << "not-a-number";
        QTest::newRow("nan-expansion") << "not-a-number";
    }

    void eachMistakeIsBlamedOnItsOwnEvent()
    {
        QFETCH(const QString, kind);
        for (const Problem& problem :
             {mazeOf("^.......\n........\n..##.#..\n........\n.......$"), mazeCosting(1, 1e12F),
              mazeCosting(1e-9F, 1e20F), mazeCosting(1e20F, 1e-9F)}) {
            const RunPointer run =
                recordRun(testPlugin("mistaken") + ":mistake=" + QTest::currentDataTag(), problem);
            const std::vector<Fault> faults = must(checkRun(*run)).faults;
            QVERIFY(!faults.empty());
            QCOMPARE(idOf(faults.front().kind).data(), kind);
            QCOMPARE(faults.front().event, run->log().find({EventKind::Note}, 0) + 1);
            QCOMPARE(std::ranges::count(faults, faults.front().kind, &Fault::kind), 1);
        }
    }

    void aProgramMayLeaveOutGButNotPrintNan()
    {
        if (QString(PATHSCOPE_SANITIZERS) == "thread")
            QSKIP("ThreadSanitizer cannot follow the clone() of QProcess");
        const auto check = [](const QString& g) {
            return runCommand({"check", writeScratch("two.maze", "^$\n"), "--program",
                               "sh -c 'echo expand 0,0 " + g + "; echo path 0,0 1,0'"});
        };
        QCOMPARE(check("").status, 0);
        QVERIFY(check("nan").status != 0 && check("nan").errors.contains("'nan' is not a cost"));
    }
};

QTEST_GUILESS_MAIN(ChecksTest)
#include "ChecksTest.moc"
