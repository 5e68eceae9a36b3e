#include "analysis/Checks.h"

#include "analysis/checks/AnswerChecks.h"
#include "analysis/checks/EventChecker.h"
#include "analysis/checks/PlanPromises.h"
#include "analysis/checks/WalkChecks.h"
#include "grid/PlanCheck.h"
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

/// The searches of many agents have no one start, so only their answer is checked.
Result<CheckReport> checkAgentsRun(const Run& run, const Task& task)
{
    const Problem& problem = run.problem();
    const auto outcome = run.outcome();
    const auto found =
        outcome->plan ? checkPlan(*outcome->plan, problem.map, problem.agents, task) : PlanReport();
    PATHSCOPE_TRY(found);
    using enum FaultKind;
    constexpr std::array kinds{WrongStart, IllegalMove, SwapConflict, VertexConflict, WrongGoal};
    CheckReport report{.total = found->total};
    for (const PlanFault& fault : found->faults)
        report.faults.push_back({.event = lastEventOf(run.log()),
                                 .kind = kinds.at(std::size_t(fault.kind)),
                                 .cell = fault.cell,
                                 .message = describe(fault, problem.map),
                                 .time = fault.time,
                                 .agents = fault.agents});
    if (auto broken = brokenPromiseOf(run)) {
        report.faults.push_back(std::move(*broken));
        ++report.total;
    }
    return report;
}

} // namespace

Result<CheckReport> checkRun(const Run& run, const Task& task)
{
    if (run.problem().hasAgents())
        return checkAgentsRun(run, task);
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
    if (run.problem().isWalk()) {
        // The line that returned a plan is tied to the first event after its search.
        Position first = fault.event;
        while (first > 0 && run.log()[first - 1].kind() == EventKind::Waypoint)
            --first;
        return run.listing().lineOf(first);
    }
    const bool isOfAnswer = (fault.time || fault.kind == BrokenPath || fault.kind == SuboptimalPath
                             || fault.kind == FalseNoPath)
                            && fault.event + 1 >= end;
    return run.listing().lineOf(isOfAnswer ? end : fault.event);
}

} // namespace pathscope
