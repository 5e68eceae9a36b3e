#include "solvers/ProgramStart.h"

#include "base/Strings.h"
#include "formats/Maze.h"
#include "formats/MovingAi.h"
#include "formats/Scenario.h"
#include "solvers/RunnerProcess.h"

namespace pathscope {

namespace {

struct ProgramArgument
{
    std::string suffix; ///< of the file that holds the text; without one, the text is the argument
    std::string text;
};

std::vector<ProgramArgument> programArgumentsFor(const Problem& problem)
{
    if (!problem.hasAgents())
        return {{".maze", mazeText(problem)}};
    return {{".map", movingAiText(problem.map)},
            {".scen", scenarioOfAgents(problem, "agents.map")},
            {"", std::to_string(problem.agents.size())}};
}

} // namespace

Result<> startProgram(Process& process, const std::string& command, const Problem& problem)
{
    const auto list = Descriptor::inMemory();
    PATHSCOPE_TRY(list);
    const ByteSink sink = [&](std::string_view bytes) { return list->write(bytes); };
    const std::vector<ProgramArgument> arguments = programArgumentsFor(problem);
    const auto count = std::uint8_t(arguments.size());
    PATHSCOPE_TRY(sink(bytesOf(&count)));
    for (const auto& [suffix, text] : arguments) {
        PATHSCOPE_TRY(writeBlock(sink, suffix));
        PATHSCOPE_TRY(writeBlock(sink, text));
    }
    const Rules rules = problem.rules;
    Process::Options options{
        {RunnerProcess::runnerPath(), std::string(protocol::programOption)},
        {&*list},
        {fmt::format("PATHSCOPE_MOVES={}", rules.diagonals ? 8 : 4),
         fmt::format("PATHSCOPE_CUT_CORNERS={:d}", rules.diagonals && rules.cutsCorners),
         "PYTHONUNBUFFERED=1"}};
    std::ranges::move(splitCommand(command), std::back_inserter(options.command));
    return inFile(RunnerProcess::runnerPath(), process.start(options));
}

} // namespace pathscope
