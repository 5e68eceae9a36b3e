// The files that a benchmark takes its queries from, and what its rows call them.
#pragma once

#include "formats/OutputChecks.h"

namespace pathscope {

/// Absolute and each once, with folders expanded. A folder gives its scenarios, or its maps if it
/// has none. With `wantsMaps`, it also gives the maps in those of its folders that have none.
Result<Paths> scenarioFiles(const Paths& paths, bool wantsMaps, const Task& task);

bool isMapFile(const std::string& path);

/// Not paths, so that shards from different machines agree.
struct ScenarioName
{
    std::string scenario;
    std::string folder; ///< with those above it, as far as it takes to tell it from the others
};

std::vector<ScenarioName> namesOfScenarios(const Paths& files);

struct ScenarioCounts
{
    std::size_t scenarios = 0;
    std::size_t maps = 0;

    bool areOnlyScenarios() const { return scenarios > 0 && maps == 0; }
};

/// Among these files, and those in these folders.
Result<ScenarioCounts> countScenarios(const Paths& paths, const Task& task);

} // namespace pathscope
