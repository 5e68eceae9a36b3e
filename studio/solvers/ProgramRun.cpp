#include "solvers/ProgramRun.h"

#include "solvers/PlanOutput.h"
#include "solvers/ProgramOutput.h"
#include "solvers/ProgramStart.h"

namespace pathscope {

namespace {

/// Interpreters also exit with 1 after an uncaught error, which only their report tells apart.
bool reportsUncaughtError(std::string_view errors)
{
    static constexpr std::string_view marks[] = {
        "Traceback (most recent call last)", // Python
        "Exception in thread \"",            // Java
        "\n    at ",                         // Node.js
        ":in `",                             // Ruby
        ":in '",                             // Ruby since 3.4
        "\nStacktrace:",                     // Julia
        "\nstack traceback:",                // Lua
        "\nExecution halted",                // R
    };
    return std::ranges::any_of(
        marks, [&](std::string_view mark) { return errors.find(mark) != std::string_view::npos; });
}

/// Like `pathscope solve`, a program may exit with 1 to say that it found no path.
bool endedWell(const Process::Exit& exit, const Outcome& outcome, const Run& run)
{
    if (exit.signal != 0 || !exit.failure.empty())
        return false;
    return exit.code == 0
           || (exit.code == 1
               && (outcome.status == Status::NoPath || outcome.status == Status::Flooded)
               && !reportsUncaughtError(run.printout().text()));
}

template <typename Decoder>
Outcome follow(Process& process, Run& run, Watchdog watchdog)
{
    Decoder decoder(run);
    const auto timed = [](Outcome outcome, double seconds) {
        outcome.searchSeconds = std::max(seconds - outcome.prepareSeconds.value_or(0), 0.0);
        return outcome;
    };
    for (std::string output;;) {
        // Asked first, so that all it wrote before it ended is read below.
        const auto exit = process.exit();
        std::string errors;
        const bool received = process.receive(output, errors, exit ? 0 : 10);
        run.addOutput(errors);
        if (exit && !received) {
            const auto halt = decoder.consume(output += '\n');
            const Outcome outcome =
                halt ? decoder.outcomeAfter(*halt) : timed(decoder.outcome(), exit->seconds);
            return endedWell(*exit, outcome, run) ? outcome
                                                  : decoder.outcomeAfter(Watchdog::crash(*exit));
        }
        auto halt = decoder.consume(output);
        if (halt = halt ? halt : watchdog.check(process); halt) {
            const Outcome outcome = decoder.outcomeAfter(*halt);
            return outcome.wasStopped ? timed(outcome, watchdog.seconds()) : outcome;
        }
    }
}

Outcome followAny(Process& process, Run& run, const Watchdog& watchdog)
{
    return run.problem().hasAgents() ? follow<PlanOutput>(process, run, watchdog)
                                     : follow<ProgramOutput>(process, run, watchdog);
}

} // namespace

Result<> checkStartable(const Algorithm& program, const Problem& problem, const Limits& limits,
                        const Task& task)
{
    Process process;
    PATHSCOPE_TRY(startProgram(process, program.command, problem));
    Run unwanted({.map = problem.map,
                  .rules = problem.rules,
                  .start = problem.start,
                  .goal = problem.goal,
                  .agents = problem.agents},
                 {RunInfo::Origin::Program});
    followAny(process, unwanted, {limits, task});
    process.kill();
    const Process::Exit exit = process.exit().value();
    return exit.failure.empty() ? Result<>()
                                : fail(program.id + ": " + Watchdog::crash(exit).message);
}

Outcome runProgram(const std::string& command, Run& run, const Limits& limits, const Task& task)
{
    const Problem& problem = run.problem();
    // A text maze cannot show this.
    if (!problem.hasAgents() && problem.start == problem.goal)
        return {.status = Status::Solved, .route = Route{{problem.start.value()}, 0}};
    Process process;
    if (const auto started = startProgram(process, command, problem); !started)
        return Watchdog::crash({.failure = started.error().message()}).outcome();
    Outcome outcome = followAny(process, run, {limits, task});
    process.kill();
    if (const std::uint64_t bytes = process.exit().value().peakBytes; bytes > 0)
        outcome.peakBytes = double(bytes);
    return outcome;
}

} // namespace pathscope
