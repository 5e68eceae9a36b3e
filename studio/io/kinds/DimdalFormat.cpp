#include "formats/Dimdal.h"
#include "formats/Sidecars.h"
#include "io/RasterMaps.h"
#include "io/kinds/Kinds.h"

namespace pathscope {

namespace {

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
    terrain.georeference.stretch = {};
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

/// A config and its cells. Either may be opened, or named to be written.
class DimdalFormat : public FileFormat
{
public:
    DimdalFormat()
        : FileFormat({"dimdal",
                      Text::tr("Dimdal terrain"),
                      Content::Map,
                      {".json", ".mem"},
                      {".json", ".mem"}})
    {}

    Match match(const FileHead& head) const override
    {
        const bool isConfig = head.beginsWith({"{"})
                              && (head.mentions("\"meminit\"") || head.mentions("\"terrainlut\""));
        return matchIf(isConfig || isCells(head.path), Match::Certain);
    }

    Paths companionsOf(const std::string& path, const OpenOptions& options) const override
    {
        const auto configPath = isCells(path) ? findDimdalConfig(path) : path;
        if (!configPath)
            return {};
        const DimdalConfig config = readDimdalConfig(*configPath).value_or(DimdalConfig());
        const auto heightmap = fileNamedBy(*configPath, config.heightmap);
        Paths files = heightmap ? sidecarsOf(*heightmap) : Paths();
        // Features make the cells anew from the heightmap, and the result may replace them.
        const bool remakesCells =
            heightmap && !isCells(path) && !options.terrain.featureFiles.empty();
        for (const auto& file :
             {configPath, heightmap, fileNamedBy(*configPath, config.bounds),
              remakesCells ? std::nullopt : fileNamedBy(*configPath, config.cells)}) {
            if (file)
                files.push_back(*file);
        }
        return files;
    }

    bool suits(const Problem& problem) const override { return problem.map.terrain.has_value(); }

    Result<> save(const Project& project, const std::string& path, const Task&) const override
    {
        const Paths files = filesWrittenFor(path);
        return writeDimdal(project.problem.map, files[0], files[1]);
    }

    /// The config, then the cells.
    Paths filesWrittenFor(const std::string& path) const override
    {
        return isCells(path) ? Paths{path + ".json", path}
                             : Paths{path, path.substr(0, path.size() - 4) + "mem"};
    }

    Result<Problem> roundTrip(const Problem& problem) const override
    {
        const auto files = encodeDimdal(problem.map, {});
        PATHSCOPE_TRY(files);
        return parseDimdalConfig(files->config)
            .and_then(
                [&](const DimdalConfig& config) { return decodeDimdalCells(files->cells, config); })
            .map([](const Map& kept) { return Problem{kept, terrainRules}; });
    }

protected:
    Result<Opened> read(const std::string& path, const OpenOptions& options,
                        const Task& task) const override
    {
        if (!isCells(path))
            return openDimdal(path, std::nullopt, !options.terrain.featureFiles.empty(), task);
        const auto config = findDimdalConfig(path);
        return config ? openDimdal(*config, path, false, task) : openLoneCells(path);
    }

private:
    static bool isCells(const std::string& path) { return hasSuffix(path, ".mem"); }
};

} // namespace

void addDimdalFormat(FormatList& list)
{
    list.push_back(std::make_unique<DimdalFormat>());
}

} // namespace pathscope
