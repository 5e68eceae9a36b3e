#pragma once

#include "io/TerrainOptions.h"

namespace pathscope {

/// What the values of a raster or a picture are.
enum class RasterMeaning { Walls, Heights, Costs };
inline constexpr std::array<std::string_view, 3> rasterMeaningIds{"walls", "height", "cost"};
std::optional<RasterMeaning> rasterMeaningOf(std::string_view id);

/// What a plan's file does not say of itself, and a user may.
struct PlanOptions
{
    std::string scenarioFile; ///< its first rows are the agents, instead of the file's own
    std::optional<int> row;   ///< from 1, in a file of several plans
};

/// What a file does not say of itself, and a user may.
struct OpenOptions
{
    /// As the command line takes them, without the map that is given in memory.
    std::vector<std::string> arguments() const;
    /// Those of the files that are added to a terrain. Some may be empty.
    void forEachPath(const std::function<void(std::string&)>& visit);

    std::string mapFile;                     ///< for a Posthoc trace or a plan
    std::optional<Problem> map;              ///< instead of that file
    std::optional<RasterMeaning> raster;     ///< guessed if it is not given
    std::optional<double> pixelsPerCell = 1; ///< of walls; none finds a maze's lattice
    double robotRadius = 0;                  ///< in metres, on a robot's map
    bool isUnknownFree = false;
    TerrainOptions terrain;
    RuleChoices rules;
    PlanOptions plan;
    /// The ends that will be asked for, which may tell walls from floor. They are not set on the
    /// map.
    std::optional<Point> start;
    std::optional<Point> goal;
};

} // namespace pathscope
