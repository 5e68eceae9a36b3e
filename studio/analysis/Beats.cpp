#include "analysis/Beats.h"

namespace pathscope {

namespace {

constexpr KindSet tellingKinds = kinds::movingANode | kinds::beginningAnIteration
                                 | KindSet{EventKind::Solution, EventKind::Reset, EventKind::Note,
                                           EventKind::Answer, EventKind::Circling};

/// Whether it only completes the telling event before it. `ordinal` counts among those.
bool completesABeat(const EventLog& log, std::uint64_t ordinal)
{
    const Position index = log.find(tellingKinds, ordinal);
    if (ordinal == 0 || index >= log.size()
        || !(kinds::keying | kinds::removing).contains(log[index].kind()))
        return false;
    const Event& before = log[log.find(tellingKinds, ordinal - 1)];
    return kinds::generating.contains(before.kind()) && before.node() == log[index].node();
}

/// The event that begins the first beat from a position on, or the log's size.
Position beatFrom(const EventLog& log, Position position)
{
    const std::uint64_t ordinal = log.countsBefore(position).of(tellingKinds);
    return log.find(tellingKinds, ordinal + (completesABeat(log, ordinal) ? 1 : 0));
}

} // namespace

std::optional<Position> beatAt(const EventLog& log, Position position)
{
    const std::uint64_t count = log.countsBefore(position).of(tellingKinds);
    if (count == 0)
        return std::nullopt;
    return log.find(tellingKinds, count - (completesABeat(log, count - 1) ? 2 : 1));
}

Position endOfNextBeat(const EventLog& log, Position position)
{
    const Position next = beatFrom(log, position);
    return next < log.size() ? beatFrom(log, next + 1) : next;
}

Position endOfPreviousBeat(const EventLog& log, Position position)
{
    const auto beat = beatAt(log, position);
    return beat && beatAt(log, *beat) ? *beat : log.endOf(0);
}

bool isRewiring(const EventLog& log, Position index)
{
    return index + 1 < log.size() && kinds::removing.contains(log[index + 1].kind())
           && log[index + 1].node() == log[index].node();
}

} // namespace pathscope
