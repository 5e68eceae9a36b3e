#pragma once

#include "host/bench/BenchFiles.h"

namespace pathscope {

struct Batch
{
    const BenchPlan& plan;
    const std::vector<Algorithm>& algorithms;
    BenchOptions options;
    std::string csvPath; ///< may be empty
    bool resumes = false;
};

/// A whole benchmark, with its files. `show` gets every row, the resumed ones first.
Result<BenchResults> runBatch(const Batch& batch, const std::function<void(const BenchRow&)>& show,
                              const Task& task);

} // namespace pathscope
