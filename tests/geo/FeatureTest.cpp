#include "support/Properties.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

QString input(const QString& name)
{
    return sourcePath("tests/imports/" + name);
}

/// An OpenStreetMap file over flat.tif, whose 41 x 21 cells are its coordinates here.
class Sketch
{
public:
    /// Tags are as in "highway=path foot=no".
    Sketch& way(const QString& tags, const std::vector<Extent>& points)
    {
        m_text += QString("<way id='%1'>").arg(++m_ways);
        for (const Extent point : points)
            m_text += "<nd " + positionOf(point) + "/>";
        m_text += tagsOf(tags) + "</way>\n";
        return *this;
    }

    Sketch& node(const QString& tags, Extent point)
    {
        m_text += "<node id='1' " + positionOf(point) + '>' + tagsOf(tags) + "</node>\n";
        return *this;
    }

    QString file() const
    {
        return writeScratch("sketch.osm", ("<osm>" + m_text + "</osm>").toUtf8());
    }

private:
    static QString positionOf(Extent point)
    {
        return QString("lon='%1' lat='%2'")
            .arg(10 + point.x * 0.0002, 0, 'f', 12)
            .arg(45.0042 - point.y * 0.0002, 0, 'f', 12);
    }

    static QString tagsOf(const QString& tags)
    {
        QString text;
        for (const QString& tag : tags.split(' '))
            text += "<tag k='" + tag.section('=', 0, 0) + "' v='" + tag.section('=', 1) + "'/>";
        return text;
    }

    QString m_text;
    int m_ways = 0;
};

Problem flatWith(const QString& features, const std::string& profile = "walker")
{
    Problem problem = openProblem(input("flat.tif"));
    problem.start = {0, 10};
    problem.goal = {40, 10};
    must(applyTerrainOptions(problem.map,
                             {.featureFiles = {features.toStdString()}, .profile = profile}, {}));
    return problem;
}

Finished solveAcross(const QString& features, const QStringList& more = {})
{
    return runCommand(QStringList{"solve", input("flat.tif"), "--features", features, "--from",
                                  "0,10", "--to", "40,10", "--json"}
                      + more);
}

bool isSolvable(Problem problem, Point start, Point goal)
{
    problem.start = start;
    problem.goal = goal;
    return plainLeastCost(problem) != infiniteCost;
}

bool isWater(const Problem& problem, Point cell)
{
    const Terrain& terrain = problem.map.terrain.value();
    return terrain.coverClass(terrain.cover.at(cell)).name == "water";
}

/// A band from north to south, over ten of flat.tif's columns unless it is given a wider `east`.
QString bandWith(const QString& properties, const QString& east = "10.004")
{
    return QString("{'type': 'Feature', 'properties': {%1}, 'geometry': {'type': 'Polygon', "
                   "'coordinates': [[[10.002,44],[%2,44],[%2,46],[10.002,46],[10.002,44]]]}}")
        .arg(properties, east);
}

/// Single quotes stand for double ones.
QString writeJsonFile(const QString& name, QString text)
{
    return writeScratch(name, text.replace('\'', '"').toUtf8());
}

QString writeCollection(const QString& name, const QStringList& features)
{
    const QString text = "{'type': 'FeatureCollection', 'features': [%1]}";
    return writeJsonFile(name, text.arg(features.join(',')));
}

/// Over flat.tif, with one value in every cell.
QString writeUniformRaster(int value)
{
    const QString name = QString("all-%1.tif").arg(value);
    shell(QString("gdal_create -if %1 -burn %2 %3").arg(input("flat.tif")).arg(value).arg(name));
    return name;
}

const std::vector<Extent> northToSouth{{14, -1}, {27, 22}};
const std::vector<Extent> westToEast{{-1, 10.5}, {42, 10.5}};

} // namespace

class FeatureTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void lakesSurviveWhatEditorsAndExtractsDoToThem()
    {
        for (const char* name :
             {"lake-missing-island.osm", "lake-clipped.osm", "riverbank.osm", "deleted-bridge.osm",
              "negative-ids.osm", "repeated-way.osm", "inline-geometry.osm", "lake.osm.gz"}) {
            const Problem problem = flatWith(input(name));
            for (int x = 0; x < 41; ++x)
                QVERIFY2(isWater(problem, {x, 10}) == (x >= 16 && x < 25), name);
            QVERIFY2(plainLeastCost(problem) == infiniteCost, name);
        }
        QVERIFY(solveAcross(input("lake-clipped.osm")).errors.contains("cuts open"));
        QVERIFY(!solveAcross(input("lake-missing-island.osm")).errors.contains("cuts open"));
    }

    void riversAreCrossedOnlyByBridgesAndFords()
    {
        const auto canCross = [](const Sketch& sketch) {
            return plainLeastCost(flatWith(sketch.file())) != infiniteCost;
        };
        QVERIFY(!canCross(Sketch().way("waterway=river", northToSouth)));
        QVERIFY(!canCross(Sketch().way("waterway=canal", northToSouth)));
        QVERIFY(canCross(Sketch()
                             .way("waterway=river", northToSouth)
                             .way("highway=path bridge=yes", westToEast)));
        QVERIFY(
            canCross(Sketch().way("waterway=river", northToSouth).node("ford=yes", {20.5, 10.5})));
        QVERIFY(canCross(Sketch()
                             .way("waterway=canal tunnel=yes", northToSouth)
                             .way("natural=wood", westToEast)));
    }

    void aFordIsOnlyForThoseWhoMayUseItsWay()
    {
        const std::tuple<const char*, const char*, bool, bool> cases[] = {
            {"ford=yes", "", true, true},
            {"ford=stepping_stones", "", true, false},
            {"ford=yes", "highway=path", true, false},
            {"ford=yes", "highway=track", true, true},
            {"ford=yes", "highway=track access=private", false, false}};
        for (const auto& [ford, way, onFoot, byCar] : cases) {
            const QString file = Sketch()
                                     .way("waterway=river", northToSouth)
                                     .node(ford, {20.5, 10.5})
                                     .way(way, westToEast)
                                     .file();
            QCOMPARE(solveAcross(file).status, onFoot ? 0 : 1);
            QCOMPARE(solveAcross(file, {"--profile", "car"}).status, byCar ? 0 : 1);
        }
    }

    void laterLandCoverLeavesWaterAndCliffs()
    {
        const QString wood = writeCollection("wood.json", {bandWith("'landuse': 'forest'", "11")});
        const QString plain = writeCollection("plain.json", {bandWith("", "11")});
        for (const char* tags : {"waterway=river", "natural=cliff"}) {
            const QString barrier = Sketch().way(tags, northToSouth).file();
            QCOMPARE(solveAcross(wood, {"--features", barrier}).status, 1);
            const Finished later = solveAcross(barrier, {"--features", wood, "-o", "a.pathscope"});
            QVERIFY(later.status == 1 && later.errors.contains("are kept"));
            QCOMPARE(
                runCommand({"solve", "a.pathscope", "--classes", writeUniformRaster(5)}).status, 1);
            QCOMPARE(solveAcross(barrier, {"--features", plain, "--area-class", "wood"}).status, 0);
        }
        const Problem island =
            flatWith(writeCollection("island.json", {bandWith("'landuse': 'forest'"),
                                                     bandWith("'natural': 'water'", "11")}));
        QVERIFY(!isWater(island, {15, 10}) && isWater(island, {25, 10}));
    }

    void waterBarsTheWayOnACostRasterExceptAtBridges()
    {
        const auto solve = [](const QStringList& more) {
            return runCommand(QStringList{"solve", writeUniformRaster(5), "--raster", "cost",
                                          "--from", "0,10", "--to", "40,10", "--json"}
                              + more);
        };
        Sketch sketch;
        sketch.way("waterway=river", northToSouth);
        QCOMPARE(solve({"--features", sketch.file(), "-o", "barred.pathscope"}).status, 1);
        QCOMPARE(runCommand({"solve", "barred.pathscope"}).status, 1);
        sketch.way("highway=path bridge=yes", {{18, 10.5}, {23, 10.5}});
        QCOMPARE(solve({"--features", sketch.file()}).status, 0);

        const QString plain = writeCollection("plain.json", {bandWith("")});
        QCOMPARE(solve({"--features", plain, "--area-class", "water"}).status, 1);
        const Finished wooded = solve({"--features", plain, "--area-class", "wood"});
        QVERIFY(std::abs(wooded.json()["cost"].toDouble() - 504.6 / 0.8 * 5) < 1);
        QVERIFY(wooded.errors.contains("do not count"));
    }

    void areasOfAnUnknownKindAreNamedOrTakeTheChosenClass()
    {
        const QString grass = bandWith("'landuse': 'grass'", "11");
        for (const QString key : {"landuse", "fclass"}) {
            const QString closed = bandWith("'" + key + "': 'military'");
            const QString file = writeCollection("closed.json", {closed, closed, grass});
            QVERIFY(solveAcross(file).errors.contains("their tag: 2 ('military')"));
            QCOMPARE(solveAcross(file, {"--area-class", "water"}).status, 1);
        }
        const QString extract =
            writeCollection("extract.json", {bandWith("'osm_id': 7, 'fclass': 'park'"), grass});
        QCOMPARE(solveAcross(extract, {"--area-class", "water"}).status, 0);
    }

    void whatAFileLosesIsANote()
    {
        const QByteArray remark = "runtime error: Query timed out";
        writeScratch("partial.osm",
                     contentsOf(Sketch().way("highway=path", westToEast).file())
                         .replace("</osm>", "<remark> " + remark + " </remark></osm>"));
        writeJsonFile("partial.json",
                      "{'elements': [{'type': 'way', 'id': 1, 'tags': {'highway': 'path'}, "
                      "'geometry': [{'lat': 45, 'lon': 10}]}], 'remark': '"
                          + remark + "'}");
        writeCollection("typo.json", {bandWith("'natural': 'wood'"),
                                      bandWith("'natural': 'wood'").replace("Feature", "Faeture"),
                                      bandWith("").replace("Polygon", "Polygn")});
        for (const auto& [file, words] : {std::pair{"partial.osm", "the data is partial"},
                                          {"partial.json", "the data is partial"},
                                          {"typo.json", "of no known type: 1"}}) {
            const Finished result = solveAcross(file);
            QVERIFY2(result.status == 0 && result.errors.contains(words),
                     qPrintable(result.errors));
        }
        // GDAL 3.6 reads the misspelt feature, and 3.10 skips it without a word.
        const Finished listed = runProgram("ogrinfo", {"-al", scratch("typo.json")});
        QCOMPARE(solveAcross("typo.json").errors.contains("tags may be lost: 1"),
                 listed.output.count("OGRFeature(") == 3);
    }

    void theSeaIsToTheRightOfAnyCoast()
    {
        forSeeds(40, [](Random& random) {
            const auto within = [&](int most) {
                return random.below(most * 1000) / 1000.0 + 0.0003;
            };
            const Extent centre{10 + within(20), 5 + within(10)};
            const double angle = within(7);
            const Extent heading{std::cos(angle), std::sin(angle)};
            const auto at = [&](double along) {
                return Extent{centre.x + along * heading.x, centre.y + along * heading.y};
            };
            // In two pieces, which may end within the map.
            const double reach = random.chance(0.5) ? 100 : 3;
            const Problem problem = flatWith(Sketch()
                                                 .way("natural=coastline", {at(0), at(reach)})
                                                 .way("natural=coastline", {at(-reach), at(0)})
                                                 .file());
            problem.map.area().forEach([&](Point cell) {
                const double right =
                    heading.x * (cell.y + 0.5 - centre.y) - heading.y * (cell.x + 0.5 - centre.x);
                QVERIFY(std::abs(right) < 1e-4 || isWater(problem, cell) == (right > 0));
            });
        });
        const Problem island = flatWith(
            Sketch().way("natural=coastline", {{5, 5}, {5, 9}, {9, 9}, {9, 5}, {5, 5}}).file());
        island.map.area().forEach([&](Point cell) {
            QCOMPARE(isWater(island, cell), !(Area{5, 5, 9, 9}.contains(cell)));
        });
    }

    void whoMayUseAWayFollowsItsTagsEvenInASavedProject()
    {
        const std::tuple<const char*, bool, bool> cases[] = {
            {"highway=primary", true, true},
            {"highway=steps", true, false},
            {"highway=path access=yes", true, false},
            {"highway=motorway", false, true},
            {"highway=Motorway", false, true},
            {"highway=primary foot=no", false, true},
            {"highway=service access=private", false, false},
            {"highway=track access=no foot=yes", true, false},
            {"highway=track motor_vehicle=forestry", true, false},
            {"highway=pedestrian motor_vehicle=destination", true, true},
            {"highway=residential;steps", true, false}};
        for (const auto& [tags, onFoot, byCar] : cases) {
            const QString file =
                Sketch().way("waterway=river", northToSouth).way(tags, westToEast).file();
            QVERIFY2(solveAcross(file, {"-o", "saved.pathscope"}).status == (onFoot ? 0 : 1), tags);
            for (const auto& [profile, mayCross] : {std::pair{"car", byCar}, {"tobler", onFoot}})
                QVERIFY2(runCommand({"solve", "saved.pathscope", "--profile", profile}).status
                             == (mayCross ? 0 : 1),
                         tags);
        }
    }

    void aTunnelIsLevelAndIsLeftOnlyAtItsEnds()
    {
        const auto drive = [](const char* goal) {
            return runCommand({"solve", input("ridge.tif"), "--features", input("tunnel.osm"),
                               "--profile", "car", "--from", "0,10", "--to", goal, "--json"});
        };
        QCOMPARE(drive("10,2").status, 1);
        // 19 thousandths of a degree at this latitude, and nothing for the ridge above.
        QVERIFY(std::abs(drive("19,10").json()["cost"].toDouble() - 1561.4) < 1);
    }

    void aRoadCrossesAboveATunnelWithoutJoiningIt()
    {
        forSeeds(60, [](Random& random) {
            const bool isSquare = random.chance(0.3);
            const Point west{1, isSquare ? 10 : 4 + random.below(13)};
            const Point east{39, isSquare ? 10 : 4 + random.below(13)};
            const Point north{isSquare ? 20 : 12 + random.below(17), 0};
            const Point south{isSquare ? 20 : 12 + random.below(17), 20};
            const auto centre = [](Point cell) { return Extent{cell.x + 0.5, cell.y + 0.5}; };
            Sketch sketch;
            sketch.way("natural=water", {{-1, -1}, {50, -1}, {50, 30}, {-1, 30}, {-1, -1}})
                .way("highway=residential", {centre(north), centre(south)});
            // One bore or two, each in two pieces.
            for (int bore = random.below(2); bore >= 0; --bore) {
                const Extent joint{10.5, west.y + bore + 0.5};
                for (const Point portal : {west, east})
                    sketch.way("highway=primary tunnel=yes",
                               {centre(portal + Point{0, bore}), joint});
            }
            const Problem problem = flatWith(sketch.file(), "car");
            QVERIFY(isSolvable(problem, west, east) && isSolvable(problem, north, south));
            QVERIFY(!isSolvable(problem, west, north) && !isSolvable(problem, south, east));
        });
    }

    void everyKindOfFileGivesTheSameCost()
    {
        QCOMPARE(
            shell("cp " + input("highway-list.geojson")
                  + " a.geojson; gzip -k a.geojson; bzip2 -k a.geojson;"
                    "sed 's/\\[\"primary\", \"secondary\"\\]/\"primary\"/' a.geojson >b.geojson;"
                    "ogr2ogr -t_srs EPSG:32632 a.gpkg b.geojson;"
                    "ogr2ogr -where 'natural is not null' lake.shp b.geojson;"
                    "ogr2ogr -where 'highway is not null' -t_srs EPSG:3857 road.shp.zip b.geojson")
                .status,
            0);
        Sketch().way("highway=primary", westToEast).file();
        QCOMPARE(shell("bzip2 -k sketch.osm").status, 0);
        writeScratch("overpass.json",
                     "{\"elements\": [{\"type\": \"way\", \"id\": 1, \"tags\": {\"highway\": "
                     "\"primary\"}, \"nodes\": [1, 2]},"
                     "{\"type\": \"node\", \"id\": 2, \"lat\": 45.0021, \"lon\": 9}, {\"type\": "
                     "\"node\", \"id\": 1, \"lat\": 45.0021, \"lon\": 11}]}");
        QCOMPARE(solveAcross("lake.shp").status, 1);
        for (const char* name : {"a.geojson", "a.geojson.gz", "a.geojson.bz2", "a.gpkg",
                                 "road.shp.zip", "sketch.osm.bz2", "overpass.json"}) {
            const Finished solved = solveAcross("lake.shp", {"--features", name});
            QVERIFY2(std::abs(solved.json()["cost"].toDouble() - 504.6) < 0.1,
                     qPrintable(name + solved.errors));
        }
    }

    void plainPolygonsAreNoGoAreasOrAChosenClass()
    {
        const QString file = writeScratch(
            "plain.geojson", "{\"type\": \"Polygon\", \"coordinates\": "
                             "[[[10.002,44],[10.004,44],[10.004,46],[10.002,46],[10.002,44]]]}");
        const Finished blocked = solveAcross(file);
        QVERIFY(blocked.status == 1 && blocked.errors.contains("no-go"));
        // Ten cells of the forty cost 1.6 and not 1.
        QVERIFY(std::abs(solveAcross(file, {"--area-class", "wood"}).json()["cost"].toDouble()
                         - 504.6 / 0.8 * 46 / 40)
                < 0.2);
        QVERIFY(
            solveAcross(file, {"--area-class", "wod"}).errors.contains("no class called 'wod'"));
        const Finished far = solveAcross(input("tunnel.osm"));
        QVERIFY(far.status == 0 && far.errors.contains("none of the features lies on the map"));
    }

    void anUnreadableFileGetsItsCause()
    {
        QCOMPARE(shell("ogr2ogr whole.gpkg " + input("no-go.geojson")
                       + "; head -c 5000 whole.gpkg >cut.gpkg;"
                         "ogr2ogr alone.shp whole.gpkg; rm alone.shx; head -c 100 "
                       + input("lake.osm.gz")
                       + " >cut.osm.gz;"
                         "head -c 200 "
                       + input("coast.osm") + " >cut.osm")
                     .status,
                 0);
        QCOMPARE(shell("ogr2ogr -where 'highway is not null' bare.shp "
                       + input("highway-list.geojson") + " && rm bare.dbf")
                     .status,
                 0);
        const std::pair<QString, const char*> cases[] = {
            {"bare.shp", "the .dbf file of 'bare' is missing"},
            {Sketch().way("waterway=river tunnel=culvert", northToSouth).file(), "underground"},
            {writeScratch("ways.osm",
                          "<osm><way id='1'><nd ref='1'/><tag k='highway' v='path'/></way></osm>"),
             "lacks the nodes"},
            {writeScratch("tags.osm", "<osm><way id='1'><tag k='natural' v='water'/></way></osm>"),
             "lacks the nodes"},
            {writeScratch("late.osm", "<osm><remark>runtime error: Timeout</remark></osm>"),
             "query failed: 'Timeout'"},
            {"cut.gpkg", "cut short"},
            {"cut.osm.gz", "cut short"},
            {"cut.osm", "cut.osm:5: the file is cut short"},
            {"alone.shp", "its .shx file"},
            {writeScratch("track.gpx", "<gpx></gpx>"), "'gpx'"},
            {writeScratch("comma.osm", "<osm>\n<node id='1' lat='4,5' lon='1'/></osm>"),
             "comma.osm:2: '4,5'"},
            {writeScratch("words.txt", "words"), "is not OpenStreetMap data"}};
        for (const auto& [file, words] : cases) {
            const Finished result = solveAcross(file);
            QVERIFY2(result.status == 2 && result.errors.contains(words),
                     qPrintable(result.errors));
        }
    }

    void aCarNeverUsesTheFootpathsOfAndorra()
    {
        NEEDS_DATA();
        const QString heights = dataPath("terrain/andorra_srtm3_crop.tif");
        const QString osm = dataPath("terrain/andorra.osm.pbf");
        // GDAL alone draws the other ways, widened by a cell.
        QCOMPARE(
            shell(
                QString("ogr2ogr -dialect sqlite -sql \"select buffer(geometry, 0.0009) from lines "
                        "where highway not in ('path', 'footway', 'steps')\" wide.gpkg %1 && "
                        "gdal_create -if %2 -ot Float32 -burn 0 wide.tif && gdal_rasterize -at "
                        "-burn 1 wide.gpkg wide.tif")
                    .arg(osm, heights))
                .status,
            0);
        const Layer<float> isNearRoad =
            openProblem(scratch("wide.tif")).map.terrain.value().heights;
        QCOMPARE(
            runCommand({"export", heights, "--features", osm, "-o", "walker.pathscope"}).status, 0);
        Problem problem = openProblem(scratch("walker.pathscope"));
        const auto roadsElsewhere = [&] {
            const CostModel model(problem.map, problem.rules);
            int count = 0;
            problem.map.area().forEach([&](Point cell) {
                count += int((model.site(cell).bits & SiteRoad) != 0 && isNearRoad.at(cell) == 0);
            });
            return count;
        };
        QVERIFY(roadsElsewhere() > 1000);
        problem.map.terrain.value().setProfile(readyProfile("car").value());
        QCOMPARE(roadsElsewhere(), 0);

        const QJsonArray path =
            runCommand({"solve", "walker.pathscope", "--profile", "car", "--from-lonlat",
                        "1.4913,42.4637", "--to-lonlat", "1.7330,42.5425", "--json"})
                .json()["path"]
                .toArray();
        QVERIFY(path.size() > 300);
        for (const auto& cell : path)
            QCOMPARE(isNearRoad.at({cell.toArray()[0].toInt(), cell.toArray()[1].toInt()}), 1.0F);
    }
};

QTEST_GUILESS_MAIN(FeatureTest)
#include "FeatureTest.moc"
