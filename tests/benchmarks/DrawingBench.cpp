#include "benchmarks/StallMeter.h"
#include "grid/generators/Random.h"
#include "support/WindowDriver.h"

namespace pathscope::testing {

namespace {

QString scribbleOf(int shapes, int nodes)
{
    return testPlugin("scribble") + QString(":shapes=%1,nodes=%2,wild=0").arg(shapes).arg(nodes);
}

void drawPlainly(QPainter& painter, const Shape& shape, const Viewport& viewport)
{
    QPolygonF points;
    for (const RealPoint point : shape.points)
        points << viewport.centreOf(point);
    painter.setBrush(shape.has(PATHSCOPE_FILLED) ? painter.pen().brush() : QBrush());
    const double radius = QLineF(points[0], points[1]).length();
    if (shape.type == PATHSCOPE_CIRCLE)
        painter.drawEllipse(points[0], radius, radius);
    else if (shape.type == PATHSCOPE_RECTANGLE)
        painter.drawRect(QRectF(points[0], points[1]));
    else if (shape.type == PATHSCOPE_POLYGON)
        painter.drawPolygon(points);
    else
        painter.drawPolyline(points);
}

/// With QPainter's quickest smooth pen, of one pixel, and without the cells or arrows' heads.
void replayAndDraw(const Run& run, Position position, const Viewport& viewport)
{
    SearchState state(run);
    state.replay(position);
    QImage image(viewport.size, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::uint32_t id = 0; id < state.drawing().drawnCount; ++id) {
        const Shape shape = run.shapes()[id];
        painter.setPen(seriesColour(shape.layer));
        if (state.drawing().shows(id, shape, state.current().node()))
            drawPlainly(painter, shape, viewport);
    }
}

void benchSeekingAmongShapes()
{
    const Problem problem = floodProblem(512);
    const RunPointer run = recordRun(scribbleOf(1'000'000, 0), problem);
    const Viewport viewport = Viewport::fitting(toRect(problem.map.area()), {1440, 900}, false);
    Cursor cursor(run);
    SceneRenderer renderer;
    const auto show = [&](Position position) {
        renderer.render({problem, {}, cursor.momentAt(position)}, viewport);
    };
    show(run->log().size());
    Random random(3);
    std::vector<double> seeks;
    std::vector<double> replays;
    for (int sample = 0; sample < 61; ++sample) {
        const Position position = random.below(run->log().size());
        seeks.push_back(secondsOf([&] { show(position); }));
    }
    for (const Position tenth : {1, 3, 5, 7, 9})
        replays.push_back(
            secondsOf([&] { replayAndDraw(*run, run->log().size() * tenth / 10, viewport); }));
    atLeast("Seek and repaint among a million shapes against a replay",
            median(replays) / median(seeks), 10, versus(median(seeks), median(replays)));
    observed("The slowest of those seeks, which leaves keyframes",
             fmt::format("{:.0f} ms", std::ranges::max(seeks) * 1000), "");
}

void benchPlaying(const std::string& among, const QString& algorithm)
{
    const Problem problem = floodProblem(512);
    const Viewport viewport = Viewport::fitting(toRect(problem.map.area()), {1440, 900}, false);
    Cursor cursor(recordRun(algorithm, problem));
    SceneRenderer renderer;
    std::uint64_t iteration = 950'000;
    const auto playOn = [&] {
        const Position position = cursor.run()->log().endOf(iteration += 1000);
        renderer.render({problem, {}, cursor.momentAt(position)}, viewport);
    };
    const double first = secondsOf(playOn);
    observed("A frame of 1,000 iterations among a million " + among,
             fmt::format("{:.1f} ms", secondsOf(playOn, 21) * 1000),
             fmt::format("{:.0f} ms for the first picture", first * 1000));
}

void benchStallsAmongShapes()
{
    WindowDriver driver;
    driver.trigger("algorithm.live");
    driver.show(floodProblem(512));
    const Algorithm algorithm = algorithmOf(scribbleOf(1'000'000, 1'000'000));
    StallMeter meter;

    recordAndScrub(driver, algorithm, meter);
    meter.begin("zoom");
    for (int step = 0; step < 8; ++step)
        driver.press(Qt::Key_Plus);
    meter.begin("inspect");
    driver.drag({{256, 256}});
    meter.report("The window's longest stall among a million shapes and a million real nodes");
}

} // namespace

void benchDrawing()
{
    benchSeekingAmongShapes();
    benchPlaying("shapes", scribbleOf(1'000'000, 0));
    benchPlaying("real nodes", scribbleOf(0, 1'000'000));
    benchStallsAmongShapes();
}

} // namespace pathscope::testing
