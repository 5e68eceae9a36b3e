#include "analysis/Breakpoints.h"

#include "analysis/EventFilter.h"

namespace pathscope {

namespace {

/// Nothing for one that is not about events as such, or that names nothing.
std::optional<EventFilter> filterOf(const Breakpoint& breakpoint)
{
    using enum Breakpoint::Type;
    using enum EventFilter::Relation;
    const auto compare = [](std::string field, EventFilter::Relation relation, std::string value) {
        return EventFilter{
            .field = std::move(field), .relation = relation, .value = std::move(value)};
    };
    const std::string threshold = fmt::format("{}", breakpoint.threshold);
    if (breakpoint.type >= AtNode && breakpoint.name.empty())
        return std::nullopt;
    switch (breakpoint.type) {
    case AtCell:
        return EventFilter{.nodeName = toText(breakpoint.cell)};
    case AtKind:
        return EventFilter{.kind = breakpoint.kind};
    case GAtLeast:
        return compare("g", AtLeast, threshold);
    case HAtMost:
        return compare("h", AtMost, threshold);
    case FAtLeast:
        return compare("f", AtLeast, threshold);
    case AtNode:
        return EventFilter{.nodeName = breakpoint.name};
    case FieldAtLeast:
        return compare(breakpoint.name, AtLeast, breakpoint.value);
    case FieldAtMost:
        return compare(breakpoint.name, AtMost, breakpoint.value);
    case FieldIs:
        return compare(breakpoint.name, Is, breakpoint.value);
    case AtFault:
    case AtLine:
        break;
    }
    return std::nullopt;
}

} // namespace

std::optional<Position> findBreak(const Run& run, std::span<const Breakpoint> breakpoints,
                                  std::span<const Fault> faults, Position from, Position to,
                                  const Task& task)
{
    std::vector<EventMatcher> matchers;
    std::vector<Listing::Site> sites;
    bool stopsAtFaults = false;
    for (const Breakpoint& breakpoint : breakpoints) {
        if (const auto filter = breakpoint.isEnabled ? filterOf(breakpoint) : std::nullopt)
            matchers.emplace_back(run, *filter);
        if (breakpoint.isEnabled && breakpoint.type == Breakpoint::Type::AtLine)
            sites.push_back(run.listing().siteOf(breakpoint.name, breakpoint.value));
        stopsAtFaults |= breakpoint.isEnabled && breakpoint.type == Breakpoint::Type::AtFault;
    }
    std::erase(sites, 0);
    const auto hits = [&](Position index) {
        const Event& event = run.log()[index];
        return (stopsAtFaults && std::ranges::binary_search(faults, index, {}, &Fault::event))
               || std::ranges::count(sites, run.listing().siteOf(index)) > 0
               || std::ranges::any_of(
                   matchers, [&](EventMatcher& matcher) { return matcher.matches(event); });
    };
    from = std::min(from, run.log().size());
    to = std::min(to, run.log().size());
    for (Position position = from; position != to && !task.isCancelled();) {
        position = to > from ? position + 1 : position - 1;
        if (position > 0 && hits(position - 1))
            return position;
    }
    return std::nullopt;
}

} // namespace pathscope
