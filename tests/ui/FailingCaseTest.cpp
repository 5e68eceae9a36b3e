#include "support/WindowDriver.h"

#include <QAbstractButton>
#include <QLabel>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

QString noticeOf(WindowDriver& driver)
{
    return driver.find<QLabel>("notice.text").text();
}

QByteArray soundScript()
{
    return contentsOf(sourcePath("docs/examples/heap_astar.py"));
}

void loadScript(WindowDriver& driver, const QString& name, const QByteArray& script)
{
    driver.show(mazeOf("^.........\n..........\n.........$"));
    driver.studio().library.setInterpreter(debianPython);
    driver.answerFileDialog(writeScratch(name, script));
    driver.trigger("algorithm.load");
    waitUntil([&] { return driver.track().name().contains("heapq"); }, "the script");
    driver.settle();
}

void loadFaultyScript(WindowDriver& driver, const QString& name)
{
    loadScript(driver, name,
               soundScript().replace("self.weight * heuristic(cell)", "2 * heuristic(cell)"));
}

} // namespace

class FailingCaseTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void theCaseOpensAtItsFaultAndAFixIsTriedAtOnce()
    {
        WindowDriver driver;
        loadFaultyScript(driver, "fixed.py");
        driver.answerQuestion("Discard");
        driver.trigger("algorithm.stress");
        QCOMPARE(driver.problem().map.width() * driver.problem().map.height(), 2);
        QVERIFY2(noticeOf(driver).contains("inadmissible-h"), qPrintable(noticeOf(driver)));
        QTRY_VERIFY(driver.track().report());
        QCOMPARE(driver.studio().playback.positionIn(driver.track()),
                 driver.track().report()->faults.at(0).event + 1);
        QTRY_VERIFY(!driver.tableText("faults").isEmpty());

        writeScratch("fixed.py", soundScript());
        waitUntil([&] { return driver.track().report() && driver.track().report()->total == 0; },
                  "the fix");
        QTRY_VERIFY(!driver.find<QWidget>("notice").isVisible());
    }

    void aPluginForBothIsTriedOnAgentsToo()
    {
        WindowDriver driver;
        loadScript(driver, "both.py",
                   soundScript()
                       + "\n    def search_agents(self, agents, trace):\n"
                         "        return [[agent.start] for agent in agents]\n");
        driver.answerQuestion("Discard");
        driver.trigger("algorithm.stress");
        QCOMPARE(driver.problem().agents.size(), 1U);
        QVERIFY2(noticeOf(driver).contains("wrong-goal"), qPrintable(noticeOf(driver)));
    }

    void unsavedWorkStaysUntilItIsGivenUp()
    {
        WindowDriver driver;
        loadFaultyScript(driver, "kept.py");
        driver.press(Qt::Key_B);
        driver.drag({{4, 1}, {5, 1}});
        driver.settle();
        const Problem edited = driver.problem();
        QCOMPARE(edited.map.tiles.at({4, 1}), Tile::Wall);
        driver.onDialog(&QDialog::reject);
        driver.trigger("algorithm.stress");
        QVERIFY(driver.problem() == edited);

        driver.answerQuestion("Discard");
        driver.find<QAbstractButton>("notice.button").click();
        driver.settle();
        QCOMPARE(driver.problem().map.width() * driver.problem().map.height(), 2);
    }

    void aSoundAlgorithmLeavesTheMapAndTheSearchCanBeCancelled()
    {
        WindowDriver driver;
        const Problem problem = mazeOf("^.#\n..$");
        driver.show(problem);
        driver.chooseAlgorithm("bfs");
        driver.trigger("algorithm.stress");
        QVERIFY2(noticeOf(driver).startsWith("No failure"), qPrintable(noticeOf(driver)));

        driver.find<QAbstractButton>("notice.button").click();
        QVERIFY(!driver.action("algorithm.stress").isEnabled());
        const Task task = driver.studio().activities.all().back().task;
        QTRY_VERIFY(task.progress() > 0);
        task.cancel();
        driver.settle();
        QVERIFY(driver.action("algorithm.stress").isEnabled());
        QVERIFY(!driver.find<QWidget>("notice").isVisible());
        QVERIFY(driver.problem() == problem);
    }
};

QTEST_MAIN(FailingCaseTest)
#include "FailingCaseTest.moc"
