#include "host/Saving.h"

#include "base/Strings.h"
#include "formats/Dimdal.h"
#include "formats/Fornax.h"
#include "formats/Maze.h"
#include "formats/MovingAi.h"
#include "formats/Posthoc.h"
#include "formats/ProjectFile.h"
#include "host/RouteExport.h"

namespace pathscope {

namespace {

constexpr std::pair<std::string_view, DataFormat> formatOfSuffix[] = {
    {".pathscope", DataFormat::Project},
    {".fornax", DataFormat::Fornax},
    {".trace.yaml", DataFormat::PosthocYaml},
    {".trace.json", DataFormat::PosthocJson},
    {".maze", DataFormat::Maze},
    {".txt", DataFormat::Maze},
    {".map", DataFormat::MovingAi},
    {".mem", DataFormat::DimdalCells},
    {".json", DataFormat::DimdalConfig},
    {".geojson", DataFormat::GeoJson},
    {".csv", DataFormat::Csv},
    {".tif", DataFormat::GeoTiff},
    {".tiff", DataFormat::GeoTiff}};

Result<> writeAs(DataFormat format, const Project& project, const ByteSink& sink, const Task& task)
{
    const RunPointer run = project.runs.empty() ? nullptr : project.runs.front().run;
    if (!run && format == DataFormat::GeoTiff)
        return writeHeights(project.problem.map, sink);
    if (!run && needsRun(format))
        return fail(Text::tr("this format holds a run, and there is none"));
    switch (format) {
    case DataFormat::Maze:
        return sink(mazeText(project.problem));
    case DataFormat::MovingAi:
        return sink(movingAiText(project.problem.map));
    case DataFormat::Fornax:
        return writeFornax(*run, sink, task);
    case DataFormat::PosthocYaml:
        return writePosthoc(run, PosthocSyntax::BlockYaml, sink, task);
    case DataFormat::PosthocJson:
        return writePosthoc(run, PosthocSyntax::PlainJson, sink, task);
    case DataFormat::GeoJson:
        return writeRouteGeoJson(*run, sink);
    case DataFormat::Csv:
        return writeRouteCsv(*run, sink);
    case DataFormat::GeoTiff:
        return writeAccumulatedCost(run, sink);
    default:
        return writeProject(project, sink, task);
    }
}

bool hasTile(const Map& map, Tile least, Tile most)
{
    bool found = false;
    map.area().forEach([&](Point point) {
        found = found || (map.tiles.at(point) >= least && map.tiles.at(point) <= most);
    });
    return found;
}

} // namespace

std::optional<DataFormat> dataFormatOf(const std::string& path)
{
    for (const auto& [suffix, format] : formatOfSuffix) {
        if (hasSuffix(path, suffix))
            return format;
    }
    // As Fornax's own mazes are named.
    return fileNameOf(path).find('.') == std::string::npos ? std::optional(DataFormat::Maze)
                                                           : std::nullopt;
}

std::string dataSuffixes()
{
    std::vector<std::string> suffixes;
    for (const auto& [suffix, format] : formatOfSuffix)
        suffixes.emplace_back(suffix);
    return joined(suffixes, " ");
}

bool needsRun(DataFormat format)
{
    using enum DataFormat;
    return format != Maze && format != MovingAi && format != DimdalCells && format != DimdalConfig
           && format != Project;
}

std::vector<std::string> lossesOf(const Problem& problem, DataFormat format)
{
    using enum DataFormat;
    const Map& map = problem.map;
    const bool isText = format == Maze || format == MovingAi || format == Fornax;
    const bool isDimdal = format == DimdalCells || format == DimdalConfig;
    std::vector<std::string> losses;
    const auto note = [&](bool isLost, const std::string& what) {
        if (isLost)
            losses.push_back(what);
    };
    note((isText || isDimdal) && hasTile(map, Tile(2), Tile::Heaviest), Text::tr("the weights"));
    note(isText && format != MovingAi && hasTile(map, Tile::Water, Tile::Water),
         Text::tr("the water"));
    note(isText && map.terrain, Text::tr("the heights, land cover and roads"));
    if (isDimdal && map.terrain) {
        const Terrain& terrain = *map.terrain;
        note(terrain.hasCostRaster, Text::tr("the cost raster"));
        note(terrain.heightStep == 0, Text::tr("height detail beyond 256 levels"));
        note(terrain.georeference.unit != Georeference::Unit::Cells, Text::tr("the cell size"));
        note(terrain.profile.climbCost != 0 || terrain.profile.maxSlope < 90,
             Text::tr("the cost of climbing and the slope limit"));
    }
    return losses;
}

Result<> saveData(const Project& project, const std::string& path, const Task& task)
{
    const auto format = dataFormatOf(path);
    if (!format)
        return wrongSuffix(path, dataSuffixes());
    if (format == DataFormat::DimdalCells)
        return writeDimdal(project.problem.map, path + ".json", path);
    if (format == DataFormat::DimdalConfig)
        return writeDimdal(project.problem.map, path, path.substr(0, path.size() - 4) + "mem");
    return writeFile(path,
                     [&](const ByteSink& sink) { return writeAs(*format, project, sink, task); });
}

} // namespace pathscope
