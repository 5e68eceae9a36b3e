#include "analysis/RouteSummary.h"
#include "io/Saving.h"
#include "support/Properties.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

void varyTerrain(Terrain& terrain, Random& random)
{
    const Area area{0, 0, terrain.heights.width(), terrain.heights.height()};
    if (random.chance(0.5)) {
        terrain.heightStep = 0.5;
        area.forEach([&](Point cell) { terrain.heights.set(cell, float(random.below(256)) / 2); });
    }
    if (random.chance(0.2))
        terrain.heights.set(random.within(area.right, area.bottom), std::nanf(""));
    if (random.chance(0.5))
        terrain.georeference = {};
    if (random.chance(0.3))
        terrain.georeference.transform = {{5, 1, 0, 9, 0, -1}};
    terrain.hasCostRaster = random.chance(0.2);
    Profile& profile = terrain.profile;
    profile.climbCost = random.below(2);
    profile.exposureCost = random.chance(0.5) ? 100 : 7;
    profile.maxHeightDiff = random.chance(0.5) ? 0.25 : infiniteCost;
    if (random.chance(0.5)) {
        profile.name = "Dimdal";
        for (GroundClass& kind : profile.cover)
            kind.tags.clear();
    }
}

Problem variedProblem(Random& random, bool isSquareTerrain)
{
    Problem problem;
    do {
        problem =
            randomProblem(random, isSquareTerrain ? Ground::Terrain : Ground(random.below(3)), 5);
    } while (isSquareTerrain && problem.map.width() != problem.map.height());
    Map& map = problem.map;
    for (const Tile tile : {Tile::Wall, Tile(7), Tile::Water, Tile::Swamp, Tile::Tree}) {
        if (random.chance(0.15))
            map.tiles.set(random.within(map.width(), map.height()), tile);
    }
    if (map.terrain)
        varyTerrain(*map.terrain, random);
    if (random.chance(0.3))
        problem.goal.reset();
    if (random.chance(0.2))
        problem.start.reset();
    return problem;
}

/// Each part of a problem: its name in a warning, and how it is put back.
struct Part
{
    std::string name;
    std::function<void(Problem& reopened, const Problem& original)> restore;
};

Part tilesPart(const char* name, bool (*isOfKind)(Tile))
{
    return {name, [isOfKind](Problem& to, const Problem& from) {
                from.map.area().forEach([&](Point cell) {
                    if (isOfKind(from.map.tiles.at(cell)))
                        to.map.tiles.set(cell, from.map.tiles.at(cell));
                });
            }};
}

Part terrainPart(const char* name, void (*restore)(Terrain&, const Terrain&))
{
    return {name, [restore](Problem& to, const Problem& from) {
                if (to.map.terrain)
                    restore(*to.map.terrain, from.map.terrain.value());
            }};
}

void restoreWalls(Problem& to, const Problem& from)
{
    from.map.area().forEach([&](Point cell) {
        if (isWall(from.map.tiles.at(cell)) && !isWall(to.map.tiles.at(cell)))
            to.map.tiles.set(cell, Tile::Wall);
    });
}

/// Cells that only the terrain made impassable were saved as walls.
void restoreTerrain(Problem& to, const Problem& from)
{
    to.map.terrain = from.map.terrain;
    to.map.terrain.value().observers.clear();
    from.map.area().forEach([&](Point cell) {
        if (to.map.tiles.at(cell) == Tile::Wall && !isWall(from.map.tiles.at(cell)))
            to.map.tiles.set(cell, Tile::Floor);
    });
}

std::vector<Part> parts()
{
    const auto restoreMoves = [](Problem& to, const Problem& from) { to.rules = from.rules; };
    return {
        {"the terrain, with its heights, costs and coordinates", restoreTerrain},
        {"the start", [](auto& to, auto& from) { to.start = from.start; }},
        {"the goal", [](auto& to, auto& from) { to.goal = from.goal; }},
        {"the rule of 4 moves", restoreMoves},
        {"the rule of 8 moves", restoreMoves},
        {"the rule on cutting corners", restoreMoves},
        {"the walls", restoreWalls},
        tilesPart("the weights", [](Tile tile) { return weightOf(tile) > 1; }),
        tilesPart("the water", [](Tile tile) { return tile == Tile::Water; }),
        tilesPart("which cells are swamp or trees", [](Tile tile) { return tile >= Tile::Swamp; }),
        terrainPart("the observers",
                    [](auto& to, auto& from) {
                        to.observers = from.observers;
                        to.sight = from.sight;
                    }),
        terrainPart("the exact heights", [](auto& to, auto& from) { to.heights = from.heights; }),
        terrainPart("the cost raster",
                    [](auto& to, auto& from) { to.hasCostRaster = from.hasCostRaster; }),
        terrainPart("the land cover and roads under walls and no-data",
                    [](auto& to, auto& from) {
                        to.cover = from.cover;
                        to.roads = from.roads;
                    }),
        terrainPart("the cell size",
                    [](auto& to, auto& from) {
                        to.georeference.unit = from.georeference.unit;
                        to.georeference.cell = from.georeference.cell;
                    }),
        terrainPart(
            "the coordinates",
            [](auto& to, auto& from) { to.georeference.transform = from.georeference.transform; }),
        terrainPart("the cost of climbing",
                    [](auto& to, auto& from) {
                        to.profile.climbCost = from.profile.climbCost;
                        to.profile.climbsOnRoads = from.profile.climbsOnRoads;
                        to.profile.pace = from.profile.pace;
                    }),
        terrainPart("the tunnels, and who may use each way",
                    [](auto& to, auto& from) {
                        to.ways = from.ways;
                        to.depths = from.depths;
                        to.profile.traveller = from.profile.traveller;
                    }),
        terrainPart(
            "the cost of exposure",
            [](auto& to, auto& from) { to.profile.exposureCost = from.profile.exposureCost; }),
        terrainPart("the limits on slopes",
                    [](auto& to, auto& from) {
                        to.profile.maxSlope = from.profile.maxSlope;
                        to.profile.maxHeightDiff = from.profile.maxHeightDiff;
                    }),
        terrainPart("the profile's names, colours and tags", [](auto& to, auto& from) {
            to.profile.name = from.profile.name;
            for (std::size_t index = 0; index < to.profile.cover.size(); ++index)
                to.profile.cover[index].tags = from.profile.cover[index].tags;
        })};
}

