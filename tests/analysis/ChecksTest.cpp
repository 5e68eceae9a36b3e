#include "analysis/Checks.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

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
    }

    void eachMistakeIsBlamedOnItsOwnEvent()
    {
        QFETCH(const QString, kind);
        const RunPointer run =
            recordRun(testPlugin("mistaken") + ":mistake=" + kind,
                      mazeOf("^.......\n........\n..##.#..\n........\n.......$"));
        const std::vector<Fault> faults = must(checkRun(*run)).faults;
        QVERIFY(!faults.empty());
        QCOMPARE(idOf(faults.front().kind).data(), kind);
        QCOMPARE(faults.front().event, run->log().find({EventKind::Note}, 0) + 1);
        QCOMPARE(std::ranges::count(faults, faults.front().kind, &Fault::kind), 1);
    }
};

QTEST_GUILESS_MAIN(ChecksTest)
#include "ChecksTest.moc"
