// SPDX-License-Identifier: MIT
#pragma once

#include "grid/Agent.h"
#include "grid/Timetable.h"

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
    /// How many cells far a robot sees. Without this, it knows the whole map at all times.
    std::optional<double> sensor;
    Timetable timetable;
    /// If there are any, they are what is asked, and the start and the goal play no part.
    std::vector<Agent> agents;

    bool hasAgents() const { return !agents.empty(); }
    /// Whether a robot walks it, and asks for a plan again and again.
    bool isWalk() const { return !hasAgents() && (sensor || !timetable.isEmpty()); }

    /// Fails, with the reason, unless there is a start, and both ends can be stood on. A robot
    /// needs a goal too. With agents, it is their ends and rules that count.
    Result<> checkEnds() const;

    /// Gives a problem that lacks them a start and a goal that are far apart and connected.
    void suggestEnds();

    friend bool operator==(const Problem&, const Problem&) = default;
};

} // namespace pathscope
