#include "cli/Cli.h"

#include "cli/Command.h"
#include "platform/System.h"

namespace pathscope::cli {

namespace {

struct CommandEntry
{
    const char* name;
    const char* summary;
    Action (*define)(CLI::App&);
};

constexpr CommandEntry commands[] = {
    {"solve", "Search a map, and print the result", defineSolve},
    {"export", "Make a video or a figure, or convert a map, a run or a plan", defineExport},
    {"generate", "Make a maze or a terrain", defineGenerate},
    {"bench", "Run algorithms on Moving AI scenarios", defineBench},
    {"plot", "Plot the results of a benchmark", definePlot},
    {"check", "Find where a run or a plan goes wrong", defineCheck},
    {"stress", "Find a small map on which an algorithm goes wrong", defineStress},
    {"info", "Describe a map, a run or a plan", defineInfo},
    {"algorithms", "List the plugins", defineAlgorithms},
    {"new-plugin", "Start a plugin project from a working A*, or a GPPC entry", defineNewPlugin},
};

int complain(std::string message)
{
    std::ranges::replace(message, '\n', ' ');
    fmt::print(stderr, "{}\n", message);
    return BadInput;
}

int runAction(const Action& action)
{
    const Task task;
    cancelOnInterrupt(task);
    try {
        const auto status = action(task);
        if (std::fflush(stdout) != 0)
            return complain("the results cannot be written to standard output");
        return status ? *status : complain(status.error().message());
    } catch (const std::bad_alloc&) {
        return complain("there is not enough memory");
    } catch (const std::system_error& error) {
        return complain(error.what());
    }
}

} // namespace

bool isCommand(int argc, char** argv)
{
    if (argc < 2)
        return false;
    const std::string_view first = argv[1];
    const auto isOption = [](std::string_view word) { return word.starts_with("--"); };
    return std::any_of(argv + 1, argv + argc, isOption) || first == "-h"
           || std::ranges::count(commands, first, &CommandEntry::name) > 0;
}

int run(int argc, char** argv)
{
    CLI::App app("A studio for path-finding on grids. With no command, `pathscope [FILE...]` opens "
                 "the window.",
                 "pathscope");
    app.set_version_flag("--version", "pathscope " PATHSCOPE_VERSION);
    app.footer(
        "Cells are X,Y: column, then row, from 0 at the top left.\n"
        "Exit status: 0 done; 1 no path, faults found, a failing case or a wrong benchmark row;\n"
        "2 bad usage, bad input or a failed write; 3 the algorithm crashed, hit a limit or gave "
        "an\n"
        "illegal path.");
    app.require_subcommand(1);
    app.get_formatter()->column_width(34);
    std::map<const CLI::App*, Action> actions;
    for (const CommandEntry& command : commands) {
        CLI::App* const subcommand = app.add_subcommand(command.name, command.summary);
        actions[subcommand] = command.define(*subcommand);
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return error.get_exit_code() == 0 ? app.exit(error)
                                          : complain(fmt::format("pathscope: {}", error.what()));
    }
    return runAction(actions[app.get_subcommands().front()]);
}

} // namespace pathscope::cli
