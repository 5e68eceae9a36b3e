// What a whole plan comes to: over time, in each cell, and for each agent.
#pragma once

#include "analysis/Series.h"

namespace pathscope {

/// The curves of a plan. Each counts agents, but the last counts the errands that are done.
enum class PlanCurve { Arrived, Moving, Waiting, Errands };
inline constexpr std::array<std::string_view, 4> planCurveIds{"arrived", "moving", "waiting",
                                                              "errands"};
/// In the user's language.
std::string titleOfPlanCurve(std::string_view id);

struct PlanStudy
{
    struct Tally
    {
        Layer<std::uint32_t> counts;
        std::uint32_t most = 0;
    };

    /// Its iterations are time steps, and its fields are the curves that the plan has.
    Series series;
    Tally traffic;          ///< how often an agent enters each cell
    Tally waiting;          ///< the steps that are waited in each
    std::vector<int> waits; ///< the steps that each agent waits
};

/// An agent has arrived once it stays on its goal for good.
Result<PlanStudy> studyPlan(const Plan& plan, const Problem& problem, const Task& task = {});

} // namespace pathscope
