#include "support/WindowDriver.h"
#include "ui/widgets/CodeView.h"

#include <QDockWidget>
#include <QLabel>
#include <QTextBlock>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

QString litCode(WindowDriver& driver)
{
    const auto& code = driver.find<CodeView>("source.code");
    return code.document()->findBlockByNumber(code.litLine() - 1).text().trimmed();
}

/// Makes a plugin through the menu, and returns a way to save it with one change.
std::function<void(const char*, const char*)> startPlugin(WindowDriver& driver, const QString& name)
{
    driver.show(mazeOf("^....\n.##..\n....$"));
    driver.answerQuestion("Python");
    driver.answerFileDialog(scratch(name));
    driver.trigger("algorithm.new");
    waitUntil([&] { return driver.track().name() == name; }, "the new plugin");
    driver.settle();
    return [file = name + "/plugin.py", original = contentsOf(scratch(name + "/plugin.py"))](
               const char* before, const char* after) {
        writeScratch(file, QByteArray(original).replace(before, after));
    };
}

void awaitNewRun(WindowDriver& driver, const std::function<void()>& change)
{
    const RunPointer before = driver.track().run();
    change();
    waitUntil([&] { return driver.track().run() != before; }, "a new search");
    driver.settle();
}

} // namespace

class PythonWindowTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void savingRunsItAgainAndAMistakeKeepsTheLastGoodRun()
    {
        WindowDriver driver;
        const auto save = startPlugin(driver, "saved");
        const std::uint64_t guided = driver.track().lastIteration();
        driver.studio().playback.seekTo(3);
        driver.press(Qt::Key_Plus);
        driver.settle();
        const ViewState::Zoom zoom = driver.studio().view.zoom().value();

        const RunPointer good = driver.track().run();
        save("def search(", "def search((");
        const auto& notice = driver.find<QLabel>("notice.text");
        QTRY_VERIFY(notice.isVisible()
                    && notice.text().contains(QRegularExpression("plugin.py:\\d+: SyntaxError")));
        QCOMPARE(driver.track().run(), good);

        QFile::remove(scratch("saved/plugin.py"));
        QTRY_VERIFY(notice.text().contains("no such file"));
        save("class MySearch", "while True: pass\nclass MySearch");
        QTest::qWait(300);

        writeScratch("saved/weights.py", "TRUST = 0\n");
        awaitNewRun(driver, [&] {
            save("h = heuristic(cell)", "import weights; h = weights.TRUST * heuristic(cell)");
        });
        QVERIFY(driver.track().lastIteration() > guided && !notice.isVisible());
        QCOMPARE(driver.track().moment()->state.iteration(), 3U);
        QCOMPARE(driver.canvas().viewport().scale, zoom.scale);
        QCOMPARE(driver.studio().view.zoom().value().centre, zoom.centre);
        awaitNewRun(driver, [] { writeScratch("saved/weights.py", "TRUST = 1\n"); });
        QCOMPARE(driver.track().lastIteration(), guided);
    }

    void theSourceFollowsStepsBreakpointsAndFaults()
    {
        WindowDriver driver;
        const auto& dock = driver.find<QDockWidget>("dock.source");
        driver.show(mazeOf("^.$"));
        QVERIFY(!dock.isVisible());
        const auto save = startPlugin(driver, "stepped");
        QVERIFY(dock.isVisible());
        Playback& playback = driver.studio().playback;
        playback.seekToEvent(1);
        driver.settle();
        QCOMPARE(litCode(driver), "trace.expand(cell, g)");
        auto& code = driver.find<CodeView>("source.code");
        const QTextCursor expanding(code.document()->findBlockByNumber(code.litLine() - 1));
        QTest::mouseClick(&driver.find<QWidget>("source.margin"), Qt::LeftButton, {},
                          {4, code.cursorRect(expanding).center().y()});
        driver.press(Qt::Key_Right, Qt::ShiftModifier);
        driver.settle();
        QCOMPARE(litCode(driver), "trace.generate(cell, parent, g, h)");
        awaitNewRun(driver, [&] { save("class MySearch", "\n\nclass MySearch"); });
        playback.play(Playback::Direction::Forward);
        QTRY_COMPARE(playback.direction(), Playback::Direction::Paused);
        QCOMPARE(playback.positionIn(driver.track()), 5U);

        awaitNewRun(driver,
                    [&] { save("trace.expand(cell, g)", "trace.expand(cell, g + (g == 2))"); });
        driver.showPanel(PanelId::Checks);
        driver.clickRow("faults", 0);
        driver.settle();
        QVERIFY(litCode(driver).contains("(g == 2)"));
        QVERIFY(driver.find<QLabel>("source.caption").text().startsWith("wrong-g: g is 3"));
    }

    void theLogLeadsToIterationsAndToLines()
    {
        WindowDriver driver;
        const auto save = startPlugin(driver, "logged");
        awaitNewRun(driver, [&] {
            save("            if cell == query.goal:",
                 "            print('g is', g)\n            if 1 / (2 - g) < 0:");
        });
        driver.showPanel(PanelId::Log);
        const QStringList rows = driver.tableText("log.text");
        QCOMPARE(rows.at(1), "2|g is 1.0");
        QVERIFY(rows.last().contains("ZeroDivisionError")
                && litCode(driver).contains("1 / (2 - g)"));
        driver.clickRow("log.text", 1);
        driver.settle();
        QCOMPARE(driver.studio().playback.iteration(), 2U);
        driver.clickRow("log.text", int(rows.indexOf(QRegularExpression(".*File .*"))));
        driver.settle();
        QVERIFY(litCode(driver).contains("1 / (2 - g)"));
    }
};

QTEST_MAIN(PythonWindowTest)
#include "PythonWindowTest.moc"
