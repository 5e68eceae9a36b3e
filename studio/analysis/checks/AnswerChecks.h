#pragma once

#include "analysis/checks/WayChecks.h"

namespace pathscope {

/// Checks the solutions on the way and the last word, after the events. `optimum` is the map's,
/// where that applies.
void checkAnswers(Audit& audit, std::optional<double> optimum, const LoggedWays& logged);

} // namespace pathscope
