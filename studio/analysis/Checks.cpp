#include "analysis/Checks.h"

#include "analysis/checks/AnswerChecks.h"
#include "analysis/checks/EventChecker.h"
#include "analysis/checks/WalkChecks.h"
#include "grid/Routing.h"

#include <future>

namespace pathscope {

namespace {

std::optional<double> findOptimum(const Run& run, const SearchGrid& grid)
{
    const Problem& problem = run.problem();
    if (!problem.goal || !problem.checkEnds() || run.lacksMap() || !run.outcome()->followsTheMap())
        return std::nullopt;
    return Router(grid).leastCost(problem.start.value(), *problem.goal);
}

} // namespace

Result<CheckReport> checkRun(const Run& run, const Task& task)
{
    if (run.problem().isWalk())
        return checkWalk(run, task);
    const SearchGrid grid(run.problem().map, run.problem().rules);
    auto pendingOptimum =
        std::async(std::launch::async, findOptimum, std::cref(run), std::cref(grid));
    Audit audit(run);
    const auto ways = checkEvents(audit, grid, task);
    PATHSCOPE_TRY(ways);
    const std::optional<double> optimum = pendingOptimum.get();
    checkAnswers(audit, optimum, *ways);

    CheckReport report = audit.faults.takeReport();
    report.optimum = optimum;
    return report;
}

std::optional<SourceLine> lineOf(const Fault& fault, const Run& run)
{
    using enum FaultKind;
    const Position end = run.log().size();
    const bool isOfAnswer =
        !run.problem().isWalk()
        && (fault.kind == BrokenPath || fault.kind == SuboptimalPath || fault.kind == FalseNoPath)
        && fault.event + 1 >= end;
    return run.listing().lineOf(isOfAnswer ? end : fault.event);
}

} // namespace pathscope
