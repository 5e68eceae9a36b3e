#pragma once

#include "base/Parallel.h"
#include "bench/BenchRows.h"
#include "bench/Contenders.h"
#include "solvers/Watchdog.h"

#include <functional>
#include <map>
#include <set>

namespace pathscope {

struct BenchOptions
{
    static constexpr int mostJobs = 4096;
    static constexpr int mostRepeats = 1000;

    int jobs = coreCount();
    Limits limits{.seconds = 60};
    int repeat = 1;
    /// Whether each search is run once more, recorded, for what only its events can tell.
    bool countsEvents = false;
    /// Whether an algorithm that fails with some agents is spared more of the same scenario.
    bool givesUp = false;
};

/// Fails if a contender cannot be asked one of the maps.
Result<> checkBench(const BenchPlan& plan, const std::vector<Contender>& contenders);

/// Its calls come on one thread at a time.
struct BenchListener
{
    /// Gets each row as it finishes. If it fails, the batch ends.
    std::function<Result<>(BenchRow)> receive;
    /// Gets what an algorithm printed.
    std::function<void(const std::string&)> print;
};

/// Asks every contender every query that is not `done`.
Result<> runBench(const BenchPlan& plan, const std::vector<Contender>& contenders,
                  const BenchRows& done, const BenchOptions& options, const BenchListener& listener,
                  const Task& task);

} // namespace pathscope
