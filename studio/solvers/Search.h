// Running an algorithm on a problem. These block, and are safe on any thread.
#pragma once

#include "solvers/Algorithm.h"
#include "solvers/Watchdog.h"
#include "trace/Run.h"

namespace pathscope {

Algorithm::Asked askedBy(const Problem& problem);

/// Fails, with the reason, unless the algorithm can be asked this.
Result<> checkSearchable(const Algorithm& algorithm, const Problem& problem);

/// An empty run, which can be shown while record() fills it.
std::shared_ptr<Run> makeRun(const Algorithm& algorithm, const Problem& problem);

/// Searches once, and leaves the run unfinished.
Outcome recordEvents(const Algorithm& algorithm, Run& run, const Limits& limits, const Task& task);

/// Always finishes the run. Its time comes from a fresh instance, with recording off.
void record(const Algorithm& algorithm, Run& run, const Limits& limits, const Task& task);

/// Searches without keeping events, or explaining a lack of path.
/// `printed` receives what the algorithm prints.
Outcome solve(const Algorithm& algorithm, const Problem& problem, const Limits& limits,
              const Task& task, std::string& printed);

/// If the outcome is that there is no path, adds a notice of what hems the search in.
void explainNoPath(Outcome& outcome, const Problem& problem, const Task& task);

} // namespace pathscope
