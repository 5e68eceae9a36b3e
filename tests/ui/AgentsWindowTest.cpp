// Many agents and their plans, through the real window.
#include "grid/Agents.h"
#include "support/WindowDriver.h"
#include "ui/timeline/Scrubber.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QSignalSpy>
#include <QSpinBox>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

const char* const yard = "......\n......\n......\n......\n";

/// Agent 0 waits twice at 1,0. Agents 1 and 2 swap in step 2, and 0 and 1 meet at 3,0 in step 5.
QStringList faultyPlanOnYard()
{
    return {writeScratch("faulty.paths",
                         "Agent 0: (0,0)->(0,1)->(0,1)->(0,1)->(0,2)->(0,3)->(0,4)->(0,5)->\n"
                         "Agent 1: (2,1)->(2,2)->(2,3)->(1,3)->(1,3)->(0,3)->\n"
                         "Agent 2: (2,4)->(2,3)->(2,2)->\n"),
            writeScratch("yard.maze", yard)};
}

QString textOf(WindowDriver& driver, const QString& label)
{
    return driver.find<QLabel>(label).text().replace(QChar::Nbsp, ' ');
}

/// Beside its number.
QRgb colourOfBodyAt(WindowDriver& driver, RealPoint place)
{
    const QPointF pixel = driver.canvas().viewport().centreOf(RealPoint(place.x, place.y + 0.3));
    return driver.canvas().grab().toImage().pixel(pixel.toPoint());
}

QRgb colourOf(int agent)
{
    return colourOfAgent(agent, themes().front());
}

/// It closes once its agents are made.
void acceptAndWait(QDialog& dialog)
{
    dialog.accept();
    waitUntil([&] { return !dialog.isVisible(); }, "the agents");
}

void scatter(WindowDriver& driver, int count, int seed)
{
    driver.onDialog([&](QDialog& dialog) {
        driver.find<QSpinBox>("count", &dialog).setValue(count);
        driver.find<QSpinBox>("seed", &dialog).setValue(seed);
        acceptAndWait(dialog);
    });
    driver.trigger("agents.set");
}

void chooseFileIn(WindowDriver& driver, QComboBox& box, const QString& path)
{
    driver.answerFileDialog(path);
    box.setCurrentIndex(box.count() - 1);
    emit box.activated(box.currentIndex());
}

} // namespace

class AgentsWindowTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void aPlainMazeHasNoControlsForAgents()
    {
        WindowDriver driver;
        driver.startUp();
        for (const char* id : {"tool.agent", "agents.plan", "agents.search", "agents.follow",
                               "agents.remove", "panel.agents", "heat.traffic", "layer.goals"})
            QVERIFY2(!driver.action(id).isVisible(), id);
        QCOMPARE(driver.find<QComboBox>("algorithm").findData("cbs"), -1);
    }

    void aPlanShowsEachAgentInItsCellAtEachStep()
    {
        WindowDriver driver;
        driver.open(faultyPlanOnYard());
        QCOMPARE(textOf(driver, "result.headline"), "Plan with faults, sum of costs 14");
        QCOMPARE(textOf(driver, "counter"), "Time step 0 of 7");
        for (const int x : {0, 1, 1, 1, 2}) {
            QCOMPARE(colourOfBodyAt(driver, Point{x, 0}), colourOf(0));
            driver.press(Qt::Key_Right);
        }
        driver.press(Qt::Key_End);
        QCOMPARE(colourOfBodyAt(driver, Point{5, 0}), colourOf(0));
        QCOMPARE(colourOfBodyAt(driver, Point{2, 2}), colourOf(2));
        QCOMPARE(driver.tableText("agents.table"), QStringList({"0|7|2|2", "1|5|1|1", "2|2|0|0"}));

        const PlanClock& clock = driver.studio().playback.plans();
        std::vector<double> times;
        connect(&clock, &Clock::changed, this, [&] { times.push_back(clock.time()); });
        driver.press(Qt::Key_Space);
        QTRY_COMPARE(clock.direction(), Clock::Direction::Paused);
        QVERIFY(std::ranges::is_sorted(times));
        QVERIFY(std::ranges::any_of(times, [](double time) { return time != std::floor(time); }));
        QCOMPARE(clock.time(), 7.0);
        disconnect(&clock, nullptr, this, nullptr);
    }

    void aFaultIsOneClickAwayInTheListAndOnTheTimeline()
    {
        WindowDriver driver;
        driver.open(faultyPlanOnYard());
        driver.showPanel(PanelId::Checks);
        QCOMPARE(driver.tableText("faults"),
                 QStringList({"2|swap-conflict|3,2|agents 1 and 2 pass through each other between "
                              "2,2 and 3,2",
                              "5|vertex-conflict|3,0|agents 0 and 1 share the cell 3,0"}));
        driver.clickRow("faults", 1);
        const std::vector<int>& chosen = driver.studio().view.style().chosenAgents;
        QCOMPARE(textOf(driver, "counter"), "Time step 5 of 7");
        QCOMPARE(chosen, std::vector({0, 1}));

        auto& scrubber = driver.find<Scrubber>("scrubber");
        QTest::mouseClick(&scrubber, Qt::LeftButton, {}, QPoint(int(scrubber.xOf(2)), 4));
        QCOMPARE(textOf(driver, "counter"), "Time step 2 of 7");
        QCOMPARE(chosen, std::vector({1, 2}));
        driver.press(Qt::Key_Escape);
        QVERIFY(chosen.empty());
        driver.find<QAbstractButton>("result.faults").click();
        QCOMPARE(chosen, std::vector({1, 2}));
    }

    void aClickedAgentTellsOfItsWaitsAndIsFollowed()
    {
        WindowDriver driver;
        driver.open(faultyPlanOnYard());
        driver.press(Qt::Key_Right);
        driver.drag({{1, 0}});
        QVERIFY(
            textOf(driver, "agents.story").startsWith("Agent 0 waits at 1,0 until time step 3."));
        driver.trigger("agents.follow");
        driver.press(Qt::Key_End);
        QCOMPARE(driver.canvas().viewport().cellAt(driver.canvas().rect().center()), Point(5, 0));

        const QString project = scratch("followed.pathscope");
        driver.answerFileDialog(project);
        driver.trigger("file.saveAs");
        driver.show(mazeOf("^.$\n"));
        driver.open({project});
        QCOMPARE(textOf(driver, "counter"), "Time step 7 of 7");
        QCOMPARE(driver.studio().view.style().chosenAgents, std::vector{0});
        QCOMPARE(driver.track().report()->total, 2U);
    }

    void scatteredAgentsAreThoseOfTheCommandAndUndoBringsTheSearchBack()
    {
        const QString map = sourcePath("resources/samples/caves.map");
        WindowDriver driver;
        driver.open({map});
        const Problem before = driver.problem();
        scatter(driver, 25, 7);
        const QJsonObject solved =
            runCommand({"solve", map, "--agents", "25", "--seed", "7", "--json"}).json();
        QCOMPARE(driver.track().algorithm()->id, "lacam");
        QCOMPARE(driver.track().plan()->sumOfCosts(), solved["cost"].toInteger());
        QCOMPARE(driver.track().lowerBound(), solved["lower_bound"].toInteger());
        QCOMPARE(driver.find<QComboBox>("algorithm").findData("astar"), -1);

        driver.trigger("compare.with.prioritized");
        QCOMPARE(driver.canvases().size(), 2);
        QCOMPARE(driver.tableText("runs.table").filter("|Solved|").size(), 2);
        driver.trigger("edit.undo");
        driver.trigger("edit.undo");
        QVERIFY(driver.problem() == before);
        QCOMPARE(driver.track().algorithm()->id, "astar");
        QVERIFY(textOf(driver, "counter").startsWith("Iteration"));
    }

    void aScenarioGivesItsFirstRowsAndItsMap()
    {
        WindowDriver driver;
        driver.onDialog([&](QDialog& dialog) {
            driver.find<QSpinBox>("count", &dialog).setValue(3);
            chooseFileIn(driver, driver.find<QComboBox>("source", &dialog),
                         sourcePath("docs/examples/aisles.scen"));
            acceptAndWait(dialog);
        });
        driver.trigger("agents.set");
        driver.chooseAlgorithm("cbs");
        QCOMPARE(textOf(driver, "result.headline"), "Solved, sum of costs 18");
    }

    void agentsAreAddedDraggedAndRemovedWithALiveRerun()
    {
        WindowDriver driver;
        driver.show(withAgents(mazeOf(yard).map, {{{0, 0}, {5, 0}}}));
        driver.trigger("tool.agent");
        driver.drag({{0, 3}, {1, 3}, {2, 3}});
        QCOMPARE(driver.problem().agents.at(1), Agent({0, 3}, {2, 3}));
        QCOMPARE(textOf(driver, "result.headline"), "Solved, sum of costs 7");
        driver.drag({{0, 3}, {0, 2}, {0, 0}});
        QCOMPARE(driver.problem().agents.at(1).start, Point(0, 2));
        QCOMPARE(textOf(driver, "status.remark"), "Not placed: agent 0 starts here.");

        driver.trigger("tool.brush");
        driver.drag({{4, 0}, {5, 0}});
        QVERIFY(isWall(driver.problem().map.tiles.at({4, 0})));
        QVERIFY(!isWall(driver.problem().map.tiles.at({5, 0})));
        QCOMPARE(driver.track().lowerBound(), 10);

        driver.trigger("tool.agent");
        driver.drag({{5, 0}}, Qt::RightButton);
        QCOMPARE(driver.problem().agents, std::vector({Agent{{0, 2}, {2, 3}}}));
        driver.drag({{0, 2}}, Qt::RightButton);
        QCOMPARE(driver.problem().start, Point(0, 2));
        QCOMPARE(textOf(driver, "result.headline"), "Solved, cost 3");
        driver.trigger("edit.undo");
        QCOMPARE(textOf(driver, "result.headline"), "Solved, sum of costs 3");
    }

    void theFirstEditOfAnOpenedPlanWouldSurviveACrash()
    {
        WindowDriver driver;
        driver.open(faultyPlanOnYard());
        const QSignalSpy failures(&driver.studio().recovery, &Recovery::failed);
        driver.trigger("tool.agent");
        driver.drag({{0, 3}, {1, 3}});
        QTRY_VERIFY(shell("ls XDG_DATA_HOME/pathscope/recovery/*.runs/*.pathscope").status == 0);
        QCOMPARE(failures.size(), 0);
    }

    void aLiveSearchThatWouldNeverEndIsStopped()
    {
        WindowDriver driver;
        driver.show(withAgents(mazeOf("...\n").map, {{{0, 0}, {2, 0}}, {{2, 0}, {0, 0}}}));
        driver.chooseAlgorithm("cbs");
        QCOMPARE(textOf(driver, "result.headline"), "Stopped");
        QVERIFY(textOf(driver, "result.message").contains("there may be no plan"));
        QVERIFY(driver.track().run()->shapes().size() < 2'000'000);
    }

    void aSearchWithoutAPlanIsShownInstead()
    {
        WindowDriver driver;
        driver.show(withAgents(mazeOf("...\n").map, {{{0, 0}, {2, 0}}, {{2, 0}, {0, 0}}}));
        QCOMPARE(textOf(driver, "result.headline"), "No plan");
        QVERIFY(textOf(driver, "counter").startsWith("Iteration"));
    }

    void aNodeOfTheConstraintTreeShowsItsOwnPlan()
    {
        WindowDriver driver;
        driver.trigger("example.cbs");
        QVERIFY(textOf(driver, "counter").startsWith("Iteration"));
        const Run& run = *driver.track().run();
        const std::uint64_t count = run.log().countsBefore(run.log().size()).of(kinds::generating);
        QCOMPARE(count, 7U);
        QList<QImage> pictures;
        for (std::uint64_t ordinal = 0; ordinal < count; ++ordinal) {
            driver.studio().view.choose(
                run.log()[run.log().find(kinds::generating, ordinal)].node());
            driver.settle();
            const QImage picture = driver.canvas().grab().toImage();
            QVERIFY(!pictures.contains(picture));
            pictures << picture;
        }
        driver.trigger("agents.plan");
        QCOMPARE(textOf(driver, "counter"), "Time step 0 of 8");
        driver.trigger("example.warehouse");
        QCOMPARE(driver.track().report()->total, 0U);
        QCOMPARE(driver.tableText("agents.table").size(), 100);
    }

    void theExportDialogWritesWhatTheCommandDoes()
    {
        const QStringList files = faultyPlanOnYard();
        WindowDriver driver;
        driver.open(files);
        driver.press(Qt::Key_Right);
        driver.trigger("heat.waiting");
        driver.drag({{1, 0}});
        driver.onDialog([&](QDialog& dialog) {
            driver.find<QComboBox>("format", &dialog).setCurrentText("PNG figure");
            dialog.accept();
        });
        driver.answerFileDialog(scratch("window.png"));
        driver.trigger("export.figure");
        QCOMPARE(runCommand({"export", files[0], "--map", files[1], "--at", "1", "--heat",
                             "waiting", "--select", "0", "-o", scratch("command.png")})
                     .status,
                 0);
        const auto bytesIn = [](const QImage& image) {
            return std::vector(image.constBits(), image.constBits() + image.sizeInBytes());
        };
        const auto fromWindow = bytesIn(QImage(scratch("window.png")));
        QVERIFY(!fromWindow.empty());
        // The edges of very large digits vary by a few levels from one drawing to the next.
        QVERIFY(std::ranges::equal(fromWindow, bytesIn(QImage(scratch("command.png"))),
                                   [](int a, int b) { return std::abs(a - b) <= 16; }));
    }

    void realPlansOpenWithTheirKnownFigures()
    {
        NEEDS_DATA();
        WindowDriver driver;
        for (const QStringList& row : readTsv(dataPath("mapf/plans/expected.tsv"))) {
            const bool isLifelong = row[0].endsWith(".json");
            QStringList files{dataPath("mapf/plans/" + row[0]),
                              dataPath(isLifelong ? "mapf/plans/warehouse_small.map"
                                                  : "mapf/random-32-32-20.map")};
            if (!isLifelong)
                files << dataPath("mapf/random-32-32-20-random-1.scen");
            driver.open(files);
            QCOMPARE(driver.tableText("agents.table").size(), row[1].toInt());
            if (!row.value(2).isEmpty())
                QCOMPARE(textOf(driver, "counter"), "Time step 0 of " + row[2]);
            if (!isLifelong) {
                QCOMPARE(driver.track().plan()->sumOfCosts(), row[3].toInt());
                QCOMPARE(driver.track().report()->total, std::uint64_t(row[4].count("conflict")));
            }
        }
    }
};

QTEST_MAIN(AgentsWindowTest)
#include "AgentsWindowTest.moc"
