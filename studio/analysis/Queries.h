// Questions that people ask of a run. Those that take a Task may read all of it.
#pragma once

#include "base/Task.h"
#include "trace/Cursor.h"

namespace pathscope {

/// The first iteration in which two runs expand different nodes, or in which only one goes on.
/// Nodes are told apart by their places and, where both are the runs' own, by their names.
std::optional<std::uint64_t> firstDivergence(const Run& a, const Run& b, const Task& task);

struct FrontierEntry
{
    SearchState::Known known{};
    std::optional<Key> key; ///< if one was reported
};

/// The first `most` nodes of the frontier: by their keys, or as the algorithm's traits imply.
std::vector<FrontierEntry> frontierOf(const Moment& moment, std::size_t most);

/// The index of the Solution event of an improvement, by its number from 1.
std::optional<Position> eventOfImprovement(const EventLog& log, std::uint32_t number);

/// False on the stand-in map of a trace whose nodes are not cells.
bool hasCells(const Run& run);

/// The index of the last note before a position.
std::optional<Position> lastNoteBefore(const EventLog& log, Position position);

} // namespace pathscope
