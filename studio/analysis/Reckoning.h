// The arithmetic behind an event. A reason is given only once it has been found to lead to the
// number that the algorithm reported.
#pragma once

#include "trace/Cursor.h"

namespace pathscope {

/// How a node came by its g. All costs are true ones, whatever a trace has scaled them by.
struct Reckoning
{
    enum class Reason {
        NoParent, ///< or none with a g, so there is no sum
        Counted,  ///< g counts steps
        Move,     ///< one step, at the map's cost
        OwnCost,  ///< one step, to which the algorithm adds something, as its traits allow
        Disputed, ///< one step, at another cost than the map's
        Jump,     ///< a run of steps
        Line,     ///< a straight line, for its length
        Reported, ///< nothing but the algorithm's word
    };

    /// A step on the map, the way that a traveller takes it: in a backward search, to the parent.
    struct Move
    {
        double length = 0;
        double groundFrom = 0;
        double groundTo = 0;
        StepCost cost;
    };

    Reason reason = Reason::NoParent;
    double g = 0;
    double parentG = 0;
    double added = 0;               ///< to the parent's g
    std::optional<double> earlierG; ///< if the node had been reached before
    Move move;                      ///< under Move, OwnCost and Disputed
    int straightSteps = 0;          ///< under Jump
    int diagonalSteps = 0;
};

/// For the event that comes next in `before`, which is one of kinds::generating.
Reckoning reckonNextEvent(const Run& run, const SearchState& before, const CostModel& model);

/// Why a node was the one to expand.
struct Precedence
{
    enum class Order { F, H, Key };

    Order order = Order::F;
    std::uint64_t ties = 0; ///< other nodes that were as good
};

/// For the event that comes next in `before`. None unless its node is indeed first on the frontier,
/// in the order that the algorithm declares.
std::optional<Precedence> precedenceOfNextEvent(const Run& run, const SearchState& before);

} // namespace pathscope
