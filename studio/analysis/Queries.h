// Questions that people ask of a run. Those that take a Task may read all of it.
#pragma once

#include "base/Task.h"
#include "trace/Cursor.h"

namespace pathscope {

/// The indices of the events that name a cell, up to `most` of them.
std::vector<Position> historyOf(const Run& run, Point cell, std::size_t most, const Task& task);

/// The first iteration in which two runs expand different cells, or in which only one goes on.
std::optional<std::uint64_t> firstDivergence(const Run& a, const Run& b, const Task& task);

struct FrontierEntry
{
    Point cell;
    SearchState::Known known{};
};

/// The first `most` cells of the frontier, in the order that the algorithm's traits imply.
std::vector<FrontierEntry> frontierOf(const Moment& moment, std::size_t most);

/// What became of a cell next to, or reached from, the one being expanded. It is `Skipped` if the
/// search has not looked at it, or has passed over a better way to it, and `NotNeeded` if the
/// search ended here.
struct NeighbourFate
{
    enum class Kind {
        Added,
        Improved,
        NoBetter,
        AlreadyClosed,
        Blocked,
        TooSteep,
        Skipped,
        NotNeeded
    };

    Point cell;
    Kind kind = Kind::Skipped;
    std::optional<StepCost> step;     ///< for a legal single move
    std::optional<NodeRecord> record; ///< as it now stands
};

/// `before` is the state just before this iteration began.
std::vector<NeighbourFate> neighbourFates(const Moment& moment, const SearchState& before,
                                          const CostModel& model);

/// The index of the last note before a position.
std::optional<Position> lastNoteBefore(const EventLog& log, Position position);

} // namespace pathscope
