// One sentence for each event, with its arithmetic.
#pragma once

#include "trace/Cursor.h"

#include <QString>

namespace pathscope {

/// For the event that comes next in `before`. It may look at the whole frontier.
QString explainNextEvent(const Run& run, const SearchState& before, const CostModel& model);
/// For a search that has finished.
QString explainEnding(const Outcome& outcome);

} // namespace pathscope
