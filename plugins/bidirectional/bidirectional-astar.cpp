// SPDX-License-Identifier: MIT
#include "bidirectional.hpp"

using namespace pathscope::sdk;

struct BidirectionalAStar : Bidirectional<true>
{
    using Bidirectional::Bidirectional;

    static Description describe()
    {
        return {.id = "bidirectional-astar",
                .name = "Bidirectional A*",
                .summary = "Runs A* from both ends in turn, and stops when the least f on either "
                           "side reaches the cost of the best meeting so far.",
                .features = features,
                .traits = aStarTraits};
    }
};

PATHSCOPE_PLUGIN(BidirectionalAStar)
