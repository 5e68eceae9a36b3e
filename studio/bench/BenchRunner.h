#pragma once

#include "base/Parallel.h"
#include "bench/BenchRow.h"
#include "solvers/Algorithm.h"
#include "solvers/Watchdog.h"

#include <functional>
#include <map>
#include <set>

namespace pathscope {

struct BenchOptions
{
    int jobs = coreCount();
    Limits limits{.seconds = 60};
    /// Gets what an algorithm printed for a row, on one thread at a time.
    std::function<void(std::string_view)> print = [](std::string_view) {};
};

/// Fails if an algorithm cannot be asked one of the maps.
Result<> checkBench(const BenchPlan& plan, std::span<const Algorithm> algorithms);

/// Asks every algorithm every query that is not `done`, with recording off. `receive` gets each
/// row as it finishes, on one thread at a time; if it fails, the batch ends.
Result<> runBench(const BenchPlan& plan, std::span<const Algorithm> algorithms,
                  const std::set<BenchRow::Key>& done, const BenchOptions& options,
                  const std::function<Result<>(BenchRow)>& receive, const Task& task);

} // namespace pathscope
