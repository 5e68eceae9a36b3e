// The plans of other tools. docs/agents.md shows each layout.
#pragma once

#include "base/Task.h"
#include "formats/LineReader.h"
#include "grid/Plan.h"

namespace pathscope {

/// A plan, with what its file says of the problem.
struct PlanFile
{
    Plan plan;
    std::vector<Agent> agents; ///< one for each path, or none if the file does not say
    std::string mapName;
    Notes notes;
};

/// Each `is` function looks at the beginning of a text, in lower case.
bool isPlanByAgent(std::string_view head);
Result<PlanFile> readPlanByAgent(LineReader& lines, const Task& task = {});
Result<> writePlanByAgent(const PlanFile& file, const ByteSink& sink, const Task& task = {});

bool isPlanByTime(std::string_view head);
Result<PlanFile> readPlanByTime(LineReader& lines, const Task& task = {});
Result<> writePlanByTime(const PlanFile& file, const ByteSink& sink, const Task& task = {});

/// The output of the League of Robot Runners. `name` goes into errors.
bool isLeaguePlan(std::string_view head);
Result<PlanFile> readLeaguePlan(QIODevice& text, const std::string& name, const Task& task = {});

} // namespace pathscope
