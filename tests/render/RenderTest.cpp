#include "render/CellLabels.h"
#include "render/SearchTint.h"
#include "render/SparseCells.h"
#include "support/Pictures.h"
#include "support/Properties.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

int countDifferences(const QImage& a, const QImage& b, QRect rect)
{
    int count = 0;
    Area{rect.left(), rect.top(), rect.right() + 1, rect.bottom() + 1}.forEach(
        [&](Point at) { count += int(a.pixel(at.x, at.y) != b.pixel(at.x, at.y)); });
    return count;
}

} // namespace

class RenderTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void fogHidesLittleOfTheSearchAndNoWallAltogether()
    {
        Problem problem = mazeOf("^..............$\n................\n...#........#...\n");
        problem.start = Point{2, 1};
        problem.sensor = 3;
        const RunPointer run = recordRun("dijkstra", problem);
        const MomentPointer planned =
            Cursor(run).momentAt(run->log().find({EventKind::Answer}, 0) + 1);
        const MomentPointer arrived = Cursor(run).momentAt(run->log().endOf(1));
        for (const Theme& theme : themes()) {
            const auto greyAt = [&](const MomentPointer& moment, Point cell) {
                return qGray(pictureOf({problem, {&theme}, moment}, {{640, 120}, {}, 40})
                                 .pixel(cell.x * 40 + 8, cell.y * 40 + 34));
            };
            const int found = std::abs(greyAt(arrived, {3, 2}) - greyAt(arrived, {2, 2}));
            for (const MomentPointer& moment : {arrived, planned}) {
                const int hidden = std::abs(greyAt(moment, {12, 2}) - greyAt(moment, {11, 2}));
                QVERIFY2(hidden >= 10 && 4 * hidden < found, theme.id);
                QVERIFY2(std::abs(greyAt(moment, {11, 2}) - greyAt(moment, {2, 2})) >= 15,
                         theme.id);
            }
            QVERIFY2(std::abs(greyAt(planned, {11, 2}) - greyAt(arrived, {11, 2})) >= 15, theme.id);
        }
    }

    void aChangeShowsFromItsTimeOnEvenBeforeTheRobotHasWalkedAgain()
    {
        Problem problem = mazeOf("^.....$\n.......\n");
        problem.timetable = Timetable({MapChange{3, {1, 1}}});
        const RunPointer run = recordRun("astar", problem);
        problem.timetable = Timetable({{3, {1, 1}}, {2, {5, 1}}});
        for (int time = 0; time < 6; ++time) {
            const MomentPointer moment =
                Cursor(run).momentAt(run->log().find({EventKind::Move}, time + 1));
            const auto isDark = [&](const Problem& shown, int x) {
                return qGray(pictureOf({shown, {}, moment}, {{140, 40}, {}, 20}).pixel(x, 30))
                       < 120;
            };
            QCOMPARE(isDark(run->problem(), 30), time >= 3);
            QCOMPARE(isDark(run->problem(), 110), false);
            QCOMPARE(isDark(problem, 110), time >= 2);
        }
    }

    void theLabelsOfARepairShowWhichCellsAreInconsistent()
    {
        forSeeds(12, [](Random& random) {
            const RunPointer run =
                recordOnce(algorithmOf("dstar-lite"), randomWalk(random, Ground::Weighted));
            const MomentPointer moment = Cursor(run).momentAt(
                run->log().endOf(3 + random.below(run->log().iterationCount())));
            const CellLabels labels(*moment);
            run->problem().map.area().forEach([&](Point cell) {
                const bool isQueued =
                    isOpen(moment->state.lookAt(cell)) && labels.labelling() == Labelling::Repair;
                QCOMPARE(!labels.at(cell).middle.isEmpty(), isQueued);
                QCOMPARE(!labels.at(cell).belowHead.isEmpty(), isQueued);
            });
        });
    }

    void theCellsOfALeapingSearchAreEnlargedAndLeaveNoTrace()
    {
        forSeeds(8, [](Random& random) {
            Problem problem{Map(200, 150), {}, Point{2, 2}, Point{197, 147}};
            problem.rules.diagonals = true;
            for (int wall = 0; wall < 40; ++wall)
                problem.map.tiles.set(random.within(190, 140) + Point{5, 5}, Tile::Wall);
            const Viewport viewport{{400, 300}, {}, random.chance(0.5) ? 2 : 0.9};
            Cursor cursor(recordRun("jps", problem));
            Scene scene{problem, {.heatMap = HeatMap(random.below(2))}, nullptr, nullptr, {0, 200}};
            SceneRenderer renderer;
            for (int step = 0; step < 8; ++step) {
                scene.moment = cursor.momentAt(2 + random.below(cursor.run()->log().size()));
                renderer.render(scene, viewport);
                QVERIFY(largestDifference(renderer.image(), pictureOf(scene, viewport)) <= 2);
            }
            scene.moment = cursor.momentAt(EventLog::mostEvents);
            renderer.render(scene, viewport);
            const QImage bare = pictureOf({problem}, viewport);
            problem.map.area().forEach([&](Point cell) {
                const QRect around(viewport.centreOf(cell).toPoint() - QPoint(2, 2), QSize(5, 5));
                if (scene.state()->lookAt(cell) != Look::Unseen
                    && Area{12, 12, 188, 138}.contains(cell))
                    QVERIFY(countDifferences(renderer.image(), bare, around) >= 9);
            });
            scene.moment = Cursor(recordRun("astar", problem)).momentAt(500);
            QCOMPARE(sparseCellSide(scene, viewport), 0);
        });
    }

    void aSearchLeapsHoweverMuchItDrewWhilePreparing()
    {
        Problem problem{Map(200, 150), {.diagonals = true}, Point{0, 0}, Point{199, 149}};
        Random random(1);
        for (int wall = 0; wall < 600; ++wall)
            problem.map.tiles.set(random.within(190, 140) + Point{5, 5}, Tile::Wall);
        const MomentPointer end =
            Cursor(recordRun("subgoal", problem)).momentAt(EventLog::mostEvents);
        QVERIFY(end->run->log().endOf(0) > 1000);
        QVERIFY(sparseCellSide({problem, {}, end, nullptr, {0, 200}}, {{400, 300}, {}, 2}) >= 3);
    }

    void aCrowdedGraphFadesBehindTheSearchUntilItIsZoomedInto()
    {
        Problem problem{Map(300, 300), {.diagonals = true}, Point{0, 0}, Point{299, 299}};
        Random random(1);
        for (int wall = 0; wall < 9000; ++wall)
            problem.map.tiles.set(random.within(296, 296) + Point{2, 2}, Tile::Wall);
        Cursor cursor(recordRun("subgoal", problem));
        const Viewport small{{300, 300}, {}, 1};
        SceneRenderer renderer;
        const auto draw = [&](Position position, const Viewport& viewport) {
            renderer.render({problem, {}, cursor.momentAt(position)}, viewport);
            return renderer.image();
        };
        const auto inkIn = [&](const QImage& image, const Viewport& viewport) {
            const auto greyOf = [](const QImage& whole) {
                return qGray(whole.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                 .pixel(0, 0));
            };
            return greyOf(pictureOf({problem}, viewport)) - greyOf(image);
        };
        const Position prepared = cursor.run()->log().find(KindSet{EventKind::Prepared}, 0);
        const int whilePreparing = inkIn(draw(prepared, small), small);
        const QImage faded = draw(prepared + 1, small);
        QVERIFY(inkIn(faded, small) > 5 && 3 * inkIn(faded, small) < whilePreparing);
        QVERIFY(
            largestDifference(faded, pictureOf({problem, {}, cursor.momentAt(prepared + 1)}, small))
            <= 2);
        QVERIFY(sparseCellSide({problem, {}, cursor.momentAt(EventLog::mostEvents)},
                               {{390, 390}, {}, 1.3})
                >= 3);

        // A figure gives dots a least size, which makes for more ink.
        Scene figure{problem, {}, cursor.momentAt(prepared + 1)};
        figure.leastMark = 4;
        const Viewport large{{600, 600}, {}, 2};
        QVERIFY(inkIn(pictureOf(figure, large), large) < 2 * inkIn(faded, small));

        const Viewport close{{300, 300}, {}, 12};
        const QImage unfaded = draw(prepared, close);
        QCOMPARE(draw(prepared + 1, close), unfaded);
    }

    void aSearchKeepsTheContrastOfTheLandscapeAndRouteOnlyRemovesIt()
    {
        Problem problem{Map(60, 20), {}, Point{0, 0}, Point{59, 0}};
        Terrain& terrain = problem.map.terrain.emplace(60, 20);
        terrain.heights.set({59, 19}, 1);
        Area{10, 8, 16, 14}.forEach([&](Point cell) {
            terrain.cover.set(cell, terrain.profile.coverOfTag("wood").value());
        });
        const MomentPointer end =
            Cursor(recordRun("dijkstra", problem)).momentAt(EventLog::mostEvents);
        const Viewport viewport{{600, 200}, {}, 10};
        for (const Theme& theme : themes()) {
            const QImage bare = pictureOf({problem, {&theme}}, viewport);
            const QImage searched = pictureOf({problem, {&theme}, end}, viewport);
            const auto contrastIn = [](const QImage& image) {
                return qGray(image.pixel(250, 110)) - qGray(image.pixel(130, 110));
            };
            QVERIFY(searched.pixel(250, 110) != bare.pixel(250, 110));
            QVERIFY2(contrastIn(searched) > 0.9 * contrastIn(bare), theme.id);

            const QImage route =
                pictureOf({problem, {.theme = &theme, .isRouteOnly = true}, end}, viewport);
            QCOMPARE(countDifferences(route, bare, {0, 20, 600, 180}), 0);
            QCOMPARE(route.pixel(300, 5), theme.solved);
        }
    }

    void weightsShowInReachedCellsAtAnySize()
    {
        const auto pictureWith = [](Tile weight, Position position, int side) {
            Problem problem{Map(3, 1)};
            problem.map.tiles.set({1, 0}, weight);
            const auto run = std::make_shared<Run>(problem, RunInfo());
            const Node node = run->nodes().geometry().cellAt({1, 0});
            must(run->log().append(std::array{Event(EventKind::Generate, node),
                                              Event(EventKind::Expand, node),
                                              Event(EventKind::Expand, node + 1)}));
            return pictureOf({problem, {.labels = true}, Cursor(run).momentAt(position)},
                             {{3 * side, side}, {}, double(side)});
        };
        for (const Position position : {1, 3}) {
            QVERIFY(qGray(pictureWith(Tile::Floor, position, 14).pixel(16, 7))
                    > qGray(pictureWith(Tile(5), position, 14).pixel(16, 7)) + 15);
            const QImage large = pictureWith(Tile(5), position, 80);
            QImage blank = large;
            blank.fill(large.pixel(120, 40));
            QVERIFY(countDifferences(large, blank, {130, 5, 25, 20}) > 30);
        }
    }

    void theRingOfTheCurrentCellLeavesItsNumbersAlone()
    {
        const Problem problem{Map(3, 3)};
        const auto run = std::make_shared<Run>(problem, RunInfo());
        const auto cell = [&](int x, int y) { return run->nodes().geometry().cellAt({x, y}); };
        must(run->log().append(std::array{Event(EventKind::Generate, cell(1, 1), noNode, 88, 88),
                                          Event(EventKind::Expand, cell(1, 1), noNode, 88, 88),
                                          Event(EventKind::Expand, cell(0, 0))}));
        for (const int side : {40, 64, 200}) {
            const auto at = [&](Position position) {
                return pictureOf({problem, {.labels = true}, Cursor(run).momentAt(position)},
                                 {{3 * side, 3 * side}, {}, double(side)});
            };
            const QRect whole(side, side, side, side);
            const int edge = side / 20;
            QVERIFY(countDifferences(at(2), at(3), whole) > 2 * side);
            QCOMPARE(countDifferences(at(2), at(3), whole.adjusted(edge, edge, -edge, -edge)), 0);
        }
    }

    void inkLiesWhereQPainterWouldPutIt()
    {
        forSeeds(60, [](Random& random) {
            const auto anywhere = [&] {
                return QPointF(random.below(3000) / 10.0 - 100, random.below(3000) / 10.0 - 100);
            };
            const std::array corners{anywhere(), anywhere(), anywhere(), anywhere()};
            const QLineF line(anywhere(), anywhere());
            QImage ours(100, 100, QImage::Format_RGB32);
            ours.fill(Qt::black);
            QImage theirs = ours.copy();

            Coverage coverage(ours.size());
            coverage.addLine(line, 2, Coverage::opaque);
            coverage.addDisc(corners[0], 9, Coverage::opaque);
            coverage.addPolygon(corners, Coverage::opaque);
            coverage.settle();
            coverage.paint(ours, ours.rect(), 0xFFFFFF);

            QPainter painter(&theirs);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(line);
            painter.setPen(Qt::NoPen);
            painter.setBrush(Qt::white);
            painter.drawEllipse(corners[0], 9, 9);
            painter.drawPolygon(corners.data(), int(corners.size()));
            // Only the smoothing of edges may differ, and so no pixel is all in one and not in the
            // other.
            QVERIFY(largestDifference(ours, theirs) < 250);
        });
    }

    void theBestSolutionStaysWhileTheSearchGoesOn()
    {
        const Problem problem{Map(20, 10)};
        const auto run = std::make_shared<Run>(problem, RunInfo());
        const auto cell = [&](int x, int y) { return run->nodes().geometry().cellAt({x, y}); };
        must(run->log().append(std::array{Event(EventKind::Generate, cell(2, 2)),
                                          Event(EventKind::Generate, cell(12, 2), cell(2, 2), 10),
                                          Event(EventKind::Expand, cell(12, 2), noNode, 10),
                                          Event(EventKind::Solution, cell(12, 2), 0, 10),
                                          Event(EventKind::Expand, cell(5, 8))}));
        const Scene scene{problem, {}, Cursor(run).momentAt(5)};
        SceneRenderer renderer;
        renderer.render(scene, {{400, 200}, {}, 20});
        QCOMPARE(renderer.image().pixel(150, 46), scene.style.theme->solved);
        QCOMPARE(renderer.image().pixel(150, 50), coreOfBestPath(*scene.style.theme));
    }

    void aHeatMapColoursASharedCellOnceANodeInItIsExpanded()
    {
        const Problem problem{Map(2, 1)};
        const auto run = std::make_shared<Run>(problem, RunInfo());
        const auto nodeIn = [&](int x) {
            return must(run->nodes().add(run->nodes().geometry().cellAt({x, 0})));
        };
        const std::array nodes{nodeIn(0), nodeIn(0), nodeIn(1)};
        must(run->log().append(std::array{Event(EventKind::Generate, nodes[0], noNode, 4),
                                          Event(EventKind::Generate, nodes[1], noNode, 9),
                                          Event(EventKind::Generate, nodes[2], noNode, 9),
                                          Event(EventKind::Expand, nodes[0], noNode, 4)}));
        SceneRenderer renderer(SceneRenderer::Parts::CellsOnly);
        renderer.render(
            {problem, {.heatMap = HeatMap::G}, Cursor(run).momentAt(4), nullptr, {4, 9}}, {{2, 1}});
        QVERIFY(
            std::abs(qBlue(renderer.image().pixel(0, 0)) - qBlue(heatColour(0, themes().front())))
            < 30);
        QCOMPARE(renderer.image().pixel(1, 0), themes().front().open);
    }

    void aStandInMapHasGridLinesOnlyUnderCells()
    {
        const auto hasGridLines = [](bool isReal) {
            const Problem problem{Map(10, 10)};
            const auto run = std::make_shared<Run>(
                problem, RunInfo{.origin = RunInfo::Origin::PosthocWithoutMap});
            const Node node = isReal ? must(run->nodes().add(RealPoint(1.2, 1.2)))
                                     : run->nodes().geometry().cellAt({1, 1});
            must(run->log().append(std::array{Event(EventKind::Expand, node)}));
            SceneRenderer renderer;
            renderer.render({problem, {}, Cursor(run).momentAt(1)}, {{200, 200}, {}, 20});
            return renderer.image().pixel(100, 110) != renderer.image().pixel(110, 110);
        };
        QVERIFY(hasGridLines(false));
        QVERIFY(!hasGridLines(true));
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
        QCOMPARE(renderer.image(), pictureOf(scene, viewport));
    }

    void reliefHoldsAtTheLimitsOfItsNumbers()
    {
        const auto pictureOfRamp = [](float rise, double cellSize, bool isShaded) {
            Scene scene{{Map(3, 3)}};
            scene.style.theme = &themes()[1];
            scene.style.setShown(MapLayer::Contours, false);
            scene.style.setShown(MapLayer::Relief, isShaded);
            Terrain& terrain = scene.problem.map.terrain.emplace(3, 3);
            terrain.georeference.cell = {cellSize, cellSize};
            Area{0, 0, 3, 3}.forEach(
                [&](Point cell) { terrain.heights.set(cell, float(1 - cell.x) * rise); });
            return pictureOf(scene, {{30, 30}, {}, 10});
        };
        const QImage shaded = pictureOfRamp(1, 1, true);
        const QImage level = pictureOfRamp(1, 1, false);
        QVERIFY(shaded != level);
        QCOMPARE(pictureOfRamp(0x1p127F, 1, true), shaded);
        QCOMPARE(pictureOfRamp(0x1p-10F, 1e308, true), level);
    }
};

QTEST_MAIN(RenderTest)
#include "RenderTest.moc"
