// Walks, and changes that are scheduled in them, through the real window.
#include "analysis/Pseudocode.h"
#include "grid/Scheduling.h"
#include "support/WindowDriver.h"
#include "ui/timeline/Scrubber.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDoubleSpinBox>

#include <set>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

const char* const hall = "............\n^..........$\n............\n............\n";
const char* const hiddenWall = ".......#....\n^......#...$\n.......#....\n............\n";

void chooseRobot(WindowDriver& driver, const QString& kind)
{
    auto& box = driver.find<QComboBox>("robot");
    box.setCurrentText(kind);
    emit box.activated(box.currentIndex());
    driver.settle();
}

void showWalk(WindowDriver& driver, const QString& algorithm)
{
    Problem problem = mazeOf(hiddenWall);
    problem.sensor = 2;
    driver.show(problem);
    driver.chooseAlgorithm(algorithm);
}

void goToTimeStep(WindowDriver& driver, int time)
{
    driver.press(Qt::Key_Home);
    for (int step = 0; step <= time; ++step)
        driver.press(Qt::Key_Down, Qt::ControlModifier);
}

const WalkState& walkOf(const Track& track)
{
    return track.moment()->state.walk().value();
}

/// As "time:x,y:tile".
QString changesOf(WindowDriver& driver)
{
    QStringList words;
    for (const auto& [time, cell, tile] : scheduledChanges(driver.problem()))
        words << QString("%1:%2,%3:%4").arg(time).arg(cell.x).arg(cell.y).arg(int(tile));
    return words.join(' ');
}

} // namespace

class RobotWindowTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void theSensorIsAnEditAndBringsItsOwnControls()
    {
        WindowDriver driver;
        driver.show(mazeOf(hiddenWall));
        auto& range = driver.find<QDoubleSpinBox>("robot.sensor");
        const auto offered = [&] {
            return int(range.isVisible()) + int(driver.find<QWidget>("walkBar").isVisible())
                   + int(driver.action("walk.nextReplan").isVisible());
        };
        QCOMPARE(offered(), 0);
        chooseRobot(driver, "With a sensor");
        QCOMPARE(offered(), 3);
        range.setValue(2);
        driver.settle();
        QCOMPARE(driver.track().run()->problem().sensor, 2.0);
        driver.trigger("edit.undo");
        QCOMPARE(range.value(), 5.0);
        driver.trigger("edit.undo");
        QCOMPARE(offered(), 0);
    }

    void keysStepByMoveAndByReplan()
    {
        WindowDriver driver;
        showWalk(driver, "astar");
        goToTimeStep(driver, 3);
        QCOMPARE(walkOf(driver.track()).robot(), (Point{3, 1}));
        QVERIFY(driver.textOf("walk.time").startsWith("Time step 3 of "));
        // The wall comes into sight two cells ahead.
        driver.press(Qt::Key_Down, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(walkOf(driver.track()).robot(), (Point{5, 1}));
        QVERIFY(walkOf(driver.track()).isSearching());
        const std::uint64_t replan = driver.studio().playback.iteration();
        driver.press(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(walkOf(driver.track()).time(), 4);
        driver.press(Qt::Key_Up, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(walkOf(driver.track()).searchCount(), 1U);
        QCOMPARE(walkOf(driver.track()).time(), 0);

        auto& scrubber = driver.find<Scrubber>("scrubber");
        QTest::mouseClick(&scrubber, Qt::LeftButton, {}, {int(scrubber.xOf(replan)) - 3, 5});
        QCOMPARE(driver.studio().playback.iteration(), replan);
    }

    void playingShowsMovesAndSkipsSearches()
    {
        WindowDriver driver;
        showWalk(driver, "dijkstra");
        Playback& playback = driver.studio().playback;
        playback.setSpeedIndex(5);
        std::set<std::uint64_t> seen;
        const QObject listener;
        connect(&playback, &Playback::changed, &listener,
                [&] { seen.insert(playback.iteration()); });
        playback.play(Playback::Direction::Forward);
        waitUntil([&] { return playback.direction() == Playback::Direction::Paused; }, "the end");
        QCOMPARE(playback.iteration(), playback.lastIteration());
        const RunPointer run = driver.track().run();
        for (const std::uint64_t iteration : seen)
            QVERIFY(
                !Cursor(run).momentAt(run->log().endOf(iteration))->state.walk()->isSearching());
    }

    void robotsSideBySideKeepInStep()
    {
        WindowDriver driver;
        showWalk(driver, "dijkstra");
        goToTimeStep(driver, 4);
        driver.trigger("compare.with.dstar-lite");
        const std::vector<Track*> tracks = driver.document().runs().shown();
        QCOMPARE(walkOf(*tracks[0]).time(), 4);
        QCOMPARE(walkOf(*tracks[1]).time(), 4);
        Playback& playback = driver.studio().playback;
        for (int part = 1; part < 10; ++part) {
            playback.seekTo(playback.lastIteration() * part / 12);
            driver.settle();
            QCOMPARE(walkOf(*tracks[0]).time(), walkOf(*tracks[1]).time());
        }
    }

    void drawingInAPausedWalkSchedulesAChange()
    {
        WindowDriver driver;
        driver.show(mazeOf(hall));
        chooseRobot(driver, "Knows the map");
        QCOMPARE(driver.textOf("walk.editTime"), "Edits change the initial map");
        driver.press(Qt::Key_B);
        driver.drag({{0, 0}});
        QCOMPARE(driver.problem().map.tiles.at({0, 0}), Tile::Wall);
        QCOMPARE(changesOf(driver), "");

        goToTimeStep(driver, 3);
        QCOMPARE(driver.textOf("walk.editTime"), "Edits are scheduled for time step 3");
        const Map initial = driver.problem().map;
        driver.drag({{6, 0}, {6, 2}});
        QCOMPARE(changesOf(driver), "3:6,0:0 3:6,1:0 3:6,2:0");
        QVERIFY(driver.problem().map == initial);
        QCOMPARE(walkOf(driver.track()).time(), 3);
        QCOMPARE(driver.track().run()->outcome()->cost(), 15.0);

        // Even a walk that the edit has ended stays at its time, so the way can be opened again.
        driver.drag({{6, 3}});
        QCOMPARE(driver.track().run()->outcome()->status, Status::NoPath);
        driver.drag({{6, 3}}, Qt::RightButton);
        QCOMPARE(changesOf(driver), "3:6,0:0 3:6,1:0 3:6,2:0");

        driver.press(Qt::Key_Down, Qt::ControlModifier);
        driver.trigger("algorithm.live");
        driver.drag({{6, 1}}, Qt::RightButton);
        QCOMPARE(changesOf(driver), "3:6,0:0 3:6,1:0 3:6,2:0 4:6,1:1");
        QCOMPARE(driver.track().moment()->map().tiles.at({6, 1}), Tile::Floor);
        driver.trigger("edit.undo");
        QCOMPARE(changesOf(driver), "3:6,0:0 3:6,1:0 3:6,2:0");
        QCOMPARE(walkOf(driver.track()).time(), 4);

        const QString path = scratch("walk.pathscope");
        driver.answerFileDialog(path);
        driver.trigger("file.save");
        driver.show(mazeOf(hall));
        driver.open({path});
        QCOMPARE(changesOf(driver), "3:6,0:0 3:6,1:0 3:6,2:0");
        QCOMPARE(walkOf(driver.track()).time(), 4);
    }

    void theTimetableFollowsTheMapAndCanBeRemoved()
    {
        WindowDriver driver;
        Problem problem = mazeOf(hall);
        problem.timetable = Timetable({{2, {5, 1}}, {3, {6, 2}}, {4, {11, 3}}});
        driver.show(problem);
        driver.studio().view.select({2, 1, 10, 4});
        driver.trigger("map.crop");
        QCOMPARE(changesOf(driver), "2:3,0:0 3:4,1:0");
        driver.trigger("map.invert");
        QCOMPARE(changesOf(driver), "2:3,0:1 3:4,1:1");
        driver.trigger("edit.undo");

        QMenu& menu = *driver.action("walk.unschedule").menu();
        emit menu.aboutToShow();
        QCOMPARE(menu.actions().front()->text(), "At Time Step 2: Cell 3,0");
        menu.actions().front()->trigger();
        QCOMPARE(changesOf(driver), "3:4,1:0");
        driver.trigger("walk.unscheduleAll");
        QCOMPARE(changesOf(driver), "");
        QVERIFY(!driver.action("walk.unschedule").isVisible());
        QVERIFY(driver.find<QWidget>("walkBar").isVisible());
    }

    void panelsSpeakOfTheMapThatTheRobotBelieved()
    {
        WindowDriver driver;
        showWalk(driver, "astar");
        driver.studio().view.pin(Point{7, 1});
        driver.press(Qt::Key_Home);
        for (int step = 0; step < 40 && !driver.textOf("inspector.step").endsWith("expand 6,1");
             ++step)
            driver.press(Qt::Key_Right);
        QVERIFY(driver.tableText("neighbours").join('\n').contains("7,1|added|1|7|"));
        QVERIFY(
            driver.textOf("inspector.cell").startsWith("Unseen. The robot believes: weight 1."));

        goToTimeStep(driver, 4);
        driver.press(Qt::Key_Right);
        QVERIFY(!driver.textOf("inspector.cell").contains("Unseen"));
        QVERIFY(driver.tableText("neighbours").isEmpty());
        driver.showPanel(PanelId::Explanation);
        QCOMPARE(driver.textOf("pseudocode.sentence"),
                 "Time step 5: the robot moves to (5,1). The robot sees one cell that is not as it "
                 "believed.");
    }

    void cuesOfAWalkLightOnlyTheirOwnLines()
    {
        Problem problem = mazeOf(hiddenWall);
        problem.sensor = 2;
        for (const QString id : {"astar", "idastar", "dstar-lite"}) {
            const Pseudocode code = parsePseudocode(algorithmOf(id).pseudocode);
            const RunPointer run = recordRun(id, problem);
            Cursor cursor(run);
            const auto lineAt = [&](EventKind kind, int ordinal) {
                cursor.seekTo(run->log().find({kind}, ordinal));
                const auto line = lineFor(code, cuesOfNextEvent(*run, cursor.state()));
                return line ? QString::fromStdString(code[*line].text).left(7) : "";
            };
            QCOMPARE(lineAt(EventKind::Move, 2), id == "dstar-lite" ? "move on" : "");
            QCOMPARE(lineAt(EventKind::Replan, 1), id == "dstar-lite" ? "km ← km" : "");
        }
    }

    void dStarLiteShowsWhichCellsAreInconsistent()
    {
        WindowDriver driver;
        showWalk(driver, "dstar-lite");
        goToTimeStep(driver, 4);
        driver.studio().view.pin(Point{6, 1});
        driver.press(Qt::Key_Down, Qt::ControlModifier | Qt::ShiftModifier);
        // Its way to the goal, five steps, led through the wall. Its neighbour offers 6 + 1.
        QVERIFY2(driver.textOf("inspector.cell").contains("Underconsistent: g 5  <  rhs 7"),
                 qPrintable(driver.textOf("inspector.cell")));
        QVERIFY(driver.tableText("neighbours").join('\n').contains("6,1|raised"));
        driver.showPanel(PanelId::Frontier);
        QVERIFY2(driver.tableText("openList").contains("6,1 ←|11; 5|5|7"),
                 qPrintable(driver.tableText("openList").join('\n')));
    }

    void theExampleOpensInTheMiddleOfAWalk()
    {
        WindowDriver driver;
        driver.trigger("example.robot");
        QCOMPARE(walkOf(driver.track()).time(), 70);
        QCOMPARE(driver.track().run()->outcome()->status, Status::Solved);
        QCOMPARE(driver.track().report()->total, 0U);
    }

    void aFaultOpensAtItsReplan()
    {
        WindowDriver driver;
        driver.trigger("example.robot");
        driver.document().runs().choose(
            algorithmOf(testPlugin("mistaken-robot") + ":mistake=forgets-km"));
        driver.settle();
        driver.find<QAbstractButton>("result.faults").click();
        driver.settle();
        const WalkState& walk = walkOf(driver.track());
        QVERIFY(driver.tableText("faults").front().contains(
            QString("replan %1, at time step %2").arg(walk.searchCount() - 1).arg(walk.time())));
    }
};

QTEST_MAIN(RobotWindowTest)
#include "RobotWindowTest.moc"
