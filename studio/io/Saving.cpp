#include "io/Saving.h"

#include "base/Strings.h"
#include "formats/Dimdal.h"
#include "formats/Fornax.h"
#include "formats/Maze.h"
#include "formats/MovingAi.h"
#include "formats/Posthoc.h"
#include "formats/ProjectFile.h"
#include "formats/Sidecars.h"
#include "io/RasterExport.h"
#include "io/RouteExport.h"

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
    default:
        return writeProject(project, sink, task);
    }
}

/// The config and the cells, if the path names either.
std::optional<std::pair<std::string, std::string>> dimdalPairOf(const std::string& path)
{
    if (dataFormatOf(path) == DataFormat::DimdalCells)
        return {{path + ".json", path}};
    if (dataFormatOf(path) == DataFormat::DimdalConfig)
        return {{path, path.substr(0, path.size() - 4) + "mem"}};
    return std::nullopt;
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
           && format != GeoTiff && format != Project;
}

Result<> checkDataOutputs(const Paths& outputs, const Paths& inputs)
{
    Paths written;
    for (const std::string& path : outputs) {
        if (const auto pair = dimdalPairOf(path))
            written.insert(written.end(), {pair->first, pair->second});
        else
            written.push_back(path);
        if (dataFormatOf(path) == DataFormat::GeoTiff)
            PATHSCOPE_TRY(checkSparesInputs(staleSidecarsOf(path), inputs));
    }
    return checkOutputs(written, inputs);
}

Result<> saveData(const Project& project, const std::string& path, const Task& task)
{
    const auto format = dataFormatOf(path);
    if (!format)
        return wrongSuffix(path, dataSuffixes());
    if (const auto pair = dimdalPairOf(path))
        return writeDimdal(project.problem.map, pair->first, pair->second);
    if (format == DataFormat::GeoTiff)
        return saveGeoTiff(project.problem, RasterValues::AccumulatedCost, path, task);
    return writeFile(path,
                     [&](const ByteSink& sink) { return writeAs(*format, project, sink, task); });
}

} // namespace pathscope
