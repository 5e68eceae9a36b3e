#pragma once

#include "base/Task.h"
#include "grid/Problem.h"

namespace pathscope {

/// What a user may add to, or change in, a terrain.
struct TerrainOptions
{
    std::vector<std::string> featureFiles;
    std::string classesFile;
    std::string profile; ///< a name or a file
    std::optional<double> heightScale;
    std::optional<double> cellSize;
    std::optional<double> maxSlope;
    std::optional<double> climbCost;
    std::optional<double> exposureCost;
    std::vector<Observer> observers;
    std::string areaClass; ///< what the features' plain polygons are; no-go areas if empty

    /// Those that the options name.
    std::vector<std::string> files() const;

    friend bool operator==(const TerrainOptions&, const TerrainOptions&) = default;
};

/// Fails for a map that is no terrain, unless there is nothing to apply.
Result<Notes> applyTerrainOptions(Map& map, const TerrainOptions& options, const Task& task);

Result<Profile> loadProfile(const std::string& nameOrPath);
Result<> saveProfile(const Profile& profile, const std::string& path);

} // namespace pathscope
