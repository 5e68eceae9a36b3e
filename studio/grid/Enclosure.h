// SPDX-License-Identifier: MIT
// Why there is no path.
#pragma once

#include "base/Task.h"
#include "grid/Problem.h"

namespace pathscope {

/// The cells that can be reached from the start, or those from which the goal can be.
struct Enclosure
{
    struct Barrier
    {
        std::string name;      ///< in the user's language, such as "walls"
        std::size_t sides = 0; ///< how many sides of cells it takes up
    };

    bool holdsStart = true;
    Point end;
    std::size_t size = 0;
    std::vector<Barrier> barriers; ///< the longest first

    /// Such as "the goal 4,7 is enclosed in 12 cells by water (75%), walls (25%)".
    std::string description() const;
};

/// The smaller of the two, in time that follows its size. Nothing if there is a path, or the task
/// is cancelled. The problem has a goal, and both its ends can be stood on.
std::optional<Enclosure> enclosureOf(const Problem& problem, const Task& task);

} // namespace pathscope
