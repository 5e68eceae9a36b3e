#include "base/Strings.h"
#include "cli/Outputs.h"
#include "cli/SearchOptions.h"
#include "formats/Files.h"
#include "grid/GridJson.h"
#include "io/Opening.h"
#include "solvers/RunnerProcess.h"

namespace pathscope::cli {

namespace {

struct SolveCommand
{
    std::string map;
    SearchOptions search;
    std::vector<std::string> outputs;
    OutputOptions writing;
    std::string debugJob;
    bool asJson = false;

    Result<ExitStatus> operator()(const Task& task) const
    {
        const auto algorithms = search.algorithms.resolve(task);
        PATHSCOPE_TRY(algorithms);
        if (algorithms->size() > 1)
            return fail("solve takes one algorithm; bench and export take several");
        const Algorithm& algorithm = algorithms->front();
        const Paths inputs = withFilesOf(*algorithms, inputsOf({map}, search.opening));
        PATHSCOPE_TRY(writing.check(outputs, inputs));
        if (!debugJob.empty())
            PATHSCOPE_TRY(checkOutputs({debugJob}, inputs));

        const auto opened = search.open(map, task);
        PATHSCOPE_TRY(opened);
        const Problem& problem = opened->problem;
        if (!opened->runs.empty() && opened->runs.front().run->lacksMap())
            return fail("a trace has no map to search; give the map itself", map);
        PATHSCOPE_TRY(search.check(map, problem, algorithm));
        if (!debugJob.empty())
            return saveJob(problem, algorithm);

        std::string printed;
        const auto run = outputs.empty() ? nullptr : makeRun(algorithm, problem);
        if (run)
            record(algorithm, *run, search.algorithms.limits, task);
        const Outcome outcome =
            run ? *run->outcome()
                : solve(algorithm, problem, search.algorithms.limits, task, printed);
        printDiagnostics(outcome, run ? run->output() : printed);
        asJson ? printJson(outcome) : printText(outcome);

        for (const std::string& output : outputs) {
            const FileFormat* const format = writing.dataAt(output);
            if (!outcome.route && format && format->holds(FileFormat::Content::Route))
                printNotices({output + " is not written, because there is no route"});
            else
                PATHSCOPE_TRY(writing.write({problem, {{run}}}, output, task));
        }
        return exitStatusOf(outcome.status);
    }

    Result<ExitStatus> saveJob(const Problem& problem, const Algorithm& algorithm) const
    {
        if (algorithm.isProgram())
            return fail("--debug-job is for plugins");
        PATHSCOPE_TRY(writeFile(debugJob, [&](const ByteSink& sink) {
            return RunnerProcess::writeJob(problem, algorithm.values, sink);
        }));
        fmt::print("{}\n", shellCommand({"gdb", "--args", RunnerProcess::runnerPath(),
                                         algorithm.path, debugJob}));
        return Done;
    }

    static void printJson(const Outcome& outcome)
    {
        Json path = Json::array();
        for (const Point cell : outcome.route ? outcome.route->cells : std::vector<Point>())
            path.push_back(toJson(cell));
        const Json json{
            {"status", idOf(outcome.status)},
            {"cost", outcome.route ? Json(outcome.route->cost) : Json()},
            {"path", path},
            {"expanded", outcome.expanded},
            {"generated", outcome.generated},
            {"search_seconds", outcome.searchSeconds ? Json(*outcome.searchSeconds) : Json()},
            {"prepare_seconds", outcome.prepareSeconds ? Json(*outcome.prepareSeconds) : Json()},
            {"message", outcome.message},
            {"notices", outcome.notices}};
        fmt::print("{}\n", writeJson(json));
    }

    static void printText(const Outcome& outcome)
    {
        fmt::print("status     {}\n", idOf(outcome.status));
        if (outcome.route)
            fmt::print("cost       {:.10g}\nsteps      {}\n", outcome.route->cost,
                       outcome.route->cells.size() - 1);
        fmt::print("expanded   {}\ngenerated  {}\n", outcome.expanded, outcome.generated);
        if (outcome.searchSeconds)
            fmt::print("search     {:.3f} ms\n", *outcome.searchSeconds * 1000);
    }
};

} // namespace

Action defineSolve(CLI::App& app)
{
    const auto command = std::make_shared<SolveCommand>();
    app.add_option("MAP", command->map, "A maze, map or terrain")->required();
    command->search.define(app);
    app.add_flag("--json", command->asJson, "Print the result as JSON");
    app.add_option("-o,--output", command->outputs,
                   "Save the run, route or a picture; may be repeated")
        ->type_name("OUT")
        ->allow_extra_args(false);
    command->writing.defineGeoTiff(app);
    app.add_option("--debug-job", command->debugJob,
                   "Save the job instead, and print how to run it under gdb")
        ->type_name("FILE");
    return [command](const Task& task) { return (*command)(task); };
}

} // namespace pathscope::cli
