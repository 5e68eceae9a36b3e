// The small problems that an algorithm is tried on.
#pragma once

#include "grid/Problem.h"

namespace pathscope {

/// Which of the cases are walks, with a sensor, scheduled changes or both.
enum class Walks {
    None,
    Some, ///< and none of the first
    Most,
    FirstAndMost,
    All,
};

/// Which of the cases have many agents.
enum class Crowds { None, Half, All };

/// Case `number` depends on these values alone, and is the same on every machine.
struct Cases
{
    std::uint64_t seed = 1;
    std::uint32_t features = 0; ///< the PathscopeFeature bits that a case may need
    RuleChoices rules;          ///< those that every case has
    int longestSide = Map::longestSide;
    Walks walks = Walks::None;
    std::optional<double> sensor; ///< that every walk has
    Crowds crowds = Crowds::None;

    /// From 0. The first are the smallest, and the ends can always be stood on.
    Problem at(int number) const;
    /// Whether an instance that has searched before is tried on it too.
    bool isAskedTwice(int number) const;
    /// The nearest rules to these that a case may have.
    Rules allowed(Rules wanted) const;
    /// Whether a problem has what every case must.
    bool admits(const Problem& problem) const;
};

} // namespace pathscope
