#include "io/Places.h"
#include "support/Properties.h"
#include "support/Searches.h"

using namespace pathscope;
using namespace pathscope::testing;

namespace {

/// Cells of 0.001 degrees, around 33.86 S, 70.65 W.
Map santiago()
{
    Map map(100, 100);
    map.terrain.emplace(100, 100).georeference = {Georeference::Unit::Degrees,
                                                  {0.001, 0.001},
                                                  {{-70.7, 0.001, 0, -33.8, 0, -0.001}},
                                                  "WGS84"};
    return map;
}

QString cellText(const Map& map, const std::string& typed, Notation notation)
{
    const auto cell = parsePlace(typed, notation).and_then([&](const Place& place) {
        return cellAt(map, place);
    });
    return QString::fromStdString(cell ? toText(*cell) : cell.error().cause);
}

} // namespace

class PlacesTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromUser(); }

private slots:
    void degreesAreReadAsPeoplePasteThem()
    {
        for (const char* typed :
             {"-33.8625, -70.6375", "-33.8625 -70.6375", " (-33.8625,-70.6375)\n",
              "-33.8625\t-70.6375", "−33.8625°, −70.6375°", "-33.8625° -70.6375°",
              "-33,8625; -70,6375", "-33,8625, -70,6375", "33.8625° S, 70.6375° W",
              "70.6375W 33.8625s", "33°51'45.0\"S 70°38'15.0\"W", "33°51′45″S 70°38′15″W",
              "S 33° 51.750 W 070° 38.250", "33 51 45 S 70 38 15 W", "-33°51'45\" -70°38'15\"",
              "S33.8625 W70.6375"})
            QVERIFY2(cellText(santiago(), typed, Notation::LatLon) == "62,62", typed);
        QCOMPARE(cellText(santiago(), "-70.6995,-33.8105", Notation::LonLat), "0,10");
        QCOMPARE(cellText(santiago(), "33.8105 S 70.6995 W", Notation::LonLat), "0,10");
    }

    void whatIsNoPlaceIsNotGuessedAt()
    {
        for (const char* typed : {"", "33.8", "1,2,3", "1 2 3 4", "nan, 1", "33 S 70 S",
                                  "-33 S 70 W", "33°61'S 70°W", "33°51'", "Santiago"})
            QVERIFY2(!parsePlace(typed, Notation::LatLon), typed);
        QVERIFY(cellText(santiago(), "-33.86,-70.63", Notation::LonLat).endsWith("swapped"));
        QVERIFY(cellText(santiago(), "2,48", Notation::LonLat).endsWith("is off the map"));
        QVERIFY(cellText(Map(3, 3), "1,1", Notation::World).contains("no coordinates"));
    }

    void aCellsOwnCoordinatesLeadBackToItAtAnyScaleAndTurn()
    {
        forSeeds(200, [](Random& random) {
            Map map(50, 40);
            const double side = std::pow(10, random.below(700) / 100.0 - 4);
            const double turn = random.below(628) / 100.0;
            const Extent across{side * std::cos(turn), side * std::sin(turn)};
            map.terrain.emplace(50, 40).georeference.transform = {
                random.below(2000) - 1000.0, across.x, across.y, -10, across.y, -across.x};
            QVERIFY(notationsOf(map) == (std::vector{Notation::ColumnRow, Notation::World}));
            const Point cell = random.within(50, 40);
            QCOMPARE(cellText(map, must(placeText(map, cell, Notation::World)), Notation::World)
                         .toStdString(),
                     toText(cell));
        });
    }

    void theCommandLineTakesNegativeWorldCoordinates()
    {
        writeScratch("room.asc", "ncols 3\nnrows 2\nxllcorner -2000\nyllcorner -550\ncellsize 50\n"
                                 "0 0 0\n0 0 0\n");
        const QString solve = "$P solve room.asc --json --from-world -1975,-525 --to-world ";
        const QJsonArray path = shell(solve + "-1850,-450").json()["path"].toArray();
        QCOMPARE(path.first().toArray(), QJsonArray({0, 1}));
        QCOMPARE(path.last().toArray(), QJsonArray({2, 0}));
        QCOMPARE(shell(solve + "-.5,0").errors.section('\n', -2),
                 "room.asc: -0.5,0 is off the map, whose corners are -2000,-550 and -1850,-450\n");
    }

    void infoTakesTheOptionsForOpening()
    {
        writeScratch("cell.asc", "ncols 1\nnrows 1\nxllcorner 500\nyllcorner 500\ncellsize 5\n1\n");
        const QJsonObject info =
            shell("$P info cell.asc --json --profile car --cell-size 7").json();
        QCOMPARE(info["profile"].toString(), "car");
        QCOMPARE(info["cell_size"][0].toDouble(), 7.0);
    }
};

QTEST_GUILESS_MAIN(PlacesTest)
#include "PlacesTest.moc"
