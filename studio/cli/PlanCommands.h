// What check, info and export do when their file is a plan for many agents.
#pragma once

#include "base/Json.h"
#include "cli/SearchOptions.h"
#include "io/Plans.h"

namespace pathscope::cli {

/// --map, --scenario and --row.
void definePlanOptions(CLI::App& app, OpenOptions& options);
/// Whether the file is one, or the options say that it should be.
bool isTakenAsPlan(const std::string& path, const PlanOptions& options);
Result<> checkAsksForNoSearch(const SearchOptions& search, const std::string& path);

Result<ExitStatus> checkPlanFile(const std::string& path, const SearchOptions& search, bool asJson,
                                 const Task& task);
/// For runs whose problems have agents.
Result<ExitStatus> checkPlansOfRuns(const std::vector<SavedRun>& runs, bool asJson,
                                    const Task& task);
Result<Json> summaryOfPlanFile(const std::string& path, const OpenOptions& opening,
                               const Task& task);
/// To another layout, for which it needs no map.
Result<ExitStatus> convertPlanFile(const std::string& path, const OpenOptions& opening,
                                   const std::string& output, const Task& task);

} // namespace pathscope::cli
