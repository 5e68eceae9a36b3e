// What a format loses is found by trying it, so the answer follows any change to the format.
#include "formats/Dimdal.h"
#include "formats/Maze.h"
#include "formats/MovingAi.h"
#include "formats/Posthoc.h"
#include "io/Saving.h"

#include <QBuffer>

namespace pathscope {

namespace {

Result<Problem> throughText(const std::string& text, Result<Problem> (*read)(LineReader&))
{
    LineReader lines = LineReader::ofText(text, {});
    return read(lines);
}

Result<Problem> throughDimdal(const Map& map)
{
    const auto files = encodeDimdal(map, {});
    PATHSCOPE_TRY(files);
    return parseDimdalConfig(files->config)
        .and_then(
            [&](const DimdalConfig& config) { return decodeDimdalCells(files->cells, config); })
        .map([](const Map& kept) {
            return Problem{kept, {.diagonals = true, .cutsCorners = true}};
        });
}

Result<Problem> throughTrace(const Problem& problem)
{
    QBuffer trace;
    const auto append = [&](std::string_view bytes) {
        trace.buffer().append(bytes.data(), std::ssize(bytes));
        return Result<>();
    };
    PATHSCOPE_TRY(writePosthoc(bareRun(problem), PosthocSyntax::PlainJson, append, {}));
    trace.open(QIODevice::ReadOnly);
    return openPosthoc(trace, {}, std::nullopt, {}).map([&](Opened opened) {
        // A trace opens on an empty grid, whose size depends on how far the search went.
        opened.problem.map = Map(problem.map.width(), problem.map.height());
        return opened.problem;
    });
}

/// The problem as it would open again.
Result<Problem> throughFormat(const Problem& problem, DataFormat format)
{
    switch (format) {
    case DataFormat::Maze:
    case DataFormat::Fornax:
        return throughText(mazeText(problem), readMaze);
    case DataFormat::MovingAi:
        return throughText(movingAiText(problem.map), readMovingAiMap);
    case DataFormat::DimdalCells:
    case DataFormat::DimdalConfig:
        return throughDimdal(problem.map);
    case DataFormat::PosthocYaml:
    case DataFormat::PosthocJson:
        return throughTrace(problem);
    default:
        return problem;
    }
}

class LossList
{
public:
    void compare(const Problem& was, const Problem& is)
    {
        compareTiles(was.map, is.map);
        note(was.start != is.start, Text::tr("the start"));
        note(was.goal != is.goal, Text::tr("the goal"));
        note(was.rules.diagonals != is.rules.diagonals,
             Text::tr("the rule of {0} moves", was.rules.diagonals ? 8 : 4));
        note(was.rules.diagonals && is.rules.diagonals && was.rules != is.rules,
             Text::tr("the rule on cutting corners"));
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
        note(was.cover != is.cover || was.roads != is.roads,
             Text::tr("the land cover and roads under walls and no-data"));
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
        note(was.climbCost != is.climbCost, Text::tr("the cost of climbing"));
        note(was.exposureCost != is.exposureCost, Text::tr("the cost of exposure"));
        note(was.maxSlope != is.maxSlope || was.maxHeightDiff != is.maxHeightDiff,
             Text::tr("the limits on slopes"));
        note(was.name != is.name || was.cover != is.cover || was.roads != is.roads,
             Text::tr("the profile's names, colours and tags"));
    }
};

} // namespace

std::vector<std::string> lossesOf(const Problem& problem, DataFormat format)
{
    LossList losses;
    // A format that cannot hold the problem at all says so when it is saved.
    if (const auto kept = throughFormat(problem, format))
        losses.compare(problem, *kept);
    return losses.names;
}

} // namespace pathscope