/// Without what makes no difference to a user.
Problem essenceOf(Problem problem)
{
    problem.rules.cutsCorners = problem.rules.cutsCorners && problem.rules.diagonals;
    if (problem.map.terrain)
        problem.map.terrain->heightStep = 0;
    return problem;
}

} // namespace

class LossTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void whatIsAnnouncedIsExactlyWhatIsLost_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"a.pathscope", "a.maze", "a.map", "a.fornax", "a.mem", "b.json",
                                 "a.trace.yaml", "a.trace.json"})
            QTest::newRow(name) << name;
    }

    /// Putting back each announced part must change something, and must end at the original.
    void whatIsAnnouncedIsExactlyWhatIsLost()
    {
        QFETCH(const QString, name);
        const std::string path = scratch(name).toStdString();
        const FileFormat& format = *formatToWrite(path);
        forSeeds(300, [&](Random& random) {
            Problem original = variedProblem(random, format.description().id == "dimdal");
            if (format.needsRun() && !original.start)
                original.start = Point();
            must(saveData({original, {{bareRun(original)}}}, path));
            Problem reopened = must(openFile(path, {}, {})).problem;
            if (name.contains("trace"))
                reopened.map = Map(original.map.width(), original.map.height());

            std::vector<std::string> announced = lossesOf(original, format);
            for (const Part& part : parts()) {
                if (std::erase(announced, part.name) == 0)
                    continue;
                const Problem before = essenceOf(reopened);
                part.restore(reopened, original);
                QVERIFY2(essenceOf(reopened) != before, part.name.c_str());
            }
            QVERIFY2(announced.empty(), announced.empty() ? "" : announced.front().c_str());
            QVERIFY(essenceOf(reopened) == essenceOf(original));
        });
    }

    void aWalkIsWrittenWithWhatItLosesOrIsRefused()
    {
        // The robot waits for a door, behind which the floor has become heavy meanwhile.
        Problem problem = mazeOf("^.#..$\n");
        problem.sensor = 9;
        problem.timetable =
            Timetable({{4, {2, 0}, Tile::Floor}, {3, {3, 0}, Tile(5)}, {7, {1, 0}}});
        must(saveData({problem}, scratch("walk.pathscope").toStdString()));
        const auto errorsOf = [](const QString& output) {
            return runCommand({"export", "walk.pathscope", "-o", output}).errors;
        };
        for (const char* name : {"walk.maze", "walk.map", "walk.tif"})
            QVERIFY2(errorsOf(name).contains("the robot's sensor; the scheduled changes"), name);
        for (const char* name : {"walk.fornax", "walk.trace.yaml", "walk.trace.json"})
            QVERIFY2(errorsOf(name).contains("no robot's walk") && !QFile::exists(scratch(name)),
                     name);
        QCOMPARE(errorsOf("walk.csv"), "");
        QCOMPARE(contentsOf(scratch("walk.csv")),
                 "x,y,distance,height,cost,time_step\n0,0,0,0,0,0\n1,0,1,0,1,5\n2,0,2,0,2,6\n"
                 "3,0,3,0,5,7\n4,0,4,0,8,8\n5,0,5,0,9,9\n");
        const QJsonObject summary =
            runCommand({"solve", "walk.pathscope", "--json"}).json()["summary"].toObject();
        QCOMPARE(summary["distance_by_ground"].toObject(),
                 (QJsonObject{{"floor", 4}, {"weight 5", 1}}));
        const QJsonObject info = runCommand({"info", "walk.pathscope", "--json"}).json();
        QVERIFY(info["sensor"] == 9 && info["changes"] == 3);
    }

    void theProfileOfAWalkComesToItsCost()
    {
        forSeeds(60, [](Random& random) {
            const Problem problem = randomWalk(random, Ground(random.below(3)), 10);
            const RunPointer run = recordOnce(algorithmOf("astar"), problem);
            const auto outcome = run->outcome();
            if (!outcome->route)
                return;
            const RoutePoint end = profileOf(problem, *outcome, &run->log()).back();
            QVERIFY(std::abs(end.cost - outcome->route->cost) <= 1e-9 * outcome->route->cost);
            QCOMPARE(end.time, outcome->measure(walking::steps).value());
        });
    }

    void aCommandSaysWhatIsLost()
    {
        writeScratch("m.maze", "^.#\n..$\n");
        QCOMPARE(
            runCommand({"export", "m.maze", "-o", "m.map"}).errors,
            "note: m.map cannot hold, and so loses: the start; the goal; the rule of 4 moves\n");
        QCOMPARE(runCommand({"export", "m.maze", "-o", "copy.maze"}).errors, "");
    }
};

QTEST_GUILESS_MAIN(LossTest)
#include "LossTest.moc"
