#include "cli/Debugging.h"

#include "base/Strings.h"
#include "formats/Files.h"
#include "platform/Keeper.h"
#include "solvers/RunnerProcess.h"
#include "solvers/Scripts.h"

namespace pathscope::cli {

namespace {

Result<std::vector<std::string>> debuggerCommand(const Algorithm& algorithm, const std::string& job)
{
    if (!algorithm.image)
        return fail("only a plugin can be debugged here; give a program its maze yourself");
    if (const std::string& interpreter = algorithm.image->interpreter; !interpreter.empty())
        return std::vector{interpreter, scriptHostPath(), algorithm.path, job};
    return std::vector<std::string>{"gdb", "--args", RunnerProcess::runnerPath(), algorithm.path,
                                    job};
}

} // namespace

Result<> saveDebugJob(const Problem& problem, const Algorithm& algorithm, const std::string& path)
{
    const auto command = debuggerCommand(algorithm, path);
    PATHSCOPE_TRY(command);
    PATHSCOPE_TRY(writeFile(path, [&](const ByteSink& sink) {
        return RunnerProcess::writeJob(problem, algorithm.values, sink);
    }));
    fmt::print("{}\n", shellCommand(*command));
    return {};
}

Result<> startDebugger(const Problem& problem, const Algorithm& algorithm)
{
    const auto job = Descriptor::inMemory();
    PATHSCOPE_TRY(job);
    PATHSCOPE_TRY(RunnerProcess::writeJob(
        problem, algorithm.values, [&](std::string_view bytes) { return job->write(bytes); }));
    return debuggerCommand(algorithm, pathOfDescriptor(job->bequeathed())).and_then(becomeProgram);
}

} // namespace pathscope::cli
