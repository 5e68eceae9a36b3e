// What check, info and export do when their file is a plan for many agents.
#pragma once

#include "base/Json.h"
#include "cli/SearchOptions.h"
#include "io/Plans.h"

namespace pathscope::cli {

struct PlanArguments : PlanOptions
{
    /// --scenario and --row.
    void define(CLI::App& app);

    /// Whether the file is one, or the options say that it should be.
    bool appliesTo(const std::string& path) const;
    /// Prints its notes too.
    Result<OpenedPlan> open(const std::string& path, const OpenOptions& opening,
                            const Task& task) const;
};

Result<ExitStatus> checkPlanFile(const std::string& path, const PlanArguments& arguments,
                                 const SearchOptions& search, bool asJson, const Task& task);
/// For runs whose problems have agents.
Result<ExitStatus> checkPlansOfRuns(const std::vector<SavedRun>& runs, bool asJson,
                                    const Task& task);
Result<Json> summaryOfPlanFile(const std::string& path, const PlanArguments& arguments,
                               const OpenOptions& opening, const Task& task);
Result<ExitStatus> exportPlanFile(const std::string& path, const PlanArguments& arguments,
                                  const SearchOptions& search, const std::string& output,
                                  const Task& task);

} // namespace pathscope::cli
