#include "io/TerrainOptions.h"

#include "base/Strings.h"
#include "formats/Files.h"
#include "formats/TextFile.h"
#include "geo/Barriers.h"
#include "geo/Geo.h"
#include "grid/Footing.h"
#include "grid/GridJson.h"
#include "grid/ProfileClasses.h"
#include "io/RasterMaps.h"

#include <set>

namespace pathscope {

namespace {

void addNotesOn(const std::string& path, const Notes& added, Notes& notes)
{
    for (const std::string& note : added)
        notes.push_back(fmt::format("{}: {}", fileNameOf(path), note));
}

constexpr std::size_t mostNamedCodes = 20;

std::string whyUnknown(const std::set<float>& codes)
{
    std::vector<std::string> names;
    names.reserve(codes.size());
    for (const float code : codes)
        names.push_back(names.size() < mostNamedCodes ? fmt::format("{}", code) : "...");
    return Text::tr("these values are no class of the profile: {0}; give them to classes as Codes "
                    "in the Cost Table, or as \"codes\" in a profile's file",
                    joined(names));
}

/// A value is one of a class's codes or, in a profile that gives none, the class's index.
Result<Notes> addClasses(Terrain& terrain, const std::string& path, const Task& task)
{
    const auto values =
        Geo::load().and_then([&](Geo* geo) { return geo->readRasterOnto(path, terrain, task); });
    PATHSCOPE_TRY(values);
    const std::vector<GroundClass>& classes = terrain.profile.cover;
    const bool hasCodes =
        std::ranges::any_of(classes, [](const GroundClass& kind) { return !kind.codes.empty(); });
    std::map<float, std::uint8_t> classOfValue;
    for (std::size_t index = 0; index < classes.size(); ++index) {
        for (const int code : hasCodes ? classes[index].codes : std::vector{int(index)})
            classOfValue[float(code)] = std::uint8_t(index);
    }
    const Barriers barriers(terrain);
    std::set<float> unknown;
    values->area().forEach([&](Point point) {
        const float value = values->at(point);
        if (std::isnan(value))
            return;
        if (const auto found = classOfValue.find(value); found != classOfValue.end())
            terrain.cover.set(point, found->second);
        else if (unknown.size() <= mostNamedCodes)
            unknown.insert(value);
    });
    if (!unknown.empty())
        return fail(whyUnknown(unknown), path);
    return barriers.restore(terrain);
}

/// A cost raster stands in for the classes' costs, so what bars the way is written into it.
Notes closeImpassableCells(Terrain& terrain)
{
    bool hasClasses = false;
    std::int64_t closed = 0;
    terrain.cover.area().forEach([&](Point cell) {
        const std::uint8_t cover = terrain.cover.at(cell);
        if (cover >= terrain.profile.defaultCover())
            return;
        hasClasses = true;
        if (terrain.coverClass(cover).cost == infiniteCost && !std::isnan(terrain.costs.at(cell))) {
            terrain.costs.set(cell, float(infiniteCost));
            ++closed;
        }
    });
    if (!hasClasses)
        return {};
    return {Text::tr("on a cost raster, ground that cannot be crossed bars the way (cells: {0}), "
                     "and other classes of ground do not count",
                     closed)};
}

/// Tunnels keep their place among heights that were multiplied.
void scaleDepths(Terrain& terrain, double scale)
{
    terrain.depths.area().forEach(
        [&](Point point) { terrain.depths.set(point, float(terrain.depths.at(point) * scale)); });
}

Result<> rescale(Terrain& terrain, const TerrainOptions& options)
{
    if (const auto size = options.cellSize) {
        if (!std::isnormal(*size) || *size < 0)
            return fail(Text::tr("the cell size must be more than 0"));
        terrain.georeference.setCellWidth(*size, terrain.heights.height() / 2);
    }
    if (const auto scale = options.heightScale) {
        if (!std::isfinite(*scale) || *scale < 0)
            return fail(Text::tr("the height scale must be 0 or more"));
        terrain.heightStep *= *scale;
        for (int y = 0; y < terrain.heights.height(); ++y) {
            for (float& height : terrain.heights.mutableRow(y))
                height = float(height * *scale);
        }
        scaleDepths(terrain, *scale);
    }
    return {};
}

Result<Notes> addFeatureFiles(Map& map, const TerrainOptions& options, const Task& task)
{
    const Profile& profile = map.terrain.value().profile;
    std::optional<std::uint8_t> areaClass;
    if (!options.areaClass.empty()) {
        if (options.featureFiles.empty())
            return fail(Text::tr("a class for plain polygons needs a file of features"));
        areaClass = profile.coverOfTag(options.areaClass);
        if (!areaClass) {
            std::vector<std::string> names;
            std::ranges::transform(profile.cover, std::back_inserter(names), &GroundClass::name);
            return fail(Text::tr("the profile has no class called {0}; it has {1}",
                                 excerpt(options.areaClass), joined(names)));
        }
    }
    Notes notes;
    for (const std::string& path : options.featureFiles) {
        const auto added = Geo::load().and_then(
            [&](Geo* geo) { return geo->addFeatures(path, map, areaClass, task); });
        PATHSCOPE_TRY(added);
        addNotesOn(path, *added, notes);
    }
    return notes;
}

} // namespace

std::vector<std::string> TerrainOptions::files() const
{
    std::vector<std::string> paths = featureFiles;
    for (const std::string& path : featureFiles) {
        if (hasSuffix(path, ".shp")) {
            for (const char* suffix : {"shx", "dbf", "prj", "cpg"})
                paths.push_back(path.substr(0, path.size() - 3) + suffix);
        }
    }
    if (!classesFile.empty())
        paths.push_back(classesFile);
    if (!profile.empty() && !readyProfile(profile))
        paths.push_back(profile);
    return paths;
}

Result<Notes> applyTerrainOptions(Map& map, const TerrainOptions& options, const Task& task)
{
    if (options == TerrainOptions())
        return {};
    if (!map.terrain)
        return fail(Text::tr("this map is no terrain, so the options for terrain do not apply"));
    Terrain& terrain = *map.terrain;
    Notes notes;
    if (!options.profile.empty())
        PATHSCOPE_TRY(loadProfile(options.profile).map([&](const Profile& profile) {
            notes = chooseProfile(terrain, profile);
        }));
    Profile& profile = terrain.profile;
    profile.maxSlope = options.maxSlope.value_or(profile.maxSlope);
    profile.climbCost = options.climbCost.value_or(profile.climbCost);
    profile.exposureCost = options.exposureCost.value_or(profile.exposureCost);
    PATHSCOPE_TRY(profile.validate());
    PATHSCOPE_TRY(rescale(terrain, options));
    std::ranges::copy(sizeCellsForSlopeLimit(terrain), std::back_inserter(notes));

    if (!options.classesFile.empty()) {
        const auto added = addClasses(terrain, options.classesFile, task);
        PATHSCOPE_TRY(added);
        addNotesOn(options.classesFile, *added, notes);
    }
    const auto added = addFeatureFiles(map, options, task);
    PATHSCOPE_TRY(added);
    notes.insert(notes.end(), added->begin(), added->end());
    if (terrain.hasCostRaster && !(options.classesFile.empty() && options.featureFiles.empty()))
        std::ranges::move(closeImpassableCells(terrain), std::back_inserter(notes));
    for (const Observer& observer : options.observers) {
        PATHSCOPE_TRY(checkObserver(map, observer.cell));
        terrain.observers.push_back(observer);
    }
    return notes;
}

Result<Profile> loadProfile(const std::string& nameOrPath)
{
    if (auto profile = readyProfile(nameOrPath))
        return *profile;
    if (std::error_code ignored; !std::filesystem::exists(nameOrPath, ignored))
        return noSuchProfile(nameOrPath);
    return inFile(nameOrPath,
                  readWholeText(nameOrPath, 1 << 20).and_then([](const std::string& text) {
                      return readJson(text, profileFromJson);
                  }));
}

Result<> saveProfile(const Profile& profile, const std::string& path)
{
    return writeFile(path, writeJson(toJson(profile), 2) + '\n');
}

} // namespace pathscope
