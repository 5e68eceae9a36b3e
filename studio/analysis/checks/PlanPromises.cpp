#include "analysis/checks/PlanPromises.h"

#include "analysis/JointSearch.h"

namespace pathscope {

std::optional<Fault> brokenPromiseOf(const Run& run)
{
    const Problem& problem = run.problem();
    const auto outcome = run.outcome();
    const bool claimsNone =
        outcome->status == Status::NoPath && !outcome->has(PATHSCOPE_INCOMPLETE);
    const std::optional<double> claimedLeast =
        outcome->has(PATHSCOPE_OPTIMAL) ? outcome->cost() : std::nullopt;
    if (!(claimsNone || claimedLeast) || !isTiny(problem) || !problem.checkEnds())
        return std::nullopt;
    const std::optional<Plan> cheapest = cheapestPlan(problem);
    if (!cheapest)
        return std::nullopt;
    const std::int64_t least = cheapest->sumOfCosts();
    const Position last = lastEventOf(run.log());
    if (claimsNone)
        return Fault{last, FaultKind::FalseNoPath, std::nullopt,
                     Text::tr("no plan was found, but there is one that costs {0}", least)};
    if (const auto cost = std::int64_t(claimedLeast.value()); cost > least)
        return Fault{last, FaultKind::SuboptimalPath, std::nullopt,
                     Text::tr("the plan costs {0}, but the cheapest costs {1}", cost, least)};
    return std::nullopt;
}

} // namespace pathscope
