#include "render/SceneRenderer.h"
#include "support/Properties.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

int largestDifference(const QImage& a, const QImage& b)
{
    int largest = 0;
    for (qsizetype index = 0; index < a.sizeInBytes(); ++index)
        largest = std::max(largest, std::abs(a.constBits()[index] - b.constBits()[index]));
    return largest;
}

} // namespace

class RenderTest : public QObject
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
            Cursor cursor(run);
            SceneRenderer renderer;
            for (int step = 0; step < 8; ++step) {
                scene.moment =
                    cursor.momentAt(random.chance(0.5) ? cursor.state().position() + 3
                                                       : random.below(run->log().size() + 2));
                scene.problem.map.tiles.set(
                    random.within(problem.map.width(), problem.map.height()), Tile::Wall);
                renderer.render(scene, viewport);
                SceneRenderer fresh;
                fresh.render(scene, viewport);
                QVERIFY2(largestDifference(renderer.image(), fresh.image()) <= 2,
                         run->info().algorithm.c_str());
            }
        });
    }

    void flatTerrainIsDrawnPlainlyUntilItGetsAHill()
    {
        Scene scene{{Map(40, 30)}};
        Map& map = scene.problem.map;
        Terrain& terrain = map.terrain.emplace(40, 30);
        terrain.cover.set({5, 5}, 0);
        for (int y = 0; y < 30; ++y)
            map.tiles.set({9, y}, Tile::Wall);
        const Viewport viewport{{400, 600}, {}, 10, 2};
        SceneRenderer renderer;
        renderer.render(scene, viewport);
        Area{0, 0, 400, 600}.forEach([&](Point pixel) {
            const Point cell{pixel.x / 10, pixel.y / 20};
            QCOMPARE(renderer.image().pixel(pixel.x, pixel.y),
                     isWall(map.tiles.at(cell))
                         ? scene.style.theme->wall
                         : 0xFF000000 | terrain.coverClass(terrain.cover.at(cell)).colour);
        });

        // A wall thinner than a pixel still shows.
        SceneRenderer distant;
        distant.render(scene, {{10, 8}, {}, 0.25});
        QVERIFY(qGray(distant.image().pixel(1, 4)) + qGray(distant.image().pixel(2, 4))
                < 2 * qGray(distant.image().pixel(6, 4)) - 20);

        terrain.heights.set({32, 20}, 9);
        renderer.render(scene, viewport);
        SceneRenderer fresh;
        fresh.render(scene, viewport);
        QCOMPARE(renderer.image(), fresh.image());
    }
};

QTEST_MAIN(RenderTest)
#include "RenderTest.moc"
