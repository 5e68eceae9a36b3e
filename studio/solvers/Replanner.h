#pragma once

#include "grid/ChangingGrid.h"
#include "solvers/Algorithm.h"
#include "solvers/Watchdog.h"
#include "trace/Run.h"

namespace pathscope {

/// One algorithm on a map that changes between its searches. The limits hold for each. Calls block.
class Replanner
{
public:
    virtual ~Replanner() = default;

    /// Whether it hears of changes, and so goes on from the search before. False before the first.
    virtual bool keepsState() const = 0;
    /// Changes the map, and searches. Its time includes whatever the changes made the algorithm do,
    /// even preparing again. Either every search is recorded, into the same run, or none is.
    virtual Outcome search(std::span<const CellUpdate> updates, Point start, Point goal,
                           Run* run) = 0;
    /// Before the first search: as in RunnerProcess. A program leaves the job empty.
    virtual void transcribeTo(std::string& /*job*/) {}
    /// As in Solver.
    virtual std::string takeOutput() = 0;
};

/// `features` are as for ChangingGrid. After a halt, a plugin starts anew on the map as it then is.
/// The algorithm must outlive it.
std::unique_ptr<Replanner> makeReplanner(const Algorithm& algorithm, const Map& map, Rules rules,
                                         std::uint32_t features, const Limits& limits,
                                         const Task& task);

} // namespace pathscope
