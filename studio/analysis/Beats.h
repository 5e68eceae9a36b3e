// A beat is what a teacher would call one step: an event that moves the search on, with the keys,
// fields and shapes that follow it.
#pragma once

#include "trace/EventLog.h"

namespace pathscope {

/// The event that began the beat in which a position stands, or which it ends.
std::optional<Position> beatAt(const EventLog& log, Position position);
/// Where the beat after that one ends.
Position endOfNextBeat(const EventLog& log, Position position);
/// Where the one before it ends.
Position endOfPreviousBeat(const EventLog& log, Position position);

/// Whether the node that this event generates leaves the frontier at once, as in Trace::rewire().
bool isRewiring(const EventLog& log, Position index);

} // namespace pathscope
