// What a format loses is found by trying it, so the answer follows any change to the format.
#include "io/Saving.h"

namespace pathscope {

namespace {

class LossList
{
public:
    void compare(const Problem& was, const Problem& is)
    {
        compareTiles(was.map, is.map);
        note(was.start != is.start, Text::tr("the start"));
        note(was.goal != is.goal, Text::tr("the goal"));
        note(was.agents != is.agents, Text::tr("the agents"));
        note(was.rules.diagonals != is.rules.diagonals,
             Text::tr("the rule of {0} moves", was.rules.diagonals ? 8 : 4));
        note(was.rules.diagonals && is.rules.diagonals && was.rules != is.rules,
             Text::tr("the rule on cutting corners"));
        note(was.sensor != is.sensor, Text::tr("the robot's sensor"));
        note(was.timetable != is.timetable, Text::tr("the scheduled changes"));
        if (!was.map.terrain)
            return;
        note(!was.map.terrain->observers.empty()
                 && !(is.map.terrain && is.map.terrain->observers == was.map.terrain->observers),
             Text::tr("the observers"));
        if (is.map.terrain)
            compareTerrain(*was.map.terrain, *is.map.terrain);
        else
            names.push_back(Text::tr("the terrain, with its heights, costs and coordinates"));
    }

    std::vector<std::string> names;

private:
    void note(bool isLost, const std::string& what)
    {
        if (isLost)
            names.push_back(what);
    }

    void compareTiles(const Map& was, const Map& is)
    {
        bool walls = false;
        bool weights = false;
        bool water = false;
        bool kinds = false;
        if (was.tiles == is.tiles)
            return;
        was.area().forEach([&](Point point) {
            const Tile tile = was.tiles.at(point);
            const Tile kept = is.tiles.at(point);
            walls = walls || (isWall(tile) && !isWall(kept));
            weights = weights || weightOf(tile) > std::max(weightOf(kept), 1);
            water = water || (tile == Tile::Water && kept != tile);
            kinds = kinds || (tile >= Tile::Swamp && kept != tile);
        });
        note(walls, Text::tr("the walls"));
        note(weights, Text::tr("the weights"));
        note(water, Text::tr("the water"));
        note(kinds, Text::tr("which cells are swamp or trees"));
    }

    void compareTerrain(const Terrain& was, const Terrain& is)
    {
        note(was.heights != is.heights, Text::tr("the exact heights"));
        note(was.hasCostRaster != is.hasCostRaster, Text::tr("the cost raster"));
        const bool losesMargin = was.robotRadius != is.robotRadius;
        note(losesMargin, Text::tr("the robot's radius"));
        note((was.cover != is.cover && !losesMargin) || was.roads != is.roads,
             Text::tr("the land cover and roads under walls and no-data"));
        note(was.ways != is.ways || was.depths != is.depths
                 || was.profile.traveller != is.profile.traveller,
             Text::tr("the tunnels, and who may use each way"));
        const Georeference& place = was.georeference;
        note(place.unit != is.georeference.unit || place.cell != is.georeference.cell,
             Text::tr("the cell size"));
        note(place.transform != is.georeference.transform
                 || place.coordinateSystem != is.georeference.coordinateSystem,
             Text::tr("the coordinates"));
        compareProfiles(was.profile, is.profile);
    }

    void compareProfiles(const Profile& was, const Profile& is)
    {
        note(was.climbCost != is.climbCost || was.climbsOnRoads != is.climbsOnRoads
                 || was.pace != is.pace,
             Text::tr("the cost of climbing"));
        note(was.exposureCost != is.exposureCost, Text::tr("the cost of exposure"));
        note(was.maxSlope != is.maxSlope || was.maxHeightDiff != is.maxHeightDiff,
             Text::tr("the limits on slopes"));
        note(was.name != is.name || was.cover != is.cover || was.roads != is.roads
                 || was.costUnit != is.costUnit,
             Text::tr("the profile's names, colours and tags"));
    }
};

} // namespace

std::vector<std::string> lossesOf(const Problem& problem, const FileFormat& format)
{
    LossList losses;
    // A format that cannot hold the problem at all says so when it is saved.
    if (const auto kept = format.roundTrip(problem))
        losses.compare(problem, *kept);
    return losses.names;
}

} // namespace pathscope
