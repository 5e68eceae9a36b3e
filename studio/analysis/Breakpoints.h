#pragma once

#include "analysis/Fault.h"
#include "base/Task.h"
#include "trace/Run.h"

namespace pathscope {

/// Where playback stops.
struct Breakpoint
{
    /// Projects keep these by number.
    enum class Type {
        AtCell,
        AtKind,
        AtFault,
        GAtLeast,
        HAtMost,
        FAtLeast,
        AtNode,
        FieldAtLeast,
        FieldAtMost,
        FieldIs,
        AtLine
    };

    Type type = Type::AtFault;
    Point cell;
    EventKind kind = EventKind::Solution;
    double threshold = 0;
    bool isEnabled = true;
    std::string name;  ///< of a node, of a field, which may be "key", or of a line
    std::string value; ///< that the field is compared with, or the code on the line
};

/// The position just after the first event that hits a breakpoint, on the way from one position to
/// another. `to` may lie before `from`. The place it starts from is never a hit.
std::optional<Position> findBreak(const Run& run, std::span<const Breakpoint> breakpoints,
                                  std::span<const Fault> faults, Position from, Position to,
                                  const Task& task);

} // namespace pathscope
