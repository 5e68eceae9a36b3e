#include "io/Inputs.h"

#include "formats/Detect.h"
#include "formats/Dimdal.h"
#include "formats/Sidecars.h"

namespace pathscope {

namespace {

class InputList
{
public:
    void addOpened(const std::string& path, const OpenOptions& options)
    {
        const TerrainOptions& terrain = options.terrain;
        addByContent(path, !terrain.featureFiles.empty());
        addAll(terrain.featureFiles);
        if (!options.mapFile.empty())
            addOpened(options.mapFile, {});
        if (!terrain.classesFile.empty())
            addRaster(terrain.classesFile);
        if (!terrain.profile.empty() && !readyProfile(terrain.profile))
            files.push_back(terrain.profile);
    }

    void addAll(const Paths& paths) { files.insert(files.end(), paths.begin(), paths.end()); }

    Paths files;

private:
    void addByContent(const std::string& path, bool hasFeatures)
    {
        const auto format = detectFormat(path);
        if (format == Format::Raster || format == Format::AsciiGrid)
            addRaster(path);
        else if (format == Format::DimdalConfig)
            addDimdalConfig(path, hasFeatures);
        else
            files.push_back(path);
        if (const auto config =
                format == Format::DimdalCells ? findDimdalConfig(path) : std::nullopt)
            addDimdalConfig(*config, false);
    }

    void addRaster(const std::string& path)
    {
        files.push_back(path);
        addAll(sidecarsOf(path));
    }

    void addDimdalConfig(const std::string& path, bool hasFeatures)
    {
        files.push_back(path);
        const DimdalConfig config = readDimdalConfig(path).value_or(DimdalConfig());
        const auto heightmap = fileNamedBy(path, config.heightmap);
        if (heightmap)
            addRaster(*heightmap);
        if (const auto bounds = fileNamedBy(path, config.bounds))
            files.push_back(*bounds);
        // Features make the cells anew from the heightmap, and the result may replace them.
        if (const auto cells = fileNamedBy(path, config.cells);
            cells && !(heightmap && hasFeatures))
            files.push_back(*cells);
    }
};

} // namespace

Paths inputsOf(const std::string& path, const OpenOptions& options)
{
    return inputsOf(Paths{path}, options);
}

Paths inputsOf(const Paths& paths, const OpenOptions& options)
{
    InputList list;
    for (const std::string& path : paths)
        list.addOpened(path, options);
    return list.files;
}

} // namespace pathscope
