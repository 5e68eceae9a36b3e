// The scenarios of the Moving AI benchmarks.
#pragma once

#include "formats/LineReader.h"
#include "grid/Problem.h"

namespace pathscope {

struct ScenarioRow
{
    std::uint64_t line = 0;
    int bucket = 0;
    std::string map;
    Point mapSize;
    Point start;
    Point goal;
    double cost = 0; ///< infinite where there is no path
};

Result<std::vector<ScenarioRow>> readScenario(LineReader& lines);

/// Scenarios often name a folder that does not exist, so this also looks beside the scenario.
std::optional<std::string> findScenarioMap(const std::string& scenarioPath,
                                           const std::string& mapName);

} // namespace pathscope
