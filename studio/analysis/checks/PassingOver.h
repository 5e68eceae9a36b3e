#pragma once

#include "analysis/checks/SideChecker.h"

namespace pathscope {

struct PassingOver
{
    Position event;
    Node missed; ///< the first on the way that the search did not follow up
};

/// Where the search left the cheapest way to `end`, after the reset at `resetAt`: at the link that
/// it did not take, at the last word on the node before, or where it gave up a better g.
PassingOver findPassingOver(const Audit& audit, const SideChecker& side,
                            const LinkGraph::Ways& ways, Node end, Position resetAt);

} // namespace pathscope
