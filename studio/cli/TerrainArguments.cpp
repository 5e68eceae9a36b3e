#include "base/Strings.h"
#include "cli/Arguments.h"
#include "formats/EventLineWords.h"

namespace pathscope::cli {

namespace {

Result<> addObserver(TerrainOptions& terrain, const std::string& text)
{
    const auto numbers = parseNumbers(text, ",", 2, 4);
    PATHSCOPE_TRY(numbers);
    const auto pieces = split(text, ",");
    const auto cell = parsePoint(fmt::format("{},{}", pieces[0], pieces[1]));
    PATHSCOPE_TRY(cell);
    Observer observer{*cell};
    observer.eyeHeight = numbers->size() > 2 ? (*numbers)[2] : observer.eyeHeight;
    observer.range = numbers->size() > 3 ? (*numbers)[3] : observer.range;
    if (observer.eyeHeight < 0 || std::isinf(observer.eyeHeight) || observer.range < 0)
        return fail("the height and the range must be 0 or more");
    terrain.observers.push_back(observer);
    return {};
}

} // namespace

void defineTerrainArguments(CLI::App& app, TerrainOptions& terrain)
{
    addRepeated(app, "--features", "FILE",
                "Roads, water and land cover: OpenStreetMap, GeoJSON, Shapefile or GeoPackage",
                terrain.featureFiles);
    app.add_option("--area-class", terrain.areaClass,
                   "The class of ground in plain polygons, which are otherwise no-go areas")
        ->type_name("NAME");
    app.add_option("--classes", terrain.classesFile, "A raster of classes of ground")
        ->type_name("FILE");
    app.add_option("--profile", terrain.profile,
                   "walker (the default), car, off-road, tobler or a JSON file")
        ->type_name("FILE|NAME");
    addNumber(app, "--height-scale", "N", "Multiply the heights", terrain.heightScale);
    addNumber(app, "--cell-size", "M", "The side of a cell, in metres", terrain.cellSize);
    addNumber(app, "--max-slope", "DEGREES", "The steepest step off a road", terrain.maxSlope);
    addNumber(app, "--climb-cost", "N", "The cost of a metre of ascent", terrain.climbCost);
    addOption(app, "--observer", "X,Y[,HEIGHT[,RANGE]]", "Someone to hide from; may be repeated",
              [&](const std::string& text) { return addObserver(terrain, text); });
    addNumber(app, "--exposure-cost", "N", "The extra cost of a metre in sight",
              terrain.exposureCost);
}

} // namespace pathscope::cli
