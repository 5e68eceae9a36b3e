#include "io/Opening.h"

#include "formats/Detect.h"
#include "formats/Dimdal.h"
#include "formats/Fornax.h"
#include "formats/Maze.h"
#include "formats/MovingAi.h"
#include "formats/Posthoc.h"
#include "formats/ProjectFile.h"
#include "geo/Geo.h"

namespace pathscope {

namespace {

constexpr Rules terrainRules{.diagonals = true, .cutsCorners = true};

Result<Opened> openText(const std::string& path, Result<Problem> (*read)(LineReader&))
{
    return LineReader::open(path)
        .and_then([read](LineReader lines) { return read(lines); })
        .map([](Problem problem) { return Opened{{std::move(problem)}}; });
}

Result<Opened> openRaster(const std::string& path, bool isCost, const Task& task)
{
    auto raster = Geo::load().and_then([&](Geo* geo) {
        return geo->readRaster(path, isCost ? Geo::Content::Values : Geo::Content::Heights, task);
    });
    PATHSCOPE_TRY(raster);
    Map map(raster->values.width(), raster->values.height());
    Terrain& terrain = map.terrain.emplace(
        map.width(), map.height(),
        TerrainSettings{.georeference = raster->georeference, .hasCostRaster = isCost});
    for (int y = 0; isCost && y < map.height(); ++y) {
        const auto row = raster->values.row(y);
        if (const auto negative = std::ranges::find_if(row, [](float cost) { return cost < 0; });
            negative != row.end())
            return fail(Text::tr("{0} has the negative value {1}, but it must be 0 or more",
                                 toText({int(negative - row.begin()), y}), *negative),
                        path);
    }
    (isCost ? terrain.costs : terrain.heights) = std::move(raster->values);
    return Opened{{{std::move(map), terrainRules}}, raster->notices};
}

Result<Map> mapOfHeightmap(const std::string& path, const DimdalConfig& config, const Task& task)
{
    auto opened = openRaster(path, false, task);
    PATHSCOPE_TRY(opened);
    Map& map = opened->problem.map;
    Terrain& terrain = map.terrain.value();
    terrain.setProfile(config.profile);
    terrain.heightStep = 1;
    terrain.georeference.unit = Georeference::Unit::Cells;
    terrain.georeference.cell = {};
    PATHSCOPE_TRY(applyTerrainOptions(map, {.heightScale = config.heightScale}, task));
    return map;
}

/// With features to draw, or with no cells yet, the terrain is made anew from the heightmap.
Result<Opened> openDimdal(const std::string& configPath, std::optional<std::string> cells,
                          bool hasFeatures, const Task& task)
{
    const auto config = readDimdalConfig(configPath);
    PATHSCOPE_TRY(config);
    const auto heightmap = cells ? std::nullopt : fileNamedBy(configPath, config->heightmap);
    cells = cells ? cells : fileNamedBy(configPath, config->cells);
    if (!cells && !heightmap)
        return fail(
            Text::tr("memInit names {0}, which is not a file within this folder", config->cells),
            configPath);
    auto map = heightmap && (hasFeatures || !cells) ? mapOfHeightmap(*heightmap, *config, task)
                                                    : readDimdalCells(cells.value(), *config);
    PATHSCOPE_TRY(map);
    if (const auto bounds = fileNamedBy(configPath, config->bounds))
        PATHSCOPE_TRY(applyDimdalBounds(map->terrain.value(), *bounds));
    return Opened{{{std::move(*map), terrainRules}}};
}

Result<Opened> openLoneCells(const std::string& path)
{
    DimdalConfig config{
        .profile = {.name = "Dimdal", .roads = readyProfiles().front().roads, .climbCost = 0}};
    for (int index = 0; index < 16; ++index)
        config.profile.cover.push_back({.name = fmt::format("class {}", index)});
    return readDimdalCells(path, config).map([](const Map& map) {
        return Opened{
            {{map, terrainRules}},
            {Text::tr("no config.json names this file, so every class of ground costs 1")}};
    });
}

/// Gives a terrain the settings that a trace was made with, and then those asked for.
Result<> restoreTerrain(Map& map, const std::optional<TerrainSettings>& recorded,
                        TerrainOptions options, const Task& task)
{
    if (recorded && map.terrain) {
        Terrain& terrain = *map.terrain;
        if (terrain.profile.cover != recorded->profile.cover)
            terrain.setProfile(recorded->profile);
        terrain.profile = recorded->profile;
        terrain.georeference.unit = recorded->georeference.unit;
        terrain.georeference.cell = recorded->georeference.cell;
        terrain.observers.clear();
        if (options.observers.empty())
            options.observers = recorded->observers;
    }
    return applyTerrainOptions(map, options, task);
}

Result<Problem> mapUnderTrace(const std::optional<TerrainSettings>& recorded,
                              const OpenOptions& options, const Task& task)
{
    const bool isCost = options.rasterIsCost || (recorded && recorded->hasCostRaster);
    Result<Problem> problem = options.mapFile.empty()
                                  ? options.map.value()
                                  : openFile(options.mapFile, {.rasterIsCost = isCost}, task)
                                        .map([](const Opened& opened) { return opened.problem; });
    PATHSCOPE_TRY(problem);
    PATHSCOPE_TRY(
        inFile(options.mapFile, restoreTerrain(problem->map, recorded, options.terrain, task)));
    return problem;
}

Result<Opened> openTrace(const std::string& path, const OpenOptions& options, const Task& task)
{
    std::optional<MapSource> map;
    if (options.map || !options.mapFile.empty())
        map = [&](const auto& recorded) { return mapUnderTrace(recorded, options, task); };
    else if (options.terrain != TerrainOptions())
        return fail(Text::tr("the options for terrain need the map under this trace"));
    return openForReading(path).and_then(
        [&](const auto& file) { return openPosthoc(*file, path, map, task, options.rules); });
}

Result<Opened> openAs(Format format, const std::string& path, const OpenOptions& options,
                      const Task& task)
{
    switch (format) {
    case Format::Maze:
        return openText(path, readMaze);
    case Format::MovingAi:
        return openText(path, readMovingAiMap);
    case Format::Fornax:
        return LineReader::open(path).and_then(
            [&](LineReader lines) { return openFornax(std::move(lines), options.rules); });
    case Format::Posthoc:
        return openTrace(path, options, task);
    case Format::Project:
        return openForReading(path).and_then(
            [&](std::unique_ptr<QFile> file) { return openProject(std::move(file), path); });
    case Format::Raster:
    case Format::AsciiGrid:
        return openRaster(path, options.rasterIsCost, task);
    case Format::DimdalConfig:
        return openDimdal(path, std::nullopt, !options.terrain.featureFiles.empty(), task);
    case Format::DimdalCells: {
        const auto config = findDimdalConfig(path);
        return config ? openDimdal(*config, path, false, task) : openLoneCells(path);
    }
    case Format::Scenario:
    case Format::BenchResults:
        return fail(Text::tr("this file is for benchmarks, and holds no map"));
    case Format::Features:
        return fail(Text::tr("this file holds features, which need a terrain to be added to"));
    case Format::Plugin:
        break;
    }
    return fail(Text::tr("this is a program or a plugin, and holds no map"));
}

} // namespace

Result<Opened> openFile(const std::string& path, const OpenOptions& options, const Task& task)
{
    const auto format = inFile(path, detectFormat(path));
    PATHSCOPE_TRY(format);
    auto opened = inFile(path, openAs(*format, path, options, task));
    // A trace has taken the options already, because its run is made on the map that they give.
    if (!opened || format == Format::Posthoc)
        return opened;
    if (!options.mapFile.empty())
        opened->notices.push_back(Text::tr("{0} has a map of its own, so {1} is not used",
                                           fileNameOf(path), fileNameOf(options.mapFile)));
    Problem& problem = opened->problem;
    problem.rules = options.rules.over(problem.rules);
    PATHSCOPE_TRY(inFile(path, applyTerrainOptions(problem.map, options.terrain, task)));
    return opened;
}

Result<Opened> openWholeFile(const std::string& path, const OpenOptions& options, const Task& task)
{
    auto opened = openFile(path, options, task);
    PATHSCOPE_TRY(opened);
    PATHSCOPE_TRY(opened->loadEvents(task));
    return opened;
}

} // namespace pathscope
