#include "grid/CostModel.h"
#include "grid/GridJson.h"
#include "grid/ProfileClasses.h"

#include <QTest>

using namespace pathscope;

namespace {

Result<Profile> walkerWith(const std::string& classes)
{
    return readJson(R"({"base": "walker", "cover": [)" + classes + "]}", profileFromJson);
}

} // namespace

class ProfileTest : public QObject
{
    Q_OBJECT

private slots:
    void classesWithCellsOutlastEveryProfile()
    {
        const Profile own = walkerWith(R"({"name": "range", "cost": "Infinity", "codes": []},
                                          {"name": "heath", "cost": "Infinity", "codes": []},
                                          {"name": "maize", "cost": 3, "codes": []},
                                          {"name": "unused", "cost": 3, "codes": []})")
                                .value();
        Terrain terrain(4, 1, {own});
        for (const int x : {0, 1, 2})
            terrain.cover.set({x, 0}, std::uint8_t(own.defaultCover() - 4 + x));
        const auto costAt = [&](int x) {
            return terrain.coverClass(terrain.cover.at({x, 0})).cost;
        };
        for (const auto& [name, open] :
             {std::pair{"tobler", 0.6}, {"car", 50.0}, {"walker", 1.0}}) {
            QCOMPARE(chooseProfile(terrain, readyProfile(name).value()).size(), 3U);
            QCOMPARE(costAt(0), infiniteCost);
            QCOMPARE(costAt(1), infiniteCost);
            QCOMPARE(costAt(2), 3 * open);
            QCOMPARE(costAt(3), open);
            QCOMPARE(terrain.profile.cover.back().name, "open ground");
        }
    }

    void aReadyProfileStaysAsItIsOnAPlainTerrain()
    {
        Terrain terrain(1, 1);
        for (const Profile& ready : readyProfiles()) {
            QVERIFY(chooseProfile(terrain, ready).empty());
            QVERIFY(terrain.profile == ready);
        }
    }

    void aTagMatchesByItsValueAndLeavesTheBaseClass()
    {
        Terrain terrain(
            1, 1, {walkerWith(R"({"name": "bog", "cost": 9, "tags": ["natural=Mud"]})").value()});
        const Profile& profile = terrain.profile;
        QCOMPARE(profile.cover[profile.coverOfTag("mud").value()].name, "bog");
        chooseProfile(terrain, readyProfile("car").value());
        QCOMPARE(profile.cover[profile.coverOfTag("mud").value()].name, "bog");
        QVERIFY(checkTagsAndCodes(profile));
    }

    void aSharedTagOrCodeIsRefusedButInASavedTerrain()
    {
        QCOMPARE(walkerWith(R"({"name": "a", "cost": 1, "tags": ["x"]},
                               {"name": "b", "cost": 2, "tags": ["landuse=X"]})")
                     .error()
                     .cause,
                 "the tag 'landuse=X' is given to both 'a' and 'b'; keep it in one");
        QCOMPARE(walkerWith(R"({"name": "wood", "cost": 1, "codes": [4]},
                               {"name": "sand", "cost": 2, "codes": [4]})")
                     .error()
                     .cause,
                 "the code 4 is given to both 'wood' and 'sand'; keep it in one");
        TerrainSettings saved;
        saved.profile.cover[0].tags = saved.profile.cover[1].tags;
        QVERIFY(terrainFromJson(toJson(saved)).value() == saved);
    }

    void climbingCostsTheSameOnAPathExceptInOlderProjects()
    {
        Map map(2, 1);
        Terrain& terrain = map.terrain.emplace(2, 1);
        terrain.heights.set({1, 0}, 5);
        for (const int x : {0, 1})
            terrain.setRoad({x, 0}, Road::Small);
        QCOMPARE(CostModel(map, {}).step({0, 0}, PATHSCOPE_EAST).total(), 0.85 + 5 * 7.92);
        Json saved = toJson(terrain);
        for (const char* key : {"traveller", "climbsOnRoads", "pace", "costUnit"})
            saved["profile"].erase(key);
        terrain.profile = terrainFromJson(saved).value().profile;
        QCOMPARE(CostModel(map, {}).step({0, 0}, PATHSCOPE_EAST).total(), 0.85);
    }

    void aClassWithNoColourIsToldFromOpenGround()
    {
        const Profile profile = walkerWith(R"({"name": "a", "cost": "Infinity", "tags": ["a"]},
                                              {"name": "b", "cost": 2, "tags": ["b"]})")
                                    .value();
        const auto greenOf = [&](const char* name) {
            const std::uint32_t colour = profile.cover[profile.coverOfTag(name).value()].colour;
            return int(colour >> 8 & 0xFF);
        };
        for (const char* name : {"a", "b"})
            QVERIFY(greenOf("open ground") - greenOf(name) > 30);
    }
};

QTEST_GUILESS_MAIN(ProfileTest)
#include "ProfileTest.moc"
