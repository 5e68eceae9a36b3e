// A renderer that draws only what has changed gives the picture that a new one would.
#include "grid/Agents.h"
#include "render/Legend.h"
#include "support/Pictures.h"
#include "support/Properties.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

/// Agents that wait, turn, move and now and then jump, with no regard for each other.
Plan randomRoaming(Random& random, int side, int steps)
{
    Plan plan{.hasHeadings = random.chance(0.5), .stepsPerMove = random.chance(0.3) ? 3 : 1};
    if (random.chance(0.4))
        plan.duration = steps;
    const int count = std::array{2, 12, 60}[random.below(3)];
    for (int agent = 0; agent < count; ++agent) {
        std::vector poses{Pose(random.within(side, side))};
        for (const int end = random.below(steps); std::ssize(poses) < end;) {
            const Pose last = poses.back();
            poses.insert(poses.end(), plan.stepsPerMove * (random.chance(0.2) ? 8 : 1) - 1, last);
            const Point next = last.cell() + random.within(3, 3) + Point{-1, -1};
            poses.emplace_back(random.chance(0.03) ? random.within(side, side) : next,
                               plan.hasHeadings ? Heading(random.below(4)) : Heading::East);
        }
        plan.paths.emplace_back(std::move(poses));
        for (int from = 0; plan.isLifelong() && from < steps; from += 4 + agent % 3)
            plan.errands.push_back({agent, 0, random.within(side, side), from, from + 4, true});
    }
    return plan;
}

} // namespace

class RedrawTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void drawingOnlyTheChangesEqualsDrawingEverything()
    {
        forSeeds(40, [](Random& random) {
            const Problem problem =
                randomProblem(random, Ground(random.below(3)), random.chance(0.3) ? 400 : 30);
            const RunPointer run =
                recordRun(QStringList{"astar", "dfs", "bidirectional-astar", "progressive",
                                      "backtracking", "alt"}[random.below(6)],
                          problem);
            const Viewport viewport = Viewport::fitting(toRect(problem.map.area()), {320, 240},
                                                        false, cellAspectOf(problem.map));
            Scene scene{problem,
                        {&themes()[random.below(4)], HeatMap(random.below(6)), true, true},
                        nullptr,
                        nullptr,
                        {0, 50}};
            scene.furniture = {11, 30};
            scene.style.isRouteOnly = random.chance(0.15);
            Cursor cursor(run);
            SceneRenderer renderer;
            for (int step = 0; step < 8; ++step) {
                scene.moment =
                    cursor.momentAt(random.chance(0.5) ? cursor.state().position() + 3
                                                       : random.below(run->log().size() + 2));
                scene.problem.map.tiles.set(
                    random.within(problem.map.width(), problem.map.height()), Tile::Wall);
                renderer.render(scene, viewport);
                QVERIFY2(largestDifference(renderer.image(), pictureOf(scene, viewport)) <= 2,
                         run->info().algorithm.c_str());
            }
        });
    }

    void followingAWalkEqualsDrawingItAfresh()
    {
        forSeeds(48, [](Random& random) {
            const Problem problem =
                randomWalk(random, Ground(random.below(3)), random.chance(0.25) ? 90 : 14);
            const auto record = [&] {
                const QStringList ids{"astar", "dstar-lite", "lpastar", "lrtastar", "theta"};
                const bool isPlain = !problem.map.terrain
                                     && !(featuresOf(problem) & PATHSCOPE_WEIGHTS)
                                     && problem.rules.diagonals;
                return recordOnce(algorithmOf(ids[random.below(isPlain ? 5 : 4)]), problem);
            };
            Viewport viewport = Viewport::fitting(toRect(problem.map.area()), {320, 240}, false,
                                                  cellAspectOf(problem.map));
            viewport.scale *= std::array{0.25, 1.0, 1.0, 3.0}[random.below(4)];
            Scene scene{problem, {&themes()[random.below(4)], HeatMap::None, true, true}};
            scene.style.isRouteOnly = random.chance(0.1);
            std::vector<Cursor> cursors{Cursor(record())};
            if (random.chance(0.2))
                cursors.emplace_back(record());
            SceneRenderer renderer;
            for (int step = 0; step < 20; ++step) {
                for (Cursor& cursor : cursors) {
                    const EventLog& log = cursor.run()->log();
                    (&cursor == cursors.data() ? scene.moment : scene.other) = cursor.momentAt(
                        random.chance(0.3)
                            ? cursor.state().position() + 1
                            : log.endOf(random.chance(0.6)
                                            ? cursor.state().iteration() + 1
                                            : random.below(log.iterationCount() + 1)));
                }
                renderer.render(scene, viewport);
                QVERIFY2(largestDifference(renderer.image(), pictureOf(scene, viewport)) <= 2,
                         qPrintable(QString("at step %1").arg(step)));
            }
        });
    }

    void playingAPlanRedrawsOnlyPartAndEqualsDrawingItAfresh()
    {
        int partial = 0;
        forSeeds(30, [&](Random& random) {
            constexpr int steps = 24;
            const int side = std::array{10, 30, 150}[random.below(3)];
            const auto plan = std::make_shared<const Plan>(randomRoaming(random, side, steps));
            Scene scene{withAgents(Map(side, side), plan->ends())};
            if (random.chance(0.4))
                scene.style.chosenAgents = {1};
            CheckReport report;
            Fault& fault = report.faults.emplace_back();
            fault.kind = FaultKind::VertexConflict;
            fault.time = 5;
            fault.agents = {0, 1};
            scene.crowd = {plan, 0, nullptr, std::make_shared<const CheckReport>(report)};
            const Viewport viewport =
                Viewport::fitting(toRect(scene.problem.map.area()), {300, 300}, false, 1);
            SceneRenderer renderer;
            for (int frame = 0; frame < 20; ++frame) {
                double& time = scene.crowd->time;
                time = random.chance(0.15) ? double(random.below(steps))
                                           : std::min<double>(time + 0.37, steps);
                partial += int(renderer.render(scene, viewport).rectCount() > 1);
                // Under a clip, Qt rounds the blending of thin rims otherwise.
                QVERIFY2(largestDifference(renderer.image(), pictureOf(scene, viewport)) <= 8,
                         qPrintable(QString("at time %1").arg(time)));
            }
        });
        QVERIFY(partial > 150);
    }

    void followingShapesAndNodesEqualsDrawingThemAfresh()
    {
        forSeeds(24, [](Random& random) {
            const Problem problem =
                randomProblem(random, Ground(random.below(3)), random.chance(0.2) ? 400 : 30);
            const auto record = [&] {
                return recordRun(testPlugin("scribble")
                                     + QString(":nodes=%1,size=%2")
                                           .arg(random.below(2) * 120)
                                           .arg(random.chance(0.5) ? 3 : 40),
                                 problem);
            };
            Viewport viewport = Viewport::fitting(toRect(problem.map.area()), {320, 240}, false,
                                                  random.chance(0.5) ? 1 : 2.5);
            viewport.scale *= 1 + random.below(3);
            Scene scene{problem, {&themes()[random.below(4)], HeatMap::None, true, true}};
            scene.style.chooseHeat(std::array{"none", "g", "order", "luck"}[random.below(4)]);
            Cursor cursor(record());
            scene.takeIn(SeriesBuilder(cursor.run()).update());
            if (random.chance(0.15))
                scene.other = Cursor(record()).momentAt(200);
            SceneRenderer renderer;
            for (int step = 0; step < 16; ++step) {
                const Position end = cursor.run()->log().size();
                scene.moment =
                    cursor.momentAt(random.chance(0.6) ? cursor.state().position() + random.below(8)
                                                       : random.below(end + 2));
                scene.inspected = cursor.run()->nodes().firstOwn() + random.below(20);
                renderer.render(scene, viewport);
                QVERIFY2(largestDifference(renderer.image(), pictureOf(scene, viewport)) <= 2,
                         qPrintable(QString("at step %1").arg(step)));
            }
        });
    }

    void aLegendThatFollowsAnEarlierOneEqualsANewOne()
    {
        int changes = 0;
        forSeeds(20, [&](Random& random) {
            Scene scene{randomProblem(random, Ground(random.below(3)), 4)};
            Map& map = scene.problem.map;
            Legend legend({scene}, 12);
            for (int edit = 0; edit < 20; ++edit) {
                const Point cell = random.within(map.width(), map.height());
                if (!map.terrain)
                    map.tiles.set(cell, random.chance(0.5) ? Tile::Water : Tile::Floor);
                else if (random.chance(0.5))
                    map.terrain->cover.set(cell, std::uint8_t(random.below(3)));
                else
                    map.terrain->roads.set(cell, Road(random.below(3)));
                const Legend next({scene}, 12, {}, &legend);
                QVERIFY(next.looksLike(Legend({scene}, 12)));
                changes += int(!std::exchange(legend, next).looksLike(next));
            }
        });
        QVERIFY(changes > 20);
    }

    void longJumpsAmongManyShapesEqualDrawingThemAfresh()
    {
        const Problem problem{Map(400, 300), {}, Point{0, 0}, Point{1, 1}};
        const Viewport viewport{{400, 300}, {}, 1};
        Cursor cursor(
            recordRun(testPlugin("scribble") + ":shapes=140000,nodes=0,wild=0.002", problem));
        SceneRenderer renderer;
        for (const int percent : {100, 2, 72, 95, 26, 48, 99}) {
            const Scene scene{
                problem, {}, cursor.momentAt(cursor.run()->log().size() * percent / 100)};
            renderer.render(scene, viewport);
            QVERIFY(largestDifference(renderer.image(), pictureOf(scene, viewport)) <= 2);
        }
    }
};

QTEST_MAIN(RedrawTest)
#include "RedrawTest.moc"
