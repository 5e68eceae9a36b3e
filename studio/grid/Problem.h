// SPDX-License-Identifier: MIT
#pragma once

#include "grid/Map.h"

namespace pathscope {

struct Rules
{
    bool diagonals = false;
    /// Whether a diagonal may pass one blocked cell. It never passes between two.
    bool cutsCorners = false;

    friend bool operator==(Rules, Rules) = default;
};

/// The rules that a user has asked for, instead of a file's own.
struct RuleChoices
{
    std::optional<bool> diagonals;
    std::optional<bool> cutsCorners;

    Rules over(Rules rules) const
    {
        return {diagonals.value_or(rules.diagonals), cutsCorners.value_or(rules.cutsCorners)};
    }
};

/// A map and what is asked of it. Without a goal, a search floods.
struct Problem
{
    Map map;
    Rules rules;
    std::optional<Point> start;
    std::optional<Point> goal;

    /// Fails, with the reason, unless there is a start, and both ends can be stood on.
    Result<> checkEnds() const;

    /// Gives a problem that lacks them a start and a goal that are far apart and connected.
    void suggestEnds();

    friend bool operator==(const Problem&, const Problem&) = default;
};

} // namespace pathscope
