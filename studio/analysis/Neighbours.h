#pragma once

#include "trace/Cursor.h"

namespace pathscope {

/// What became of a node next to, or named while expanding, the current one. It is `Skipped` if the
/// search has not looked at it, or has passed over a better way to it, and `NotNeeded` if the
/// search ended here.
struct NeighbourFate
{
    enum class Kind {
        Added,
        Improved,
        Rekeyed,
        Removed,
        ToCome, ///< a later event of this iteration names it
        NoBetter,
        AlreadyClosed,
        Blocked,
        TooSteep,
        Skipped,
        NotNeeded
    };

    Node node = noNode;
    Kind kind = Kind::Skipped;
    std::optional<StepCost> step;     ///< for a legal single move, at the map's cost
    std::optional<NodeRecord> record; ///< as it now stands
    double cost = graph::unstated;    ///< of that step, or of the link as the search has it
    bool isRaised = false;            ///< what took the earlier way's place costs more
};

/// `before` is the state just before this iteration began. A cell's neighbours on the map come
/// first, unless the search has shortcuts, moves or costs of its own.
std::vector<NeighbourFate> neighbourFates(const Moment& moment, const SearchState& before,
                                          const CostModel& model);

} // namespace pathscope
