#pragma once

#include "bench/BenchLog.h"

namespace pathscope {

struct Batch
{
    const BenchPlan& plan;
    const std::vector<Algorithm>& algorithms;
    BenchOptions options;
    std::string csvPath; ///< may be empty
    bool resumes = false;
    /// Gets what the user should know, as soon as it is known, on one thread at a time.
    Notify notify = [](const std::string&) {};
};

/// As checkOutputs(), for the rows with their record, and the summary. Either may be empty.
Result<> checkBenchOutputs(const std::string& csvPath, const std::string& tablePath,
                           const Paths& inputs, const std::vector<Algorithm>& algorithms);

/// A whole benchmark, with its files. `show` gets every row, the resumed ones first.
Result<BenchResults> runBatch(const Batch& batch, const std::function<void(const BenchRow&)>& show,
                              const Task& task);

} // namespace pathscope
