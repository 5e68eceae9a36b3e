#include "solvers/Search.h"

#include "grid/Enclosure.h"
#include "grid/PlanCheck.h"
#include "grid/Surroundings.h"
#include "solvers/Solver.h"

namespace pathscope {

namespace {

void explain(Outcome& outcome, const Algorithm& algorithm, const Problem& problem)
{
    if (!outcome.message.empty())
        outcome.message = algorithm.id + ": " + outcome.message;
    const auto& found = outcome.improvements.all();
    if (const auto flawed = std::ranges::find(found, infiniteCost, &Improvement::cost);
        flawed != found.end())
        outcome.notices.push_back(Text::tr("solution {0} of {1} is not legal: {2}",
                                           flawed - found.begin() + 1, algorithm.id, flawed->flaw));
    if (outcome.has(PATHSCOPE_IGNORES_COSTS)
        && (featuresOf(problem.map, problem.rules) & PATHSCOPE_WEIGHTS) != 0)
        outcome.notices.push_back(Text::tr("{0} ignores costs: it counts steps", algorithm.id));
}

void explainEvents(Outcome& outcome, const Algorithm& algorithm, const Run& run)
{
    const EventLog& log = run.log();
    const auto line = run.listing().lineOf(log.size() - 1);
    // An exception names its own line, and leaves a note there.
    if (line && (outcome.status == Status::Crashed || outcome.status == Status::Stopped)
        && log[log.size() - 1].kind() != EventKind::Note) {
        outcome.message =
            Text::tr("{0}; its last event came from {1}", outcome.message, line->name());
    } else if (!line && outcome.status == Status::Crashed && log.size() > 0) {
        const Event& last = log[log.size() - 1];
        outcome.message =
            Text::tr("{0}, after event {1} ({2} at {3})", outcome.message, log.size() - 1,
                     nameOf(last.kind()), run.nodes().nameOf(last.node()));
    }
    if (const std::uint64_t strays = log.strayCount(); strays > 0)
        outcome.notices.push_back(Text::tr(
            "{0} reported events that name no cell of the map, no node or no known kind: {1}",
            algorithm.id, strays));
}

std::string whyNoPlan(const Outcome& outcome, const Problem& problem,
                      std::optional<std::size_t> stranded)
{
    if (stranded)
        return Text::tr("agent {0} cannot reach its goal {1}, even alone", *stranded,
                        toText(problem.agents[*stranded].goal));
    return outcome.has(PATHSCOPE_INCOMPLETE)
               ? Text::tr("no plan was found, but this algorithm may miss one that exists")
               : Text::tr("each agent could reach its goal alone, but they are said to block each "
                          "other");
}

} // namespace

Outcome recordEvents(const Algorithm& algorithm, Run& run, const Limits& limits, const Task& task)
{
    const Problem& problem = run.problem();
    Outcome outcome = searchProblem(*makeSolver(algorithm, problem, limits, task), problem, &run);
    // So that the answer has an iteration to be shown in.
    if (outcome.route && run.log().iterationCount() == 1) {
        const Cell start = problem.map.geometry().cellAt(problem.start.value());
        SearchState state(run);
        state.replay(run.log().size());
        const auto known = state.known(start);
        const Event last(EventKind::Expand, start, noNode, known ? known->record.g : 0);
        std::ignore = run.log().append({&last, 1});
    }
    explain(outcome, algorithm, problem);
    explainEvents(outcome, algorithm, run);
    return outcome;
}

Algorithm::Asked askedBy(const Problem& problem)
{
    return problem.hasAgents() ? Algorithm::Asked::Plan : Algorithm::Asked::Path;
}

Result<> checkSearchable(const Algorithm& algorithm, const Problem& problem)
{
    PATHSCOPE_TRY(problem.checkEnds());
    return algorithm.checkSupports(featuresOf(problem), askedBy(problem));
}

std::shared_ptr<Run> makeRun(const Algorithm& algorithm, const Problem& problem)
{
    return std::make_shared<Run>(problem,
                                 RunInfo{.origin = algorithm.isProgram() ? RunInfo::Origin::Program
                                                                         : RunInfo::Origin::Plugin,
                                         .name = algorithm.title(),
                                         .algorithm = algorithm.label(),
                                         .pluginHash = algorithm.hash});
}

void record(const Algorithm& algorithm, Run& run, const Limits& limits, const Task& task)
{
    const Problem& problem = run.problem();
    Outcome outcome = recordEvents(algorithm, run, limits, task);
    explainNoPath(outcome, problem, task);
    run.finish(outcome);

    if (outcome.isComplete() && !outcome.wasStopped && !algorithm.isProgram()) {
        // In a process of its own, so that nothing a plugin kept from the first search can help it.
        std::string printed;
        const Outcome timed = solve(algorithm, problem, limits, task, printed);
        if (!timed.isComplete() || timed.wasStopped)
            return;
        outcome.searchSeconds = timed.searchSeconds;
        outcome.prepareSeconds = timed.prepareSeconds;
        outcome.improvements.retime(timed.improvements);
        if (const auto longest = timed.measure(walking::longestReplan); longest && problem.isWalk())
            outcome.measures.push_back({std::string(walking::longestReplan), *longest});
        run.finish(outcome);
    }
}

Outcome solve(const Algorithm& algorithm, const Problem& problem, const Limits& limits,
              const Task& task, std::string& printed)
{
    const auto solver = makeSolver(algorithm, problem, limits, task);
    Outcome outcome = searchProblem(*solver, problem, nullptr);
    printed = solver->takeOutput();
    explain(outcome, algorithm, problem);
    return outcome;
}

void explainNoPath(Outcome& outcome, const Problem& problem, const Task& task)
{
    if (outcome.status != Status::NoPath)
        return;
    if (problem.hasAgents()) {
        if (const auto stranded = firstStranded(problem.map, problem.agents, task))
            outcome.notices.push_back(whyNoPlan(outcome, problem, *stranded));
        return;
    }
    if (!problem.goal || !problem.checkEnds() || !problem.timetable.isEmpty())
        return;
    // If a path was missed, the checks say so.
    if (const auto enclosure = enclosureOf(problem, task))
        outcome.notices.push_back(enclosure->description());
}

} // namespace pathscope
