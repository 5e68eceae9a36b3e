#include "grid/Edits.h"
#include "grid/Viewshed.h"
#include "io/Saving.h"
#include "support/Properties.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

QString imported(const QString& name)
{
    return sourcePath("tests/imports/" + name);
}

void run(const QString& script)
{
    const Finished result = shell(script);
    if (result.status != 0)
        qFatal("%s: %s", qPrintable(script), qPrintable(result.errors));
}

QString writeRow(const QByteArray& values, const QByteArray& place = "500\ncellsize 10\n")
{
    return writeScratch("row.asc", "ncols 4\nnrows 1\nxllcorner 20\nyllcorner " + place + values);
}

Terrain terrainOf(const QString& path)
{
    return openProblem(path).map.terrain.value();
}

QString heightsOf(const QString& name)
{
    const Terrain terrain = terrainOf(scratch(name));
    QStringList heights;
    for (const float height : terrain.heights.row(0))
        heights << QString::number(height);
    return heights.join(' ');
}

double costOf(const QStringList& arguments)
{
    return runCommand(QStringList{"solve", "--json"} + arguments).json()["cost"].toDouble(NAN);
}

QString notesOn(const QString& path)
{
    return runCommand({"info", path}).errors;
}

bool isNear(double value, double expected, double share)
{
    return std::abs(value / expected - 1) <= share;
}

/// Between two cells, as GDAL's own program places them in space.
double groundDistance(const QString& name, Point from, Point to)
{
    const QList<QByteArray> numbers =
        shell(QString("printf '%1.5 %2.5 0\\n%3.5 %4.5 0\\n' | gdaltransform -t_srs EPSG:4978 %5")
                  .arg(from.x)
                  .arg(from.y)
                  .arg(to.x)
                  .arg(to.y)
                  .arg(name))
            .output.simplified()
            .split(' ');
    const auto along = [&](int axis) {
        return numbers.at(axis).toDouble() - numbers.at(axis + 3).toDouble();
    };
    return std::hypot(along(0), along(1), along(2));
}

void checkDistances(const QString& name, Random& random)
{
    const Terrain terrain = terrainOf(scratch(name));
    for (const Point step : {Point{1, 0}, {0, 1}, {1, 1}}) {
        const Point from = random.within(terrain.heights.width() - 1, terrain.heights.height() - 1);
        const Extent here = terrain.georeference.cellSize(from.y);
        const Extent there = terrain.georeference.cellSize(from.y + step.y);
        QVERIFY(isNear(std::hypot(step.x * (here.x + there.x), step.y * (here.y + there.y)) / 2,
                       groundDistance(name, from, from + step), 0.01));
    }
}

} // namespace

class RasterTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void everyKindOfVoidIsNoData_data()
    {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<QString>("options");
        QTest::addColumn<bool>("isGuess");
        const auto add = [](const char* name, const char* row, const char* options, bool isGuess) {
            QTest::newRow(name) << QByteArray(row) << options << isGuess;
        };
        add("inner mask", "5 0 7 8", "-ot Byte -mask 1 --config GDAL_TIFF_INTERNAL_MASK YES",
            false);
        add("mask file", "5 0 7 8", "-ot Byte -mask 1 --config GDAL_TIFF_INTERNAL_MASK NO", false);
        add("alpha", "5 0 7 8", "-ot Byte -b 1 -b 1 -colorinterp gray,alpha", false);
        add("real alpha", "5 0 7 8", "-ot Float32 -b 1 -b 1 -colorinterp gray,alpha", false);
        add("png alpha", "5 0 7 8", "-of PNG -ot UInt16 -b 1 -b 1", false);
        add("-32767", "5 -32767 7 8", "-ot Int16", true);
        add("32767", "5 32767 7 8", "-ot Int16", true);
        add("-99999", "5 -99999 7 8", "-ot Float32", true);
        add("least float", "5 -3.4028234e38 7 8", "-ot Float32", true);
    }

    void everyKindOfVoidIsNoData()
    {
        QFETCH(const QByteArray, row);
        QFETCH(const QString, options);
        QFETCH(const bool, isGuess);
        writeRow(row);
        run("rm -f void.tif*; gdal_translate " + options + " row.asc void.tif");
        QCOMPARE(heightsOf("void.tif"), "5 nan 7 8");
        QCOMPARE(notesOn(scratch("void.tif")).contains("taken for no-data"), isGuess);
    }

    void signedBytesKeepTheirSign()
    {
        writeRow("5 251 128 127");
        run("gdal_translate -ot Byte -co PIXELTYPE=SIGNEDBYTE row.asc signed.tif");
        QCOMPARE(heightsOf("signed.tif"), "5 -5 -128 127");
        QVERIFY(std::isnan(terrainOf(imported("signed-byte.tif")).heights.at({4, 3})));
    }

    void aGridMayBeginWithAVoid()
    {
        writeRow("nan 6 NaN 8");
        QCOMPARE(heightsOf("row.asc"), "nan 6 nan 8");
    }

    void everyUnitOfHeightBecomesMetres()
    {
        writeRow("1000 0 0 0");
        const std::pair<const char*, double> units[] = {{"cm", 10},
                                                        {"Millimeters", 1},
                                                        {"dm", 100},
                                                        {"km", 1e6},
                                                        {"feet", 304.8},
                                                        {"ftUS", 304.8006},
                                                        {"US survey foot", 304.8006},
                                                        {"height in feet", 304.8},
                                                        {"inches", 25.4},
                                                        {"meters above sea level", 1000},
                                                        {"kelvin", 1000}};
        for (const auto& [unit, metres] : units) {
            writeScratch("row.asc.aux.xml", "<PAMDataset><PAMRasterBand band='1'><UnitType>"
                                                + QByteArray(unit)
                                                + "</UnitType></PAMRasterBand></PAMDataset>");
            QVERIFY2(isNear(terrainOf(scratch("row.asc")).heights.at({0, 0}), metres, 3e-7), unit);
        }
        QVERIFY(notesOn(scratch("row.asc")).contains("'kelvin' is no known length"));
        run("rm row.asc.aux.xml");
        QVERIFY(
            isNear(terrainOf(imported("vertical-feet.asc")).heights.at({0, 0}), 304.8006, 3e-7));
    }

    void depthsBecomeNegativeHeightsOnce()
    {
        run("gdal_translate -a_srs EPSG:32631+5715 " + writeRow("0 2 3 -4") + " depths.tif");
        QCOMPARE(heightsOf("depths.tif"), "0 -2 -3 4");
        QVERIFY(notesOn("depths.tif").contains("are depths"));
        QCOMPARE(
            runCommand({"export", "depths.tif", "--geotiff", "heights", "-o", "again.tif"}).status,
            0);
        QCOMPARE(heightsOf("again.tif"), "0 -2 -3 4");
    }

    void aForeignRasterGetsACommandThatConvertsIt()
    {
        for (const QString name : {"foreign.vrt", "foreign.gpkg", "foreign.nc", "foreign.img"}) {
            run("gdal_translate -ot Float32 -a_srs EPSG:32631 " + writeRow("1 2 3 4") + ' ' + name);
            run("rm -f foreign-converted.tif; " + notesOn(name).section("convert it with: ", 1));
            QCOMPARE(heightsOf("foreign-converted.tif"), "1 2 3 4");
        }
        QVERIFY(notesOn(writeScratch("maze.svg", "<svg></svg>")).contains("SVG drawing"));
        QVERIFY(notesOn(writeScratch("other.xml", "<other/>")).contains("XML of a kind"));
    }

    void everyUnknownClassIsListed()
    {
        const QString file = writeRow("80 1 40 50");
        QVERIFY(runCommand({"info", file, "--classes", file}).errors.contains(": 40, 50, 80; "));
    }

    void exportedHeightsReopenTheSame()
    {
        writeRow("1000 2000 0 0");
        run("gdal_translate -a_srs EPSG:2227 -a_ullr 6000000 2000100 6000400 2000000 row.asc "
            "plane.tif");
        for (const QString& path :
             {imported("feet.tif"), scratch("plane.tif"), imported("moon.tif"),
              imported("tall-mercator.tif"), imported("south-up.tif")}) {
            QCOMPARE(runCommand({"export", path, "--geotiff", "heights", "-o", "out.tif"}).status,
                     0);
            const Terrain before = terrainOf(path);
            const Terrain after = terrainOf(scratch("out.tif"));
            QVERIFY2(before.heights == after.heights
                         && before.georeference.transform == after.georeference.transform
                         && isNear(before.georeference.cellSize(0).x,
                                   after.georeference.cellSize(0).x, 1e-6),
                     qPrintable(path));
            QVERIFY(shell("gdalinfo out.tif").output.contains("Unit Type: metre"));
        }
    }

    void aNewCellSizeKeepsProportionsAndIsExported()
    {
        for (const char* const name :
             {"flat.tif", "feet.tif", "tall-mercator.tif", "first-nan.asc"}) {
            for (const QString size : {"3", "0.002"}) {
                const Terrain before = terrainOf(imported(name));
                const Extent was = before.georeference.cellSize(before.heights.height() / 2);
                QCOMPARE(runCommand({"export", imported(name), "--cell-size", size, "--geotiff",
                                     "heights", "-o", "out.tif"})
                             .status,
                         0);
                const Extent is = terrainOf(scratch("out.tif")).georeference.cellSize(0);
                QVERIFY2(is.x == size.toDouble() && isNear(is.y / is.x, was.y / was.x, 1e-9), name);
            }
        }
    }

    void distancesAreTrueOrTheGivenCommandMakesThemSo_data()
    {
        QTest::addColumn<QString>("place");
        QTest::addColumn<bool>("isRefused");
        QTest::newRow("utm") << "EPSG:32632 -a_ullr 500000 5000000 500400 4999400" << false;
        QTest::newRow("mercator") << "EPSG:3857 -a_ullr 1e6 11e6 3e6 7e6" << false;
        QTest::newRow("plate carree") << "EPSG:4087 -a_ullr 1e6 7e6 2e6 5e6" << false;
        QTest::newRow("equal area") << "EPSG:6933 -a_ullr 1e6 3.9e6 1.04e6 3.8e6" << false;
        QTest::newRow("pole") << "EPSG:3413 -a_ullr -2e4 2e4 2e4 -2e4" << false;
        QTest::newRow("date line") << "EPSG:3832 -a_ullr 3.3e6 7e6 3.4e6 6.9e6" << false;
        QTest::newRow("sinusoidal") << "ESRI:54008 -a_ullr 7e6 5.5e6 7.02e6 5.48e6" << true;
        QTest::newRow("a continent") << "EPSG:3035 -a_ullr 1e6 5e6 7e6 1e6" << true;
    }

    void distancesAreTrueOrTheGivenCommandMakesThemSo()
    {
        QFETCH(const QString, place);
        QFETCH(const bool, isRefused);
        run("rm -f a\\ map*; gdal_create -outsize 80 120 -burn 7 -a_srs " + place + " 'a map.tif'");
        const Finished info = runCommand({"info", "a map.tif"});
        QCOMPARE(info.status != 0, isRefused);
        if (isRefused)
            run(info.errors.mid(info.errors.indexOf("gdalwarp")));
        run(isRefused ? "mv 'a map-reprojected.tif' good.tif" : "mv 'a map.tif' good.tif");
        forSeeds(2, [](Random& random) { checkDistances("good.tif", random); });
    }

    void classesMayBeInAnyProjection()
    {
        run("gdal_create -outsize 50 50 -burn 3 -a_srs ESRI:54008 -a_ullr 7e5 5.1e6 9e5 4.9e6 "
            "classes.tif");
        QVERIFY(notesOn(scratch("classes.tif")).contains("gdalwarp"));
        const QStringList across{imported("flat.tif"), "--from", "0,0", "--to", "9,0"};
        QVERIFY(costOf(across + QStringList{"--classes", "classes.tif"}) > costOf(across));
    }

    void sizesOnTheGroundSurviveAProjectAndACrop()
    {
        for (const auto& [name, cost] :
             {std::pair{"moon.tif", 238.90}, {"tall-mercator.tif", 52343}}) {
            Problem problem = openProblem(imported(name));
            must(saveData({problem}, scratch("kept.pathscope").toStdString()));
            QVERIFY(
                isNear(costOf({"kept.pathscope", "--from", "0,0", "--to", "8,0"}), cost, 0.002));
            const Extent before = problem.map.terrain.value().georeference.cellSize(5);
            reframe(problem, {1, 4, 6, 7});
            QVERIFY(isNear(problem.map.terrain.value().georeference.cellSize(1).x, before.x, 1e-9));
        }
    }

    void theHorizonIsNearerOnTheMoon()
    {
        run("gdal_create -outsize 400 1 -a_srs '+proj=eqc +R=1737400' -a_ullr 0 5 4000 -5 "
            "plain.tif");
        Terrain terrain = terrainOf(scratch("plain.tif"));
        terrain.observers = {{{0, 0}, 2}};
        const Layer<std::uint8_t> sight = sightOf(terrain);
        const auto seen = std::ranges::count(sight.row(0), SightKnown | SightVisible);
        QVERIFY(isNear(10.0 * double(seen), std::sqrt(2 * 1737400 * 2.0), 0.01));
    }

    void longitudesMayBeCountedEitherWay()
    {
        for (const QString from : {"-109.9995,39.9965", "250.0005,39.9965"})
            QVERIFY(isNear(costOf({imported("east-360.tif"), "--from-lonlat", from, "--to-lonlat",
                                   "-109.9915,39.9965", "-o", "route.csv"}),
                           683.19, 1e-4));
        QVERIFY(contentsOf(scratch("route.csv")).endsWith(",-109.9915000,39.9965000\n"));
        run("gdal_create -outsize 360 180 -a_srs EPSG:4326 -a_ullr 0 90 360 -90 globe.tif");
        QVERIFY(
            isNear(costOf({"globe.tif", "--from-lonlat", "179.5,0.5", "--to-lonlat", "-179.5,0.5"}),
                   111315, 1e-4));
        QVERIFY(
            isNear(costOf({imported("moon.tif"), "--from-lonlat", "10.0005,9.9995", "--to", "8,0"}),
                   238.90, 1e-4));
    }

    void northIsAtTheTopAndEastAtTheRight()
    {
        writeScratch("square.asc",
                     "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 2\n3 4\n");
        for (const auto& [corners, row] :
             {std::pair{"400 100 420 120", "3 4"}, {"420 120 400 100", "2 1"}}) {
            run(QString("gdal_translate -a_ullr %1 square.asc turned.tif").arg(corners));
            QCOMPARE(heightsOf("turned.tif"), row);
            QVERIFY(terrainOf(scratch("turned.tif")).georeference.coordinatesOf(0, 0)
                    == (Extent{400, 120}));
            QVERIFY(notesOn(scratch("turned.tif")).contains("were reversed"));
        }
    }

    void aGuessAtDegreesOrMetresIsANote()
    {
        QVERIFY(notesOn(imported("arcminute.asc")).contains("taken for degrees"));
        QVERIFY(notesOn(writeRow("1 2 3 4", "40\ncellsize 0.5\n")).contains("taken for metres"));
        run("gdal_create -outsize 4 4 -a_srs EPSG:4326 -a_ullr 500000 5000040 500040 5000000 "
            "wrong.tif");
        QVERIFY(notesOn("wrong.tif").contains("taken for metres"));
        QCOMPARE(notesOn(imported("flat.tif")), "");
    }

    void dimdalsBoundsGiveASlopeLimitItsCellSize()
    {
        NEEDS_DATA();
        QCOMPARE(runCommand({"export", dataPath("dimdal/config.json"), "--max-slope", "30", "-o",
                             "sloped.pathscope"})
                     .status,
                 0);
        // The heightmap beside it has cells of 27 m.
        const Extent size = terrainOf(scratch("sloped.pathscope")).georeference.cellSize(111);
        QVERIFY(isNear(size.x, 27, 0.02) && isNear(size.y, 27, 0.02));
    }

    void aBrokenFileGetsItsCause()
    {
        run("gdal_create -outsize 900 900 -burn 3 whole.tif; head -c 90000 whole.tif >cut.tif; "
            "head -c 6 whole.tif >stub.tif; "
            "head -c 5000 /dev/zero >N42E001.hgt");
        QVERIFY(notesOn("cut.tif").contains("cut short, at row 100 of 900"));
        QVERIFY(notesOn("N42E001.hgt").contains("1201 or 3601"));
        QCOMPARE(notesOn("stub.tif"), "stub.tif: the file is cut short\n");
    }
};

QTEST_GUILESS_MAIN(RasterTest)
#include "RasterTest.moc"
