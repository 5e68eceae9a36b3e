#include "grid/Enclosure.h"
#include "grid/Regions.h"
#include "support/Properties.h"
#include "support/Searches.h"

#include <QFile>

using namespace pathscope;
using namespace pathscope::testing;

class NoAnswerTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void noPathSaysWhatHemsTheSearchIn_data()
    {
        QTest::addColumn<QByteArray>("map");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("note");
        const QByteArray raster = "ncols 5\nnrows 3\nxllcorner 500\nyllcorner 500\ncellsize 10\n"
                                  "NODATA_value -9\n";
        const QByteArray pond = "type octile\nheight 3\nwidth 4\nmap\n....\n.WW.\n....\n";
        QTest::newRow("walls") << QByteArray("^.#...\n###..$\n") << ""
                               << "the start 0,0 is enclosed in 2 cells by the edge of the map "
                                  "(50%), walls (50%)";
        QTest::newRow("steep")
            << raster + "0 0 0 0 0\n0 0 99 0 0\n0 0 0 0 0\n"
            << "--from 0,0 --to 2,1 --max-slope 30"
            << "the goal 2,1 is enclosed in its own cell by slopes over the limit";
        QTest::newRow("void") << raster + "0 0 0 -9 0\n0 0 0 -9 0\n0 0 0 -9 0\n"
                              << "--from 0,0 --to 4,1"
                              << "the goal 4,1 is enclosed in 3 cells by the edge of the map "
                                 "(62%), cells with no data (38%)";
        QTest::newRow("one way") << pond << "--from 0,0 --to 1,1"
                                 << "the goal 1,1 is enclosed in 2 cells by land from which water "
                                    "cannot be entered";
    }

    void noPathSaysWhatHemsTheSearchIn()
    {
        QFETCH(const QByteArray, map);
        QFETCH(const QString, options);
        QFETCH(const QString, note);
        writeScratch("shut", map);
        for (const char* output : {"", " -o shut.pathscope"}) {
            const Finished result = shell("$P solve shut --json " + options + output);
            QCOMPARE(result.errors.section('\n', -2), "note: " + note + '\n');
            QCOMPARE(result.json()["notices"][0].toString(), note);
            QCOMPARE(result.status, 1);
        }
    }

    void theEnclosureIsTheSmallerRegionAndOnlyWhereThereIsNoPath()
    {
        int enclosed = 0;
        forSeeds(300, [&](Random& random) {
            const Problem problem = randomProblem(random, Ground(random.below(3)), 10);
            const auto enclosure = enclosureOf(problem, {});
            QCOMPARE(enclosure.has_value(), plainLeastCost(problem) == infiniteCost);
            if (!enclosure)
                return;
            ++enclosed;
            const SearchGrid grid(problem.map, problem.rules);
            std::size_t toGoal = 0;
            problem.map.area().forEach(
                [&](Point cell) { toGoal += canReach(grid, cell, problem.goal.value()) ? 1 : 0; });
            const std::size_t fromStart = regionAround(grid, problem.start.value()).size;
            QCOMPARE(enclosure->size, std::min(fromStart, toGoal));
            QCOMPARE(enclosure->holdsStart, fromStart <= toGoal);
        });
        QVERIFY(enclosed > 30);
    }

    void anEndSaysWhatItIsOn()
    {
        Problem problem{Map(2, 1), {}, Point{0, 0}, Point{1, 0}};
        Terrain& terrain = problem.map.terrain.emplace(2, 1);
        terrain.profile.roads[0].cost = infiniteCost;
        terrain.roads.set({1, 0}, Road::Small);
        QCOMPARE(problem.checkEnds().error().cause,
                 "the goal 1,0 is on small road, which cannot be crossed");
        problem.map.tiles.set({0, 0}, Tile::Tree);
        QCOMPARE(problem.checkEnds().error().cause,
                 "the start 0,0 is on trees, which cannot be crossed");
    }

    void anAlgorithmThatNeverBeganReplacesNoFile()
    {
        writeScratch("a.maze", "^.\n.$\n");
        QCOMPARE(shell("$P solve a.maze -o good.pathscope").status, 0);
        const QByteArray good = contentsOf(scratch("good.pathscope"));
        const Finished result =
            shell("$P solve a.maze --program 'sh nosuch.sh' -o good.pathscope -o new.png");
        QCOMPARE(result.status, 3);
        QVERIFY(result.errors.contains("note: good.pathscope is not written, because the algo"));
        QVERIFY(contentsOf(scratch("good.pathscope")) == good
                && !QFile::exists(scratch("new.png")));
    }

    void aFormatThatCannotHoldTheMapSaysSoBeforeTheSearch()
    {
        writeScratch("a.maze", "^.\n.$\n");
        for (const QString output : {"out.json", "out.mem", "out.geojson", "out.gpx",
                                     "out.tif --geotiff heights", "out.tif --geotiff viewshed"}) {
            const Finished result = shell("$P solve a.maze -o first.maze -o " + output);
            QVERIFY2(result.errors.startsWith(output.section(' ', 0, 0) + ": "),
                     qPrintable(result.errors));
            QVERIFY(result.status == 2 && result.output.isEmpty());
            QVERIFY(!QFile::exists(scratch("first.maze")));
        }
    }
};

QTEST_GUILESS_MAIN(NoAnswerTest)
#include "NoAnswerTest.moc"
