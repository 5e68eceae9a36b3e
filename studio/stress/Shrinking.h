// Making a problem as simple as it can be while something still holds of it.
#pragma once

#include "base/Task.h"
#include "grid/Problem.h"

#include <functional>

namespace pathscope {

enum class Simpler {
    FewerWalls,     ///< which is easiest to read
    FewerOpenCells, ///< which leaves a search the least to do
};

/// Ends at a problem that no one step simplifies: dropping a rule or a part of the terrain,
/// deleting rows or columns, clearing cells, lightening a weight, moving an end towards the other,
/// making a long map squarer, shortening a sensor's range, dropping or hastening changes, or
/// dropping agents.
/// `stillFails` is asked on all cores, and only about problems whose ends can be stood on.
Problem shrink(Problem problem, Simpler aim, const std::function<bool(const Problem&)>& stillFails,
               const Task& task);

} // namespace pathscope
