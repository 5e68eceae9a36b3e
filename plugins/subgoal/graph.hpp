// SPDX-License-Identifier: MIT
// The subgoal graph, in a form that can be changed.
#pragma once

#include "lookout.hpp"

/// An edge, as one of its ends holds it. The other end holds its mirror image.
struct Arc
{
    Length length : lengthBits;
    Length heading : headingBits; ///< as it leaves this end
    Length back : headingBits;    ///< as it leaves the other
    Subgoal to;
    Subgoal via; ///< what a shortcut leads past, or noSubgoal
};

/// The arcs of each subgoal.
using Graph = std::vector<std::vector<Arc>>;

/// Joins each subgoal to those that are direct to it.
inline Graph subgoalGraph(const Subgoals& subgoals, Lookout& lookout)
{
    Graph graph(subgoals.count());
    for (Subgoal from = 0; from < subgoals.count(); ++from) {
        const auto direct = lookout.directFrom(subgoals.cellOf(from));
        graph[from].reserve(direct.size());
        for (const auto& [cell, to, length, heading] : direct)
            graph[from].push_back({length, heading, reversed(heading), to, noSubgoal});
    }
    return graph;
}
