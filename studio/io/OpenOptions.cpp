#include "io/OpenOptions.h"

namespace pathscope {

std::optional<RasterMeaning> rasterMeaningOf(std::string_view id)
{
    const auto* const found = std::ranges::find(rasterMeaningIds, id);
    return found == rasterMeaningIds.end()
               ? std::nullopt
               : std::optional(RasterMeaning(found - rasterMeaningIds.begin()));
}

std::vector<std::string> OpenOptions::arguments() const
{
    std::vector<std::string> words;
    const auto add = [&](bool applies, std::string_view name, const auto& value) {
        if (applies)
            words.push_back(fmt::format("--{}={}", name, value));
    };
    add(!mapFile.empty(), "map", mapFile);
    add(!plan.scenarioFile.empty(), "scenario", plan.scenarioFile);
    add(plan.row.has_value(), "row", plan.row.value_or(0));
    add(raster.has_value(), "raster",
        rasterMeaningIds[std::size_t(raster.value_or(RasterMeaning::Walls))]);
    add(pixelsPerCell != 1, "pixels-per-cell",
        pixelsPerCell ? fmt::format("{}", *pixelsPerCell) : "auto");
    add(robotRadius > 0, "robot-radius", robotRadius);
    add(isUnknownFree, "unknown", "free");
    add(terrain.cellSize.has_value(), "cell-size", terrain.cellSize.value_or(0));
    add(terrain.heightScale.has_value(), "height-scale", terrain.heightScale.value_or(0));
    add(!terrain.profile.empty(), "profile", terrain.profile);
    add(!terrain.classesFile.empty(), "classes", terrain.classesFile);
    for (const std::string& features : terrain.featureFiles)
        add(true, "features", features);
    add(!terrain.areaClass.empty(), "area-class", terrain.areaClass);
    add(terrain.maxSlope.has_value(), "max-slope", terrain.maxSlope.value_or(0));
    add(terrain.climbCost.has_value(), "climb-cost", terrain.climbCost.value_or(0));
    add(terrain.exposureCost.has_value(), "exposure-cost", terrain.exposureCost.value_or(0));
    for (const auto& [cell, eyeHeight, range] : terrain.observers)
        add(true, "observer", fmt::format("{},{},{}", toText(cell), eyeHeight, range));
    return words;
}

void OpenOptions::forEachPath(const std::function<void(std::string&)>& visit)
{
    std::ranges::for_each(terrain.featureFiles, visit);
    visit(terrain.classesFile);
    if (!readyProfile(terrain.profile))
        visit(terrain.profile);
}

} // namespace pathscope
