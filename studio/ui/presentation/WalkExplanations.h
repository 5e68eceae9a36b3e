// Sentences for a robot's own events, and for searches that keep g and rhs.
#pragma once

#include "analysis/WalkQueries.h"

#include <QString>

namespace pathscope {

/// For the event that comes next in `before`. Empty if there is nothing particular to say.
QString explainWalkEvent(const Run& run, const SearchState& before);
QString explainRepair(const Run& run, const SearchState& before);
QString explainEndOfWalk(const Outcome& outcome);

} // namespace pathscope
