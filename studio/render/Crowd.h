#pragma once

#include "analysis/Fault.h"
#include "analysis/PlanStudy.h"

namespace pathscope {

/// Many agents, at one time of their plan. Any pointer may be null: without a plan, they stand at
/// their starts.
struct Crowd
{
    std::shared_ptr<const Plan> plan;
    double time = 0;
    std::shared_ptr<const PlanStudy> study;
    std::shared_ptr<const CheckReport> report;

    /// The last whole step that has been reached.
    int step() const { return int(time + 1e-6); }

    friend bool operator==(const Crowd&, const Crowd&) = default;
};

} // namespace pathscope
