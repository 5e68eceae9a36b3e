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

/// Whether any of these files, or of those in these folders, is a map.
bool namesMaps(const Paths& scenarios, const Task& task);

} // namespace pathscope
