#include "formats/Maze.h"
#include "grid/generators/Generators.h"
#include "support/Properties.h"
#include "support/Searches.h"

#include <QPainter>
#include <QPainterPath>

#include <numeric>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

/// A perfect maze with a wall all round, and an opening at the top and at the bottom.
Problem walledMaze(Random& random)
{
    const int columns = 3 + random.below(25);
    const int rows = 3 + random.below(25);
    const Problem inner = must(
        generate("wilson", {2 * columns - 1, 2 * rows - 1, std::uint64_t(random.below(1000))}));
    Problem maze{Map(2 * columns + 1, 2 * rows + 1, Tile::Wall),
                 {},
                 Point{1, 0},
                 Point{2 * columns - 1, 2 * rows}};
    inner.map.area().forEach(
        [&](Point cell) { maze.map.tiles.set(cell + Point{1, 1}, inner.map.tiles.at(cell)); });
    maze.map.tiles.set(*maze.start, Tile::Floor);
    maze.map.tiles.set(*maze.goal, Tile::Floor);
    return maze;
}

/// As a book would print it, with a margin and a caption.
QImage printed(const Map& map, double wall, double room, QColor ink, QColor paper, double margin)
{
    const auto edge = [&](int index) {
        const int walls = (index + 1) / 2;
        const int rooms = index / 2;
        return margin + walls * wall + rooms * room;
    };
    QImage page(int(edge(map.width()) + margin), int(edge(map.height()) + margin + 12),
                QImage::Format_RGB32);
    page.fill(paper);
    QPainter painter(&page);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath walls;
    map.area().forEach([&](Point cell) {
        if (isWall(map.tiles.at(cell)))
            walls.addRect(
                {QPointF(edge(cell.x), edge(cell.y)), QPointF(edge(cell.x + 1), edge(cell.y + 1))});
    });
    walls.setFillRule(Qt::WindingFill);
    painter.fillPath(walls, ink);
    for (int letter = 0; letter < 3; ++letter)
        painter.fillRect(QRectF(margin + 6 * letter, page.height() - 8, 3, 5), ink);
    return page;
}

Opened openPicture(const QImage& picture, const char* name, const OpenOptions& options = {})
{
    picture.save(scratch(name));
    return must(openWholeFile(scratch(name).toStdString(), options));
}

} // namespace

class PictureTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void theBooksMazeIsFoundInBothPictures()
    {
        const auto solve = [](const char* name) {
            return runCommand({"solve", sourcePath("tests/imports/") + name, "--pixels-per-cell",
                               "auto", "--json"});
        };
        const Finished png = solve("book.png");
        QVERIFY2(png.errors.contains("31 x 31 cells") && png.errors.contains("two openings"),
                 qPrintable(png.errors));
        const QJsonArray path = png.json()["path"].toArray();
        QCOMPARE(path.first().toArray(), QJsonArray({1, 0}));
        QCOMPARE(path.last().toArray(), QJsonArray({29, 30}));
        QCOMPARE(solve("book.jpg").json()["path"].toArray(), path);
        QCOMPARE(openProblem(sourcePath("tests/imports/book.png")).map.width(), 640);
    }

    void anyPrintedMazeComesBackCellForCell()
    {
        forSeeds(150, [](Random& random) {
            const Problem maze = walledMaze(random);
            const double wall = 2 + random.below(60) / 10.0;
            const double room =
                wall >= 5 && random.chance(0.3) ? wall : wall * 1.5 + 3 + random.below(200) / 10.0;
            const bool isColoured = random.chance(0.3);
            const QImage page = printed(
                maze.map, wall, room, isColoured ? QColor(20, 60, 200) : QColor(25, 25, 25),
                isColoured ? QColor(255, 245, 200) : Qt::white, 3 + random.below(400) / 10.0);
            const char* const name =
                std::array{"maze.png", "maze.jpg", "maze.ppm"}[random.below(3)];
            const Opened opened = openPicture(
                page, name, {.raster = RasterMeaning::Walls, .pixelsPerCell = std::nullopt});
            QVERIFY2(opened.problem == maze,
                     qPrintable(QString("walls of %1, rooms of %2").arg(wall).arg(room)));
        });
    }

    void greenAndRedAreTheEndsAndTransparencyIsFloor()
    {
        QImage picture(4, 3, QImage::Format_ARGB32);
        picture.fill(0);
        for (const QPoint wall : {QPoint(1, 0), {1, 1}, {3, 0}})
            picture.setPixelColor(wall, Qt::black);
        picture.setPixelColor(0, 0, Qt::darkGreen);
        picture.setPixelColor(3, 1, Qt::red);
        QCOMPARE(
            mazeText(
                openPicture(picture.scaled(40, 30), "marks.png", {.pixelsPerCell = 10}).problem,
                "/"),
            "^#.#/.#.$/..../");
    }

    void greyLightOrFramedLinesAreTheSameMaze()
    {
        Random random(5);
        const Problem maze = walledMaze(random);
        QImage framed = printed(maze.map, 2, 14, Qt::black, Qt::white, 12);
        QPainter(&framed).drawRect(framed.rect().adjusted(2, 2, -3, -3));
        for (const QImage& page : {printed(maze.map, 2, 14, QColor(153, 153, 153), Qt::white, 10),
                                   printed(maze.map, 2, 14, Qt::white, Qt::black, 10), framed})
            QVERIFY(openPicture(page, "lines.png", {.pixelsPerCell = std::nullopt}).problem
                    == maze);
    }

    void marksAreFoundAmongColouredWalls()
    {
        Random random(5);
        const Problem maze = walledMaze(random);
        QImage page = printed(maze.map, 2, 14, Qt::darkBlue, Qt::white, 10);
        QPainter(&page).fillRect(15, 15, 8, 8, Qt::darkGreen);
        QPainter(&page).fillRect(47, 15, 8, 8, Qt::red);
        QVERIFY(openPicture(page, "navy.png", {.pixelsPerCell = std::nullopt}).problem
                == (Problem{maze.map, {}, Point{1, 1}, Point{5, 1}}));
    }

    void aThinWallSurvivesCoarseCellsWhereverItLies()
    {
        for (int left = 10; left < 20; ++left) {
            QImage plan(40, 30, QImage::Format_RGB32);
            plan.fill(Qt::white);
            QPainter(&plan).fillRect(left, 0, 1, 20, Qt::black);
            QCOMPARE(mazeText(openPicture(plan, "plan.png", {.pixelsPerCell = 10}).problem, "/"),
                     ".#../.#../..../");
        }
    }

    void manyGreysAreHeightsUnlessWallsAreAskedFor()
    {
        QImage ramp(256, 4, QImage::Format_Grayscale8);
        for (int y = 0; y < ramp.height(); ++y)
            std::iota(ramp.scanLine(y), ramp.scanLine(y) + 256, 0);
        for (const char* name : {"ramp.png", "ramp.pgm"}) {
            const Opened opened = openPicture(ramp, name);
            QCOMPARE(opened.problem.map.terrain.value().heights.at({200, 1}), 200.0F);
            QVERIFY(opened.notices.at(0).ends_with("taken for heights"));
        }
        const Map walls =
            openPicture(ramp, "ramp.png", {.raster = RasterMeaning::Walls}).problem.map;
        QVERIFY(isWall(walls.tiles.at({100, 0})) && !isWall(walls.tiles.at({150, 0})));
    }

    void aPlanWithNoLatticeKeepsItsPixels()
    {
        const Opened opened =
            must(openWholeFile(sourcePath("tests/imports/two-tone.png").toStdString(),
                               {.pixelsPerCell = std::nullopt}));
        QVERIFY(opened.problem.map.width() == 41
                && opened.notices.at(1).starts_with("it has no regular lattice"));
    }

    void aRasterOfOnesAndZerosCanBeWalls()
    {
        writeScratch("bits.asc",
                     "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n0 1 0\n0 0 0\n");
        QCOMPARE(runCommand({"solve", "bits.asc", "--raster", "walls", "--from", "0,0", "--to",
                             "2,0", "--json"})
                     .json()["cost"],
                 4);
    }

    void wallsThatAreTurnedSaySo()
    {
        writeScratch("bits.asc",
                     "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n0 1\n0 0\n");
        QCOMPARE(shell("gdal_translate -a_ullr 5 5 7 7 bits.asc up.tif", scratch({})).status, 0);
        const Finished result = runCommand({"info", "up.tif", "--raster", "walls"});
        QVERIFY2(result.errors.contains("south"), qPrintable(result.errors));
    }

    void aPictureThatEndsEarlySaysSo()
    {
        for (const char* name : {"book.png", "book.jpg"}) {
            writeScratch("cut", contentsOf(sourcePath("tests/imports/") + name).left(3000));
            const Finished result = runCommand({"info", "cut"});
            QVERIFY2(result.status == 2 && result.errors.contains("cut: its pixels end early"),
                     qPrintable(result.errors));
        }
    }
};

QTEST_GUILESS_MAIN(PictureTest)
#include "PictureTest.moc"
