// SPDX-License-Identifier: MIT
#include "bidirectional.hpp"

using namespace pathscope::sdk;

struct BidirectionalDijkstra : Bidirectional<false>
{
    using Bidirectional::Bidirectional;

    static Description describe()
    {
        return {.id = "bidirectional-dijkstra",
                .name = "Bidirectional Dijkstra",
                .summary = "Spreads from both ends in turn, and stops when the two radii add up "
                           "to the cost of the best meeting so far.",
                .features = features,
                .traits = aStarTraits};
    }
};

PATHSCOPE_PLUGIN(BidirectionalDijkstra)
