#include "benchmarks/Harness.h"
#include "benchmarks/StallMeter.h"
#include "grid/generators/Random.h"
#include "support/WindowDriver.h"

#include <QApplication>
#include <QComboBox>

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

} // namespace

void benchWindow()
{
    benchBrush();
    benchStalls();
}

} // namespace pathscope::testing
