// SPDX-License-Identifier: MIT
#include "bidirectional.hpp"

using namespace pathscope::sdk;

constexpr const char* pseudocode = R"(
start a frontier at each end          @start
repeat:
  forward: take the cell of least f   @expand
    add or improve its neighbours     @generate
  backward: take the cell of least f  @expand-backward
    add or improve its neighbours     @generate-backward
until f ≥ the best meeting so far     @note
return the path through that meeting  @goal
)";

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
                .traits = aStarTraits,
                .pseudocode = pseudocode};
    }
};

PATHSCOPE_PLUGIN(BidirectionalAStar)
