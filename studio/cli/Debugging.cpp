#include "cli/Debugging.h"

#include "base/Strings.h"
#include "cli/Command.h"
#include "formats/Files.h"
#include "platform/Keeper.h"
#include "solvers/RunnerProcess.h"
#include "solvers/Scripts.h"
#include "solvers/Walk.h"

#include <QScopeGuard>

namespace pathscope::cli {

namespace {

struct DebugJob
{
    std::string requests;
    int firstWrongReplan = 0; ///< 0 is the first search, and stands for none too
};

int replansOf(const Outcome& walked)
{
    return int(walked.measure(walking::replans).value_or(0));
}

Result<DebugJob> jobOfWalk(const Problem& problem, const Algorithm& algorithm, Limits limits,
                           const Task& task)
{
    // It may be a hang that is to be debugged.
    constexpr double patientSeconds = 20;
    limits.seconds = std::isfinite(limits.seconds) ? limits.seconds : patientSeconds;
    // A script's breakpoint() is meant for the replay, and would end this walk.
    static constexpr const char* hook = "PYTHONBREAKPOINT";
    const auto restore = qScopeGuard(
        [own = qgetenv(hook)] { own.isEmpty() ? qunsetenv(hook) : qputenv(hook, own); });
    qputenv(hook, "0");

    DebugJob job;
    const Outcome whole = transcribeWalk(algorithm, problem, limits, job.requests, task);
    std::string printed;
    const Outcome judged =
        whole.status == Status::Stopped
            ? whole
            : walk(algorithm, problem, limits, Scrutiny::Promises, nullptr, printed, task);
    PATHSCOPE_TRY(task.proceed());
    if (job.requests.empty())
        return fail("the walk ends before its first search: "
                    + (whole.message.empty() ? nameOf(whole.status) : whole.message));
    printNotices({fmt::format("the job replays the walk's first search and its replans: {}",
                              replansOf(whole))});
    if (judged.isComplete())
        return job;
    job.firstWrongReplan = replansOf(judged);
    printNotices({judged.message});
    if (job.firstWrongReplan > 0 && algorithm.image->interpreter.empty())
        printNotices({fmt::format("to stop in that replan, break in search, and type: ignore 1 {}",
                                  job.firstWrongReplan)});
    return job;
}

Result<DebugJob> debugJobOf(const Problem& problem, const Algorithm& algorithm,
                            const Limits& limits, const Task& task)
{
    if (!algorithm.image)
        return fail("only a plugin can be debugged here; give a program its maze yourself");
    if (problem.isWalk())
        return jobOfWalk(problem, algorithm, limits, task);
    DebugJob job;
    PATHSCOPE_TRY(RunnerProcess::writeJob(problem, algorithm.values, [&](std::string_view bytes) {
        job.requests += bytes;
        return Result<>();
    }));
    return job;
}

std::vector<std::string> debuggerCommand(const Algorithm& algorithm, const DebugJob& job,
                                         const std::string& path)
{
    const std::string& interpreter = algorithm.image->interpreter;
    if (interpreter.empty())
        return {"gdb", "--args", RunnerProcess::runnerPath(), algorithm.path, path};
    std::vector command{interpreter, scriptHostPath(), algorithm.path, path};
    if (job.firstWrongReplan > 0)
        command.push_back(std::to_string(job.firstWrongReplan));
    return command;
}

} // namespace

Result<> saveDebugJob(const Problem& problem, const Algorithm& algorithm, const Limits& limits,
                      const std::string& path, const Task& task)
{
    const auto job = debugJobOf(problem, algorithm, limits, task);
    PATHSCOPE_TRY(job);
    PATHSCOPE_TRY(writeFile(path, job->requests));
    fmt::print("{}\n", shellCommand(debuggerCommand(algorithm, *job, path)));
    return {};
}

Result<> startDebugger(const Problem& problem, const Algorithm& algorithm, const Limits& limits,
                       const Task& task)
{
    const auto job = debugJobOf(problem, algorithm, limits, task);
    PATHSCOPE_TRY(job);
    const auto file = Descriptor::inMemory();
    PATHSCOPE_TRY(file);
    PATHSCOPE_TRY(file->write(job->requests));
    return becomeProgram(debuggerCommand(algorithm, *job, pathOfDescriptor(file->bequeathed())));
}

} // namespace pathscope::cli
