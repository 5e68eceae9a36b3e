// SPDX-License-Identifier: MIT
// What a plugin's update() is told when the map has changed.
#pragma once

#include "trace.hpp"

namespace pathscope::graph {

/// Good until the search that follows has returned. The Grid has changed already.
struct Changes
{
    Cell start; ///< of that search: where the robot now stands
    Cell goal;
    /// Those that have become walls, or open, or cost something else.
    std::span<const Cell> cells;
    /// Those and their neighbours: the two ends of every step that may have changed.
    std::span<const Cell> affected;
};

/// A base for a plugin that works nothing out from the map in advance. It then need not be prepared
/// again after each change.
struct SearchesAfresh
{
    static void update(Changes /*changes*/, Trace trace) { trace.reset(); }
};

} // namespace pathscope::graph
