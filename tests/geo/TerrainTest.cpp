#include "geo/Geo.h"
#include "grid/Viewshed.h"
#include "io/Saving.h"
#include "support/Searches.h"

#include <QDir>
#include <QJsonDocument>
#include <QTcpServer>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

/// 4 x 4 flat cells, each a thousandth of a degree, from longitude 10 and latitude 50.
QString writeFlatGrid(const QString& name = "flat.asc", const QByteArray& row = "7 7 7 7\n")
{
    return writeScratch(name, "ncols 4\nnrows 4\nxllcorner 10\nyllcorner 50\ncellsize 0.001\n"
                                  + row.repeated(4));
}

QByteArray featureOf(const QByteArray& tag, const QByteArray& type, const QByteArray& coordinates,
                     const QByteArray& more = {})
{
    return "{\"type\": \"FeatureCollection\", " + more
           + "\"features\": [{\"type\": \"Feature\", \"properties\": {" + tag
           + "}, \"geometry\": {\"type\": \"" + type + "\", \"coordinates\": " + coordinates
           + "}}]}";
}

double shareOfPath(const Finished& solved, const std::function<bool(Point)>& holds)
{
    const QJsonArray path = solved.json()["path"].toArray();
    return double(std::count_if(
               path.begin(), path.end(),
               [&](const QJsonValue& cell) { return holds({cell[0].toInt(), cell[1].toInt()}); }))
           / double(path.size());
}

} // namespace

class TerrainTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void viewshedsAgreeWithGdalAndMoveARouteOutOfSight()
    {
        NEEDS_DATA();
        const QString volcano = dataPath("terrain/volcano2.tif");
        Terrain terrain = openProblem(volcano).map.terrain.value();
        for (const Observer& observer : {Observer{{100, 20}, 10}, {{60, 90}, 2}, {{10, 90}, 25}}) {
            terrain.observers = {observer};
            const Extent at =
                terrain.georeference.coordinatesOf(observer.cell.x + 0.5, observer.cell.y + 0.5);
            QCOMPARE(shell(QString("gdal_viewshed -ox %1 -oy %2 -oz %3 %4 seen.tif")
                               .arg(at.x, 0, 'f')
                               .arg(at.y, 0, 'f')
                               .arg(observer.eyeHeight)
                               .arg(volcano))
                         .status,
                     0);
            const Layer<float> theirs =
                openProblem(scratch("seen.tif")).map.terrain.value().heights;
            const Layer<std::uint8_t> ours = sightOf(terrain);
            int agreed = 0;
            Area{0, 0, ours.width(), ours.height()}.forEach([&](Point cell) {
                agreed += int((theirs.at(cell) > 0) == ((ours.at(cell) & SightVisible) != 0));
            });
            QVERIFY2(agreed >= 0.97 * ours.width() * ours.height(),
                     qPrintable(QString::number(agreed)));
        }
        terrain.observers = {{{110, 10}, 10}};
        const auto isSeen = [&](Point cell) {
            return (sightOf(terrain).at(cell) & SightVisible) != 0;
        };
        const QStringList query{"solve", volcano, "--from", "5,60", "--to", "115,60", "--json"};
        const double careless = shareOfPath(runCommand(query), isSeen);
        const double careful =
            shareOfPath(runCommand(query + QStringList{"--observer", "110,10,10"}), isSeen);
        QVERIFY2(careless > 0.1 && careful < careless / 4,
                 qPrintable(QString("%1 %2").arg(careless).arg(careful)));
    }

    void aCarFollowsTheRoadsOfAndorra()
    {
        NEEDS_DATA();
        const QString heights = dataPath("terrain/andorra_srtm3_crop.tif");
        for (const QString& features :
             {dataPath("terrain/andorra.osm.pbf"), dataPath("terrain/andorra_roads.geojson")}) {
            const Finished solved =
                runCommand({"solve", heights, "--features", features, "--profile", "car",
                            "--from-lonlat", "1.4913,42.4637", "--to-lonlat", "1.5976,42.5669",
                            "--json", "-o", "andorra.pathscope", "-o", "route.geojson"});
            QVERIFY2(solved.status == 0, qPrintable(solved.errors));
            const Layer<Road> roads =
                openProblem(scratch("andorra.pathscope")).map.terrain.value().roads;
            QVERIFY(shareOfPath(solved, [&](Point cell) { return roads.at(cell) != Road::None; })
                    > 0.97);
            const QJsonValue first = QJsonDocument::fromJson(
                contentsOf(scratch("route.geojson")))["features"][0]["geometry"]["coordinates"][0];
            QVERIFY(std::abs(first[0].toDouble() - 1.4913) < 0.0005
                    && std::abs(first[1].toDouble() - 42.4637) < 0.0005);
        }
    }

    void dimdalCellsComeBackByteForByteAndCanBeMadeAnew()
    {
        NEEDS_DATA();
        const QByteArray original = contentsOf(dataPath("dimdal/data/cells.mem"));
        for (const auto& [source, copy] : {std::pair{dataPath("dimdal/config.json"), "first.mem"},
                                           {dataPath("dimdal/data/cells.mem"), "second.mem"},
                                           {scratch("first.mem"), "third.mem"}}) {
            QCOMPARE(runCommand({"export", source, "-o", copy}).status, 0);
            QVERIFY(contentsOf(scratch(copy)) == original);
        }
        writeScratch("lake.geojson", featureOf("\"natural\": \"wood\"", "Polygon",
                                               "[[[-122.72,37.92],[-122.68,37.92],[-122.68,37.95],["
                                               "-122.72,37.95],[-122.72,37.92]]]"));
        QCOMPARE(runCommand({"export", dataPath("dimdal/config.json"), "--features", "lake.geojson",
                             "-o", "made.mem"})
                     .status,
                 0);
        const QByteArray made = contentsOf(scratch("made.mem"));
        QCOMPARE(made.size(), original.size());
        QCOMPARE(made[0], char(0x30 | 10));
        QCOMPARE(made[made.size() - 2], char(0x30 | 15));
        for (qsizetype index = 1; index < made.size(); index += 2)
            QCOMPARE(made[index], original[index]);
    }

    void zippedSrtmAndPngHeightmapsOpen()
    {
        NEEDS_DATA();
        QCOMPARE(openProblem(dataPath("terrain/N42E001.hgt.zip")).map.width(), 1201);
        QVERIFY(std::abs(openProblem(dataPath("dimdal/data/bolinas-lagoon.tif.png"))
                             .map.terrain.value()
                             .georeference.cell.x
                         - 26.958)
                < 0.001);
    }

    void degreesAndFeetBecomeMetres()
    {
        QVERIFY(std::abs(
                    runCommand({"solve", writeFlatGrid(), "--from", "0,0", "--to", "0,3", "--json"})
                        .json()["cost"]
                        .toDouble()
                    - 333.69)
                < 0.01);
        QCOMPARE(shell("gdal_translate -a_srs EPSG:2227 -a_ullr 6000000 2000400 6000400 2000000 "
                       "flat.asc feet.tif")
                     .status,
                 0);
        QVERIFY(std::abs(runCommand({"solve", "feet.tif", "--from", "0,0", "--to", "3,0", "--json"})
                             .json()["cost"]
                             .toDouble()
                         - 91.44)
                < 0.001);
    }

    void toblersWalkerTakesHisTime()
    {
        for (const int rise : {-30, -5, 0, 20}) {
            writeScratch(
                "ramp.asc",
                QString("ncols 3\nnrows 1\nxllcorner 500000\nyllcorner 0\ncellsize 100\n0 %1 %2\n")
                    .arg(rise)
                    .arg(2 * rise)
                    .toUtf8());
            const double metresPerSecond = 6 * std::exp(-3.5 * std::abs(rise / 100.0 + 0.05)) / 3.6;
            const Finished solved = runCommand({"solve", "ramp.asc", "--profile", "tobler",
                                                "--from", "0,0", "--to", "2,0", "--json"});
            QVERIFY(std::abs(solved.json()["cost"].toDouble() - 200 / metresPerSecond) < 1e-3);
        }
    }

    void costsClassesAndResultsGoThroughRasters()
    {
        const QStringList across{"--from", "0,0", "--to", "3,0", "--cell-size", "1", "--json"};
        const QString steps = writeFlatGrid("steps.asc", "1 3 5 10\n");
        QCOMPARE(runCommand(QStringList{"solve", steps, "--raster", "cost", "-o", "cost.tif", "-o",
                                        "route.csv"}
                            + across)
                     .json()["cost"],
                 13.5);
        QCOMPARE(openProblem(scratch("cost.tif")).map.terrain.value().heights.at({2, 0}), 6.0F);
        QVERIFY(contentsOf(scratch("route.csv")).endsWith("3,0,3,0,13.5,10.0035000,50.0035000\n"));
        // Wetland 4, rock 2.5, wood 1.6 and grass 1.
        QCOMPARE(runCommand(QStringList{"solve", writeFlatGrid(), "--classes", steps} + across)
                     .json()["cost"]
                     .toDouble(),
                 6.6);
        QCOMPARE(runCommand(QStringList{"solve", steps, "--height-scale", "2", "--climb-cost", "1"}
                            + across)
                     .json()["cost"],
                 21);
        QCOMPARE(runCommand(QStringList{"solve", steps, "--max-slope", "65"} + across).status, 1);
    }

    void whatCannotWorkIsExplained()
    {
        const QString flat = writeFlatGrid();
        writeScratch("sea.geojson", featureOf("\"natural\": \"water\"", "Polygon",
                                              "[[[9,49],[11,49],[11,51],[9,51],[9,49]]]"));
        shell("gdal_create -outsize 20000 20000 -co SPARSE_OK=YES vast.tif; gdal_create -outsize "
              "900 900 -burn 3 whole.tif; head -c 90000 whole.tif >cut.tif");
        const std::pair<QStringList, const char*> cases[] = {
            {{flat, "--features", "sea.geojson"}, "the start 0,0 is on water"},
            {{writeFlatGrid("minus.asc", "1 -2 1 1\n"), "--raster", "cost"},
             "1,0 has the negative value -2"},
            {{"vast.tif"}, "each side must be"},
            {{"cut.tif"}, "cut short"},
            {{flat, "-a", "jps"}, "jps needs uniform costs"},
            {{flat, "--profile", writeScratch("typo.json", "{\"maxslop\": 3}")}, "'maxslop'"},
            {{flat, "--profile",
              writeScratch("class.json",
                           "{\"base\": \"car\", \"cover\": [{\"name\": \"wod\", \"cost\": 3}]}")},
             "'wod' is not a class"}};
        for (const auto& [arguments, words] : cases) {
            const Finished result =
                runCommand(QStringList{"solve", "--from", "0,0", "--to", "3,3"} + arguments);
            QVERIFY2(result.status == 2 && result.errors.contains(words),
                     qPrintable(result.errors));
        }
        QVERIFY(runCommand({"solve", flat, "--from", "0,0", "--to", "3,3", "-a", "bfs"})
                    .errors.contains("bfs ignores costs"));
    }

    void aFileCannotLeadToAnotherPathOrTheNetwork()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const QByteArray url = "http://127.0.0.1:" + QByteArray::number(server.serverPort()) + "/x";
        writeScratch("link.geojson",
                     featureOf("\"highway\": \"primary\"", "LineString",
                               "[[10,50],[10.004,50.004]]",
                               "\"crs\": {\"type\": \"link\", \"properties\": {\"href\": \"" + url
                                   + "\"}},"));
        const QByteArray virtualRaster =
            "<VRTDataset rasterXSize='4' rasterYSize='4'><VRTRasterBand "
            "band='1'><SimpleSource><SourceFilename>/vsicurl/"
            + url + "</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>";
        QCOMPARE(runCommand({"solve", writeFlatGrid(), "--from", "0,0", "--to", "1,1", "--features",
                             "link.geojson"})
                     .status,
                 0);
        QCOMPARE(runCommand(
                     {"solve", "flat.asc", "--classes", writeScratch("virtual.tif", virtualRaster)})
                     .status,
                 2);
        QCOMPARE(runCommand({"solve", "flat.asc", "--features", "/vsicurl/" + url}).status, 2);
        QVERIFY(!server.waitForNewConnection(50));

        QDir().mkdir(scratch("inner"));
        const QString outside = writeScratch("outside.mem", QByteArray(8, '\0'));
        for (const QByteArray& name : {QByteArray("../outside.mem"), outside.toUtf8()}) {
            const QString config = writeScratch(
                "inner/config.json", contentsOf(sourcePath("tests/fuzz/seeds/dimdal/config.json"))
                                         .replace("./cells.mem", name));
            QVERIFY(runCommand({"info", config}).errors.contains("not a file within this folder"));
        }
    }
};

QTEST_GUILESS_MAIN(TerrainTest)
#include "TerrainTest.moc"
