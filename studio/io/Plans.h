// Opening and saving plans for many agents.
#pragma once

#include "io/PlanFormat.h"

namespace pathscope {

struct OpenedPlan : PlanFile
{
    std::optional<Map> map;
};

bool isPlanFile(const std::string& path);

/// The map is the one that the options give, or else one that the plan or its scenario names and
/// that lies beside it.
Result<OpenedPlan> openPlan(const std::string& path, const OpenOptions& options = {},
                            const Task& task = {});

/// The starts and goals in a scenario's first rows. If there is a `map`, they must be for its size.
Result<std::vector<Agent>> readFirstAgents(const std::string& scenarioPath, int count,
                                           const Map* map);

/// The format that a name asks for.
Result<const PlanFormat*> planFormatToWrite(const std::string& path);
/// Whole or not at all. It gives what the format has lost.
Result<std::vector<std::string>> savePlan(const PlanFile& file, const std::string& path,
                                          const Task& task = {});

} // namespace pathscope
