#include "analysis/RouteSummary.h"
#include "grid/Viewshed.h"
#include "io/Saving.h"
#include "support/Properties.h"
#include "support/Searches.h"

#include <numbers>

using namespace pathscope;
using namespace pathscope::testing;

namespace {

bool isNear(double a, double b)
{
    return std::abs(a - b) <= 1e-9 * std::max(1.0, std::abs(b));
}

double sumOf(const std::vector<RouteSummary::Share>& shares)
{
    double sum = 0;
    for (const RouteSummary::Share& share : shares)
        sum += share.amount;
    return sum;
}

/// From the map's layers alone.
void checkAgainstTheLayers(const RouteSummary& summary, const Terrain& terrain, const Route& route)
{
    const Layer<std::uint8_t> sight = sightOf(terrain);
    const auto floorAt = [&](Point cell) {
        return terrain.heights.at(cell) - (terrain.isInTunnel(cell) ? terrain.depths.at(cell) : 0);
    };
    double length = 0;
    double ascent = 0;
    double steepest = 0;
    double exposed = 0;
    std::map<std::string, double> grounds;
    for (std::size_t index = 1; index < route.cells.size(); ++index) {
        const Point a = route.cells[index - 1];
        const Point b = route.cells[index];
        const Extent size = terrain.georeference.cell;
        const double run = std::hypot((b.x - a.x) * size.x, (b.y - a.y) * size.y);
        const double rise = double(floorAt(b)) - floorAt(a);
        length += run;
        ascent += std::max(rise, 0.0);
        steepest = std::max(steepest, std::atan2(std::abs(rise), run) * 180 / std::numbers::pi);
        exposed += (sight.at(b) & SightVisible) != 0 && !terrain.isInTunnel(b) ? run : 0;
        for (const Point cell : {a, b}) {
            const Road road = terrain.usableRoad(cell);
            grounds[road == Road::None ? terrain.profile.cover[terrain.cover.at(cell)].name
                                       : terrain.profile.roads[int(road)].name + " road"] +=
                run / 2;
        }
    }
    QVERIFY(summary.isInMetres && isNear(summary.length, length));
    QVERIFY(isNear(summary.ascent.value(), ascent));
    // The ends of a random problem are both at height 0.
    QVERIFY(isNear(summary.descent.value(), ascent));
    QVERIFY(isNear(summary.steepestStep.value(), steepest));
    QCOMPARE(summary.exposedLength.has_value(), !terrain.observers.empty());
    QVERIFY(isNear(summary.exposedLength.value_or(0), exposed));
    QVERIFY(isNear(summary.costByTerm.back().amount, exposed * terrain.profile.exposureCost));
    QVERIFY(isNear(sumOf(summary.costByTerm), route.cost));
    QCOMPARE(summary.distanceByGround.size(), grounds.size());
    for (const auto& [name, amount] : summary.distanceByGround)
        QVERIFY(isNear(amount, grounds[name]));
}

/// Four cells of 10 m in a row, in UTM zone 31.
const char* const makeRow =
    "printf 'ncols 4\\nnrows 1\\nxllcorner 500000\\nyllcorner 4700000\\ncellsize 10\\n"
    "100 110 105 100\\n' >row.asc && gdal_translate -q -a_srs EPSG:32631 row.asc row.tif";

} // namespace

class RouteTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void initTestCase() { QCOMPARE(shell(makeRow).status, 0); }

    void aTerrainSummaryAgreesWithTheLayers()
    {
        int solved = 0;
        forSeeds(60, [&](Random& random) {
            const Problem problem = randomProblem(random, Ground::Terrain);
            const auto outcome = recordRun("astar", problem)->outcome();
            if (!outcome->route || outcome->route->cells.size() < 3)
                return;
            ++solved;
            checkAgainstTheLayers(summaryOf(problem, *outcome), problem.map.terrain.value(),
                                  *outcome->route);
        });
        QVERIFY(solved > 10);
    }

    void jumpsAndLinesAtAnyAngleAreAsLongAsTheyCost()
    {
        int lines = 0;
        forSeeds(30, [&](Random& random) {
            Problem problem = randomProblem(random, Ground::Uniform);
            problem.rules = {.diagonals = true};
            for (const char* id : {"jps", "theta"}) {
                const auto outcome = recordRun(id, problem)->outcome();
                if (!outcome->route)
                    continue;
                const Route& route = *outcome->route;
                const RouteSummary summary = summaryOf(problem, *outcome);
                QVERIFY(isNear(summary.length, route.cost));
                QVERIFY(isNear(profileOf(problem, *outcome).back().cost, route.cost));
                QVERIFY(!summary.ascent && summary.costByTerm.empty()
                        && summary.distanceByGround.empty());
                lines += summary.length < plainLeastCost(problem) - 1e-6 ? 1 : 0;
            }
        });
        QVERIFY(lines > 3);
    }

    void textJsonAndGeoJsonGiveTheSameFigures()
    {
        const QString solve = "$P solve row.tif --from 0,0 --to 3,0 --observer 0,0 ";
        const QJsonObject json = shell(solve + "--json -o route.geojson").json();
        const QJsonObject summary = json["summary"].toObject();
        QCOMPARE(summary["length"].toDouble(), 30.0);
        QCOMPARE(summary["steepest_degrees"].toDouble(), 45.0);
        QCOMPARE(summary["exposed_length"].toDouble(), 10.0);
        QCOMPARE(summary["cost_by_term"]["slope"].toDouble(), 79.2);
        const QByteArray fields = shell("ogrinfo -al -q route.geojson").output;
        for (const char* field : {"ascent (Real) = 10", "cost_slope (Real) = 79.2"})
            QVERIFY2(fields.contains(field), fields);
        const QByteArray text = shell(solve).output;
        QVERIFY2(text.contains("length     30 m\nascent     10 m\ndescent    10 m\n"
                               "steepest   45 degrees\nexposed    10 m\nterms      slope 79.2, "),
                 text);
    }

    void aGisReadsTheTrackAndItsNameAsText()
    {
        Problem problem = openProblem(scratch("row.tif"));
        problem.start = {0, 0};
        problem.goal = {3, 0};
        const auto run = std::make_shared<Run>(problem, RunInfo{.name = "<b>Tom & \"Ü\"\x01]]>"});
        run->finish(*recordRun("astar", problem)->outcome());
        must(saveData({problem, {{run}}}, scratch("route.gpx").toStdString()));
        const Finished tracks = shell("ogrinfo -q route.gpx tracks");
        QVERIFY2(tracks.output.contains("name (String) = <b>Tom & \"Ü\" ]]>"), tracks.output);
        QCOMPARE(tracks.errors, "");

        const Finished points = shell("ogr2ogr -f CSV -t_srs EPSG:32631 -lco GEOMETRY=AS_XY "
                                      "-select ele /vsistdout/ route.gpx track_points");
        const QList<QByteArray> second = points.output.split('\n').value(2).split(',');
        QCOMPARE(points.output.count('\n'), 5);
        QVERIFY(std::hypot(second[0].toDouble() - 500015, second[1].toDouble() - 4700005) < 0.02);
        QCOMPARE(second[2].toDouble(), 110.0);
    }

    void longitudesPast180AreWrittenAsWest()
    {
        QCOMPARE(shell("gdal_translate -q -a_srs EPSG:4326 -a_ullr 250 1 254 0 row.asc east.tif && "
                       "$P solve east.tif --from 0,0 --to 3,0 -o east.gpx")
                     .status,
                 0);
        QVERIFY(contentsOf(scratch("east.gpx")).contains("lon=\"-109.5000000\""));
    }

    void theViewshedMarksWhatIsSeen()
    {
        const QString command = "$P export row.tif --geotiff viewshed -o seen.tif ";
        const Finished unwatched = shell(command);
        QVERIFY(unwatched.status == 2 && unwatched.errors.contains("there are none"));
        QCOMPARE(shell(command + "--observer 0,0").status, 0);
        QCOMPARE(shell("gdal_translate -q -of XYZ seen.tif /vsistdout/ | xargs").output.trimmed(),
                 "500005 4700005 1 500015 4700005 1 500025 4700005 0 500035 4700005 0");
    }
};

QTEST_GUILESS_MAIN(RouteTest)
#include "RouteTest.moc"
