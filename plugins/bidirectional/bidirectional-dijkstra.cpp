// SPDX-License-Identifier: MIT
#include "bidirectional.hpp"

using namespace pathscope::sdk;

constexpr const char* pseudocode = R"(
start a frontier at each end          @start
repeat:
  forward: take the cell of least g   @expand
    add or improve its neighbours     @generate
  backward: take the cell of least g  @expand-backward
    add or improve its neighbours     @generate-backward
until g + g ≥ the best meeting so far @note
return the path through that meeting  @goal
)";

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
                .traits = aStarTraits,
                .pseudocode = pseudocode};
    }
};

PATHSCOPE_PLUGIN(BidirectionalDijkstra)
