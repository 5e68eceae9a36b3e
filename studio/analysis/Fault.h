#pragma once

#include "trace/EventLog.h"
#include <optional>

namespace pathscope {

enum class FaultKind {
    OffMap,
    IllegalMove,
    WrongG,
    UnknownParent,
    ParentCycle,
    InadmissibleH,
    InconsistentH,
    OutOfOrder,
    RepeatedExpansion,
    NotANumber,
    BrokenPath,
    SuboptimalPath,
    FalseNoPath,
    CheapShortcut,
    BrokenBound,
    CheaperPath,
    Circling,
    WrongStart,
    SwapConflict,
    VertexConflict,
    WrongGoal,
};
inline constexpr std::size_t faultKindCount = std::size_t(FaultKind::WrongGoal) + 1;

/// As in JSON, such as "wrong-g".
std::string_view idOf(FaultKind kind);

struct Fault
{
    Position event = 0;
    FaultKind kind = FaultKind::OffMap;
    std::optional<Point> cell; ///< the one under its node
    std::string message;       ///< what was expected, and what was found
    Node node = noNode;
    std::optional<int> time; ///< for one in a plan, whose event is the last
    std::vector<int> agents;
};

/// Where the faults of an answer belong: 0 in a log that has no events.
inline Position lastEventOf(const EventLog& log)
{
    return std::max<Position>(log.size(), 1) - 1;
}

struct CheckReport
{
    static constexpr std::size_t mostListedOfAKind = 1000; ///< a plan has a limit of its own

    std::vector<Fault> faults; ///< in the order of their events, or their times
    std::uint64_t total = 0;   ///< including those that are not listed
    /// The cost of a cheapest path: infinite if there is none, and absent if that is unknown.
    std::optional<double> optimum;
};

} // namespace pathscope
