#pragma once

#include "base/Parallel.h"
#include "host/Algorithm.h"
#include "host/Watchdog.h"
#include "host/bench/BenchRow.h"

#include <functional>
#include <map>

namespace pathscope {

struct BenchOptions
{
    int jobs = coreCount();
    Limits limits{.seconds = 60};
};

/// For each algorithm's label, what prepare() took, summed over the maps.
using PrepareTimes = std::map<std::string, double>;

/// Fails if an algorithm cannot be asked one of the maps.
Result<> checkBench(const BenchPlan& plan, std::span<const Algorithm> algorithms);

/// Asks every algorithm every query that is not `done`, with recording off. `receive` gets each
/// row as it finishes, on one thread at a time; if it fails, the batch ends.
Result<PrepareTimes> runBench(const BenchPlan& plan, std::span<const Algorithm> algorithms,
                              std::span<const BenchRow> done, const BenchOptions& options,
                              const std::function<Result<>(const BenchRow&)>& receive,
                              const Task& task);

} // namespace pathscope
