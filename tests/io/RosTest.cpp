#include "grid/Edits.h"
#include "grid/RobotMargin.h"
#include "grid/StepRules.h"
#include "io/Saving.h"
#include "support/Properties.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

/// Its top row is free, unknown, occupied and free.
const char* const picture = "P2 4 2 255\n254 205 0 254\n254 254 254 254\n";

Result<Opened> openRos(const QByteArray& keys, const OpenOptions& options = {},
                       const QByteArray& pixels = picture)
{
    writeScratch("room.pgm", pixels);
    return openWholeFile(writeScratch("room.yaml", keys).toStdString(), options);
}

QByteArray keysWith(const QByteArray& more = {})
{
    return "image: room.pgm\nresolution: 0.5\norigin: [-1, 2, 0]\n" + more;
}

/// '#' for a wall, '?' for any other cell that cannot be entered.
std::string topRowOf(const Result<Opened>& opened)
{
    const Map map = must(opened).problem.map;
    std::string row;
    for (int x = 0; x < map.width(); ++x)
        row += isWall(map.tiles.at({x, 0})) ? '#'
                                            : (groundCost(map, {x, 0}) == infiniteCost ? '?' : '.');
    return row;
}

} // namespace

class RosTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void thresholdsModesAndUnknownCellsAreAsRosHasThem()
    {
        QCOMPARE(topRowOf(openRos(keysWith())), ".?#.");
        QCOMPARE(topRowOf(openRos(keysWith(), {.isUnknownFree = true})), "..#.");
        QCOMPARE(topRowOf(openRos(keysWith("free_thresh: 0.25"))), "..#.");
        QCOMPARE(topRowOf(openRos(keysWith("negate: true"))), "##.#");
        QCOMPARE(topRowOf(openRos(keysWith("mode: raw"), {}, "P2 4 1 255 0 50 100 255\n")), ".?#?");
        QCOMPARE(topRowOf(openRos(
                     "\xEF\xBB\xBF# saved\r\nImage: /home/robot/room.pgm\r\nresolution: 0.5\r\n"
                     "origin:\r\n- 0\r\n- 0\r\n- 0\r\n")),
                 ".?#.");
    }

    void costsAreMetresAndTheOriginIsTheBottomLeft()
    {
        must(openRos(keysWith()));
        QCOMPARE(runCommand({"solve", "room.yaml", "--from", "0,0", "--to", "3,0", "--json"})
                     .json()["cost"],
                 2.5);
        const auto topLeftWith = [](const QByteArray& yaw) {
            const Problem problem = must(openRos(keysWith().replace("0]", yaw + ']'))).problem;
            const Extent at = problem.map.terrain.value().georeference.coordinatesOf(0.5, 0.5);
            return QPointF(at.x, at.y);
        };
        QCOMPARE(topLeftWith("0"), QPointF(-0.75, 2.75));
        QCOMPARE(topLeftWith("1.5707963267948966"), QPointF(-1.75, 2.25));
    }

    void aRadiusBlocksExactlyTheCellsWithinIt()
    {
        forSeeds(40, [](Random& random) {
            Problem problem{Map(1 + random.below(30), 1 + random.below(30))};
            std::vector<Point> walls(random.below(6));
            for (Point& wall : walls)
                problem.map.tiles.set(
                    wall = random.within(problem.map.width(), problem.map.height()), Tile::Wall);
            must(saveData({problem}, scratch("walls.yaml").toStdString()));
            const double radius = random.below(24) / 2.0;
            const Map map =
                must(openWholeFile(scratch("walls.yaml").toStdString(), {.robotRadius = radius}))
                    .problem.map;
            map.area().forEach([&](Point cell) {
                QCOMPARE(groundCost(map, cell) == infiniteCost,
                         std::ranges::any_of(walls, [&](Point wall) {
                             return distanceBetween(wall, cell) <= radius;
                         }));
            });
        });
    }

    void theMarginFollowsAnyEditAndIsSaved()
    {
        forSeeds(40, [](Random& random) {
            must(saveData({{Map(20, 150)}}, scratch("open.yaml").toStdString()));
            const OpenOptions options{.robotRadius = random.below(16) / 2.0};
            Problem problem =
                must(openWholeFile(scratch("open.yaml").toStdString(), options)).problem;
            for (int dab = 0; dab < 12; ++dab) {
                const Map before = problem.map;
                paintTiles(problem, brushCells(random.within(20, 150), 1 + random.below(9)),
                           random.chance(0.5) ? Tile::Wall : Tile::Floor);
                updateRobotMargin(problem.map, before);
            }
            for (const char* name : {"edited.yaml", "edited.pathscope"}) {
                must(saveData({problem}, scratch(name).toStdString()));
                QVERIFY(must(openWholeFile(scratch(name).toStdString(), options)).problem.map
                        == problem.map);
            }
            QCOMPARE(openProblem(scratch("edited.pathscope")).map.terrain.value().robotRadius,
                     options.robotRadius);
        });
    }

    void aRouteIsWrittenInTheMapFrame()
    {
        must(openRos(keysWith()));
        QCOMPARE(shell("$P solve room.yaml --from 0,0 --to 0,1 -o way.csv").status, 0);
        QCOMPARE(contentsOf(scratch("way.csv")), "x,y,distance,height,cost,world_x,world_y\n0,0,0,"
                                                 "0,0,-0.75,2.75\n0,1,0.5,0,0.5,-0.75,2.25\n");
    }

    void aWrittenMapIsTheSameAgain()
    {
        const Problem original = must(openRos(keysWith().replace("0]", "0.5]"))).problem;
        const Finished written = runCommand({"export", "room.yaml", "-o", "it's \"new\".yaml"});
        QVERIFY2(!written.errors.contains("loses"), qPrintable(written.errors));
        const Problem copy = openProblem(scratch("it's \"new\".yaml"));
        QVERIFY(copy.map.tiles == original.map.tiles
                && copy.map.terrain->cover == original.map.terrain->cover);
        QVERIFY(std::abs(copy.map.terrain->georeference.coordinatesOf(4, 0).y
                         - original.map.terrain->georeference.coordinatesOf(4, 0).y)
                < 1e-12);
        QFile::copy(scratch("room.yaml"), scratch("other.yaml"));
        QFile::remove(scratch("room.yaml"));
        QVERIFY(runCommand({"export", "other.yaml", "-o", "room.yaml"})
                    .errors.contains("would destroy the input"));
    }

    void aBadFileGetsItsCause()
    {
        const auto causeOf = [](const QByteArray& keys) {
            return QString::fromStdString(openRos(keys).error().message()).section('/', -1);
        };
        QCOMPARE(causeOf(keysWith().replace("0.5", "fine")),
                 "room.yaml:2: resolution must be a number from 1e-06 to 1000000, but is 'fine'");
        QCOMPARE(causeOf(keysWith().replace(", 0]", "]")),
                 "room.yaml:3: origin has 2 values, but needs 3");
        QCOMPARE(causeOf(keysWith().replace("room.pgm", "gone.pgm")),
                 "room.yaml: its picture, gone.pgm, is not in its folder");
    }
};

QTEST_GUILESS_MAIN(RosTest)
#include "RosTest.moc"
