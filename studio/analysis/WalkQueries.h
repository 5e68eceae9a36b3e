// Questions about a robot's walk, and about searches that repair their work.
#pragma once

#include "trace/Cursor.h"

namespace pathscope {

/// How many steps the robot has made at a position.
int timeStepAt(const EventLog& log, Position position);
/// Just before the robot's next move, so with any replan done. Past the last, the log's end.
Position endOfTimeStep(const EventLog& log, int time);
/// How many searches but the first have begun.
std::uint64_t replansAt(const EventLog& log, Position position);

/// The map that the algorithm was given then: in a walk, the one that the robot believed.
const Map& searchedMap(const Run& run, const SearchState& state);

/// A node's two estimates in LPA* and its kin. It is inconsistent while they differ.
struct Estimates
{
    /// The fields that a plugin reports them in. One that is not set is infinite.
    static constexpr std::string_view gField = "settled g";
    static constexpr std::string_view rhsField = "rhs";

    static bool isField(std::string_view name) { return name == gField || name == rhsField; }

    double g = infiniteCost;
    double rhs = infiniteCost;
};

/// Nothing unless the search has reported both fields, for any node.
std::optional<Estimates> estimatesOf(const Run& run, const SearchState& state, Node node);
/// Between searches: the rhs that its neighbours offer on the believed map, if it has another.
std::optional<double> rhsOnBelief(const Run& run, const SearchState& state, Node node,
                                  SearchState::Side side);

} // namespace pathscope
