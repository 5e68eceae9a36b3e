#include "stress/Trial.h"

#include "analysis/Checks.h"
#include "base/Strings.h"
#include "solvers/Solver.h"

namespace pathscope {

namespace {

/// The opening words of its message, without the numbers and places that differ between maps, or
/// which search of a walk it was.
std::string gistOf(const Failure& failure)
{
    std::string message = failure.message;
    const auto outcome = failure.run->outcome();
    const std::string search =
        nameOfSearch(std::uint64_t(outcome->measure(walking::replans).value_or(0)),
                     int(outcome->measure(walking::steps).value_or(0)))
        + ": ";
    if (const std::size_t place = message.find(search); place != std::string::npos)
        message.erase(place, search.size());
    std::string gist = message.substr(0, message.find_first_of(",;(\n"));
    std::erase_if(gist,
                  [](char letter) { return letter == '-' || (letter >= '0' && letter <= '9'); });
    return gist;
}

Failure failureAtEnd(std::string_view kind, std::string message, const RunPointer& run)
{
    Failure failure{std::string(kind), std::move(message), run};
    if (const Position count = run->log().size(); count > 0) {
        failure.event = count - 1;
        failure.cell = run->nodes().cellUnder(run->log()[count - 1].node());
    }
    return failure;
}

bool ranOutOfTime(const Outcome& outcome, const Stopwatch& stopwatch, const Limits& limits)
{
    return outcome.status == Status::Stopped && stopwatch.seconds() > limits.seconds;
}

std::uint32_t traitsUnder(Promise promise, std::uint32_t declared)
{
    return (declared & ~unsigned(PATHSCOPE_OPTIMAL | PATHSCOPE_INCOMPLETE))
           | (promise == Promise::Legal ? unsigned(PATHSCOPE_INCOMPLETE) : 0U)
           | (promise == Promise::Optimal ? unsigned(PATHSCOPE_OPTIMAL) : 0U);
}

Failure failureOf(const Fault& fault, const RunPointer& run)
{
    // A plan may lead off the map.
    const bool isOnMap = fault.cell && run->problem().map.contains(*fault.cell);
    return {std::string(idOf(fault.kind)),
            fault.message,
            run,
            fault.event < run->log().size() ? std::optional(fault.event) : std::nullopt,
            isOnMap ? fault.cell : std::nullopt,
            fault.time,
            fault.agents};
}

std::optional<Failure> recordAndCheck(const Trial& trial, const std::shared_ptr<Run>& run)
{
    const Stopwatch stopwatch;
    Outcome outcome = recordEvents(trial.algorithm, *run, trial.limits, trial.task);
    const bool isLate = ranOutOfTime(outcome, stopwatch, trial.limits);
    if (trial.promise)
        outcome.traits = traitsUnder(*trial.promise, outcome.traits);
    run->finish(outcome);
    if (trial.task.isCancelled())
        return std::nullopt;
    if (isLate)
        return failureAtEnd(Failure::hang, outcome.message, run);
    // Without the task, whose progress is that of all the cases.
    if (const auto report = checkRun(*run); report && !report->faults.empty())
        return failureOf(report->faults.front(), run);
    // A plan for another number of agents is refused without being checked.
    if (outcome.status == Status::InvalidPath && run->problem().hasAgents())
        return failureAtEnd(idOf(FaultKind::BrokenPath), outcome.message, run);
    if (outcome.isComplete())
        return std::nullopt;
    return failureAtEnd(outcome.status == Status::Crashed ? Failure::crash : Failure::stopped,
                        outcome.message, run);
}

/// The answer of an instance that has searched before: the way back, or for the same agents.
/// Nothing if it never got so far.
std::optional<Outcome> secondAnswer(const Trial& trial, const Problem& problem)
{
    Problem back = problem;
    if (back.goal)
        std::swap(back.start, back.goal);
    if (!back.checkEnds())
        back = problem;
    const auto solver = makeSolver(trial.algorithm, problem, trial.limits, trial.task);
    const Outcome earlier = searchProblem(*solver, back, nullptr);
    if (!earlier.isComplete() || earlier.wasStopped)
        return std::nullopt;
    return searchProblem(*solver, problem, nullptr);
}

/// A search may draw lots, so the answers need agree only as far as its traits promise.
bool contradicts(const Outcome& second, const Outcome& first)
{
    if (second.status == Status::Stopped || second.wasStopped || first.wasStopped)
        return false;
    if (!second.isComplete())
        return true;
    if (second.status != first.status)
        return !first.has(PATHSCOPE_INCOMPLETE);
    const double cost = first.cost().value_or(0);
    return first.has(PATHSCOPE_OPTIMAL) && std::abs(second.cost().value_or(0) - cost) > 1e-6 * cost;
}

std::string answerText(const Outcome& outcome)
{
    if (const auto cost = outcome.cost(); cost && outcome.isComplete())
        return outcome.plan ? Text::tr("a plan that costs {0}", shortNumber(*cost))
                            : Text::tr("a path that costs {0}", shortNumber(*cost));
    return outcome.message.empty() ? nameOf(outcome.status) : outcome.message;
}

} // namespace

bool Failure::isOfPlan() const
{
    return problem().hasAgents() && kind != crash && kind != hang && kind != stopped;
}

bool Failure::isLike(const Failure& other) const
{
    return kind == other.kind && (kind != crash || gistOf(*this) == gistOf(other));
}

std::optional<Failure> Trial::search(const Problem& problem) const
{
    return recordAndCheck(*this, makeRun(algorithm, problem));
}

std::optional<Failure> Trial::searchTwice(const Problem& problem) const
{
    const auto run = makeRun(algorithm, problem);
    if (auto failure = recordAndCheck(*this, run); failure || !algorithm.image)
        return failure;
    const auto second = secondAnswer(*this, problem);
    if (!second || !contradicts(*second, *run->outcome()))
        return std::nullopt;
    return Failure{std::string(Failure::secondSearch),
                   Text::tr("a new instance answers \"{0}\", but one that has searched before "
                            "answers \"{1}\"",
                            answerText(*run->outcome()), answerText(*second)),
                   run};
}

bool Trial::overruns(const Problem& problem) const
{
    const Stopwatch stopwatch;
    std::string printed;
    return ranOutOfTime(solve(algorithm, problem, limits, task, printed), stopwatch, limits);
}

} // namespace pathscope
