// A whole benchmark, with its files.
#pragma once

#include "bench/BenchLog.h"
#include "bench/Experiment.h"

namespace pathscope {

/// An experiment that is ready to run.
struct Batch
{
    BenchPlan plan;
    std::vector<Contender> contenders;
    BenchOptions options;
    std::string csvPath; ///< may be empty
    Report report;
};

/// Its calls come on one thread at a time.
struct BatchListener
{
    /// Gets every row, the resumed ones first.
    std::function<void(const BenchRow&)> show = [](const BenchRow&) {};
    /// Gets what the user should know, as soon as it is known.
    Notify notify = [](const std::string&) {};
    /// Gets what the algorithms print.
    Notify print = [](const std::string&) {};
};

/// As checkOutputs(), for the rows with their record, and the report. Either may be empty.
Result<> checkBenchOutputs(const std::string& csvPath, const Report& report, const Paths& inputs);

/// Loads the algorithms and the maps, and finds what it can that would go wrong later. `openMap`,
/// if given, stands in for the map of random queries.
Result<Batch> planBatch(const Experiment& experiment, const std::optional<Problem>& openMap,
                        const Task& task);

/// Runs it and writes its rows, but not its report.
Result<BenchResults> runBatch(const Batch& batch, bool resumes, const BatchListener& listener,
                              const Task& task);

Result<> writeTables(const BenchResults& results, const Report& report);

} // namespace pathscope
