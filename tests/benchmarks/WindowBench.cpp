#include "analysis/WalkQueries.h"
#include "benchmarks/Harness.h"
#include "benchmarks/StallMeter.h"
#include "grid/generators/Random.h"
#include "support/WindowDriver.h"

#include <QApplication>
#include <QComboBox>
#include <QSpinBox>

namespace pathscope::testing {

namespace {

/// From a press of the brush until the canvas has painted the result.
double dabSeconds(WindowDriver& driver, int side)
{
    driver.show(generated("random", side));
    Random random(1);
    std::vector<double> times;
    for (int dab = 0; dab < 201; ++dab) {
        const Point cell = random.within(side, side);
        times.push_back(secondsOf([&] {
            QTest::mouseClick(&driver.canvas(), Qt::LeftButton, {}, driver.pixelOf(cell));
            while (!driver.canvas().isUpToDate())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QCoreApplication::processEvents();
        }));
    }
    return median(times);
}

void benchBrush()
{
    WindowDriver driver;
    driver.trigger("algorithm.live");
    driver.trigger("tool.brush");
    const double small = dabSeconds(driver, 256);
    const double large = dabSeconds(driver, 4096);
    atMost("A brush dab and its repaint, 4096x4096 against 256x256", large / small, 2,
           versus(large, small));
}

void benchEditorStalls()
{
    WindowDriver driver;
    constexpr int side = 12'000;
    StallMeter meter;
    meter.begin("search");
    driver.show({Map(side, side), {}, Point{0, 0}, Point{40, 0}});
    driver.trigger("algorithm.live");
    meter.begin("line");
    driver.trigger("tool.line");
    driver.find<QSpinBox>("tool.size").setValue(200);
    driver.drag({{500, 500}, {side / 2, side / 2}, {side - 500, side - 500}});
    meter.begin("rectangle");
    driver.trigger("tool.rectangle");
    driver.drag({{500, 500}, {side / 2, side / 2}, {side - 500, side - 500}});
    meter.begin("undo");
    driver.trigger("edit.undo");
    meter.begin("paste");
    driver.studio().view.select({0, 0, 3000, 3000});
    driver.trigger("edit.copy");
    driver.trigger("edit.paste");
    meter.report("The window's longest stall while editing 12,000x12,000");
}

void benchStalls()
{
    WindowDriver driver;
    driver.trigger("algorithm.live");
    driver.show(floodProblem(4096));
    driver.showPanel(PanelId::Plots);
    const Algorithm algorithm = algorithmOf(testPlugin("long-run"));
    StallMeter meter;

    recordAndScrub(driver, algorithm, meter);
    meter.begin("zoom");
    driver.trigger("heat.g");
    for (int step = 0; step < 16; ++step)
        driver.press(Qt::Key_Plus);
    meter.begin("inspect");
    for (const PanelId panel : {PanelId::Frontier, PanelId::Inspector}) {
        driver.showPanel(panel);
        driver.drag({{2048, 2048}});
        driver.press(Qt::Key_Right);
    }
    meter.begin("export");
    driver.onDialog([](QDialog& dialog) {
        QTest::qWait(500);
        dialog.accept();
    });
    driver.answerFileDialog(scratch("stall.mp4"));
    driver.trigger("export.video");
    meter.begin("discard");
    driver.show(floodProblem(16));
    meter.report("The window's longest stall through a 100M-event run");
}

/// A winding corridor, with a cell beside it that changes at every step.
Problem restlessProblem(int replans)
{
    constexpr int side = 256;
    Problem problem{Map(side, side), {}, Point{0, 0}, Point{side - 1, 0}};
    const int rows = 2 * (replans / side / 2 + 1);
    for (int row = 0; row < rows; ++row) {
        for (int x = 1; x < side; ++x)
            problem.map.tiles.set({row % 2 == 0 ? x - 1 : x, 2 * row + 1}, Tile::Wall);
    }
    problem.goal = {side - 1, 2 * rows};
    std::vector<MapChange> changes;
    for (int time = 1; time <= replans; ++time)
        changes.push_back({time, {time % side, side - 1 - time / side}, Tile::Wall});
    problem.timetable = Timetable(changes);
    return problem;
}

void benchWalkStalls()
{
    WindowDriver driver;
    driver.chooseAlgorithm("dstar-lite");
    driver.show(restlessProblem(10'000));
    if (const EventLog& log = driver.track().run()->log(); replansAt(log, log.size()) != 10'000)
        qFatal("the walk has another number of replans");
    driver.showPanel(PanelId::Events);
    StallMeter meter;

    meter.begin("scrub");
    scrub(driver);
    meter.begin("step");
    for (int step = 0; step < 20; ++step) {
        driver.trigger("walk.nextReplan");
        driver.trigger("walk.previousMove");
    }
    meter.begin("compare");
    driver.trigger("compare.with.lpastar");
    scrub(driver);
    meter.report("The window's longest stall in a walk of 10,000 replans");
}

} // namespace

void benchWindow()
{
    benchBrush();
    benchEditorStalls();
    benchWalkStalls();
    benchStalls();
}

} // namespace pathscope::testing
