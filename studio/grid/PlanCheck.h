// SPDX-License-Identifier: MIT
// A step is one of 4 moves or a wait. Agents may not share a cell or swap cells, but may follow.
#pragma once

#include "base/Task.h"
#include "grid/Map.h"
#include "grid/Plan.h"

namespace pathscope {

struct PlanFault
{
    /// Faults of one time come in this order, and then by their first agent.
    enum class Kind { WrongStart, IllegalMove, SwapConflict, VertexConflict, WrongGoal };

    Kind kind = Kind::WrongStart;
    int time = 0;            ///< of a move or a swap, the step at which it ends
    std::vector<int> agents; ///< all that take part, in rising order
    Point cell;              ///< where the first of them is at that time
    Point other;             ///< where it came from or, at a wrong end, where it should be

    friend bool operator==(const PlanFault&, const PlanFault&) = default;
};

/// Such as "vertex-conflict".
std::string_view idOf(PlanFault::Kind kind);
std::string describe(const PlanFault& fault, const Map& map);

struct PlanReport
{
    std::vector<PlanFault> faults; ///< in order of time; only the first, if there are very many
    std::uint64_t total = 0;
};

/// `agents` has one for each path, or none if it is not known what was asked.
Result<PlanReport> checkPlan(const Plan& plan, const Map& map, std::span<const Agent> agents,
                             const Task& task = {});

/// The first agent that cannot reach its goal even alone, if there is one.
Result<std::optional<std::size_t>> firstStranded(const Map& map, std::span<const Agent> agents,
                                                 const Task& task = {});
/// The steps that each agent would need alone. None if one cannot reach its goal.
Result<std::vector<int>> stepsAlone(const Map& map, std::span<const Agent> agents,
                                    const Task& task = {});
/// Their sum, if there are any.
std::optional<std::int64_t> lowerBoundOf(std::span<const int> stepsAlone);
Result<std::optional<std::int64_t>> lowerBoundOf(const Map& map, std::span<const Agent> agents,
                                                 const Task& task = {});

} // namespace pathscope
