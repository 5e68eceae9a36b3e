#include "analysis/Checks.h"

#include "analysis/EventChecker.h"
#include "base/Strings.h"
#include "grid/Routing.h"

#include <future>

namespace pathscope {

namespace {

std::optional<double> findOptimum(const Run& run, const SearchGrid& grid)
{
    const Problem& problem = run.problem();
    if (!problem.goal || !problem.checkEnds() || run.lacksMap())
        return std::nullopt;
    return Router(grid).leastCost(problem.start.value(), *problem.goal);
}

std::optional<Fault> judgeOutcome(const Run& run, const CheckReport& report)
{
    const auto outcome = run.outcome();
    const Position last = std::max<Position>(run.log().size(), 1) - 1;
    const std::optional<Point> goal = run.problem().goal;
    if (outcome->status == Status::InvalidPath) {
        const bool isExplained = std::ranges::any_of(report.faults, [](const Fault& fault) {
            return fault.kind == FaultKind::IllegalMove || fault.kind == FaultKind::OffMap
                   || fault.kind == FaultKind::ParentCycle;
        });
        return isExplained
                   ? std::nullopt
                   : std::optional(Fault{last, FaultKind::BrokenPath, goal, outcome->message});
    }
    const double optimum = report.optimum.value_or(infiniteCost);
    if (outcome->status == Status::NoPath && optimum != infiniteCost)
        return Fault{
            last, FaultKind::FalseNoPath, goal,
            Text::tr("no path was found, but there is one that costs {0}", shortNumber(optimum))};
    if (outcome->route && outcome->has(PATHSCOPE_OPTIMAL)
        && outcome->route->cost > optimum * (1 + 2e-7)) {
        return Fault{last, FaultKind::SuboptimalPath, goal,
                     Text::tr("the path costs {0}, but the cheapest costs {1}",
                              shortNumber(outcome->route->cost), shortNumber(optimum))};
    }
    return std::nullopt;
}

} // namespace

Result<CheckReport> checkRun(const Run& run, const Task& task)
{
    const SearchGrid grid(run.problem().map, run.problem().rules);
    auto optimum = std::async(std::launch::async, findOptimum, std::cref(run), std::cref(grid));
    auto report = checkEvents(run, grid, task);
    PATHSCOPE_TRY(report);
    report->optimum = optimum.get();
    if (const auto fault = judgeOutcome(run, *report)) {
        report->faults.push_back(*fault);
        ++report->total;
    }
    return report;
}

} // namespace pathscope
