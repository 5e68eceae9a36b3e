#pragma once

#include "analysis/checks/SideChecker.h"

namespace pathscope {

/// Where the map cannot tell what an answer should cost, holds it to the g at which the search
/// reached its goal. `side` gave the answer. If `isGFinal` is false, no fault can be proved.
/// Returns whether the answer's cost is in the same terms as g.
bool checkAnswerCost(Audit& audit, const SideChecker& side, bool isGFinal);

} // namespace pathscope
