#include "analysis/Breakpoints.h"

namespace pathscope {

namespace {

bool hits(const Breakpoint& breakpoint, const Run& run, std::span<const Fault> faults,
          Position index)
{
    const Event& event = run.log()[index];
    // Only a generation carries both g and h.
    const bool hasValues = kinds::generating.contains(event.kind());
    const double scale = run.info().costScale;
    switch (breakpoint.type) {
    case Breakpoint::Type::AtCell:
        return event.node() == run.problem().map.geometry().cellAt(breakpoint.cell)
               && run.problem().map.contains(breakpoint.cell);
    case Breakpoint::Type::AtKind:
        return event.kind() == breakpoint.kind;
    case Breakpoint::Type::AtFault:
        return std::ranges::binary_search(faults, index, {}, &Fault::event);
    case Breakpoint::Type::GAtLeast:
        return hasValues && event.g() >= float(breakpoint.threshold * scale);
    case Breakpoint::Type::HAtMost:
        return hasValues && event.h() <= float(breakpoint.threshold * scale);
    case Breakpoint::Type::FAtLeast:
        return hasValues && event.g() + event.h() >= float(breakpoint.threshold * scale);
    }
    return false;
}

} // namespace

std::optional<Position> findBreak(const Run& run, std::span<const Breakpoint> breakpoints,
                                  std::span<const Fault> faults, Position from, Position to,
                                  const Task& task)
{
    from = std::min(from, run.log().size());
    to = std::min(to, run.log().size());
    for (Position position = from; position != to && !task.isCancelled();) {
        position = to > from ? position + 1 : position - 1;
        for (const Breakpoint& breakpoint : breakpoints) {
            if (breakpoint.isEnabled && position > 0 && hits(breakpoint, run, faults, position - 1))
                return position;
        }
    }
    return std::nullopt;
}

} // namespace pathscope
