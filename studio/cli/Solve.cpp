#include "analysis/RouteSummary.h"
#include "base/Strings.h"
#include "cli/Debugging.h"
#include "cli/OutcomeJson.h"
#include "cli/Outputs.h"
#include "cli/SearchOptions.h"
#include "formats/Files.h"
#include "io/Opening.h"

namespace pathscope::cli {

namespace {

void printSummary(const RouteSummary& summary)
{
    const std::string unit = summary.isInMetres ? " m" : " cells";
    const auto printValue = [](const char* key, std::optional<double> value,
                               const std::string& suffix) {
        if (value)
            fmt::print("{:<11}{}{}\n", key, shortNumber(*value), suffix);
    };
    const auto printShares = [](const char* key, const std::vector<RouteSummary::Share>& shares,
                                const std::string& suffix) {
        std::vector<std::string> parts;
        for (const auto& [name, amount] : shares) {
            if (amount != 0)
                parts.push_back(fmt::format("{} {}{}", name, shortNumber(amount), suffix));
        }
        if (!parts.empty())
            fmt::print("{:<11}{}\n", key, joined(parts));
    };
    printValue("length", summary.length, unit);
    printValue("ascent", summary.ascent, " m");
    printValue("descent", summary.descent, " m");
    printValue("steepest", summary.steepestStep, " degrees");
    printValue("exposed", summary.exposedLength, unit);
    printShares("terms", summary.costByTerm,
                summary.costUnit.empty() ? "" : " " + summary.costUnit);
    printShares("ground", summary.distanceByGround, unit);
}

struct SolveCommand
{
    std::string map;
    SearchOptions search;
    std::vector<std::string> outputs;
    OutputOptions writing;
    std::string debugJob;
    bool debugs = false;
    bool asJson = false;

    Result<ExitStatus> operator()(const Task& task) const
    {
        auto algorithms = search.algorithms.resolve(
            task, search.agentCount ? Algorithm::Asked::Plan : Algorithm::Asked::Path);
        PATHSCOPE_TRY(algorithms);
        if (algorithms->size() > 1)
            return fail("solve takes one algorithm; bench and export take several");
        const Paths inputs = withFilesOf(*algorithms, inputsOf({map}, search.opening));
        PATHSCOPE_TRY(writing.check(outputs, inputs));
        if (!debugJob.empty())
            PATHSCOPE_TRY(checkOutputs({debugJob}, inputs));

        const auto opened = search.open(map, task);
        PATHSCOPE_TRY(opened);
        const Problem& problem = opened->problem;
        if (!opened->runs.empty() && opened->runs.front().run->lacksMap())
            return fail("a trace has no map to search; give the map itself", map);
        // Only now is it known that a project has agents.
        if (problem.hasAgents() && !search.agentCount && !search.algorithms.isGiven())
            algorithms = search.algorithms.resolve(task, askedBy(problem));
        PATHSCOPE_TRY(algorithms);
        const Algorithm& algorithm = algorithms->front();
        PATHSCOPE_TRY(search.check(map, problem, algorithm));
        if (!debugJob.empty())
            return saveDebugJob(problem, algorithm, search.algorithms.limits, debugJob, task)
                .map([] { return Done; });
        if (debugs)
            return startDebugger(problem, algorithm, search.algorithms.limits, task).map([] {
                return Done;
            });
        PATHSCOPE_TRY(writing.checkHolds(outputs, problem));

        // Only the log tells which changes had come at each step of a route.
        if (outputs.empty() && problem.timetable.isEmpty()) {
            std::string printed;
            Outcome outcome = solve(algorithm, problem, search.algorithms.limits, task, printed);
            explainNoPath(outcome, problem, task);
            return report(problem, outcome, nullptr, printed, task);
        }
        const auto run = makeRun(algorithm, problem);
        record(algorithm, *run, search.algorithms.limits, task);
        const ExitStatus status =
            report(problem, *run->outcome(), &run->log(), run->printout().text(), task);
        return writeOutputs(run, task).map([&] { return status; });
    }

    ExitStatus report(const Problem& problem, const Outcome& outcome, const EventLog* log,
                      const std::string& printed, const Task& task) const
    {
        printDiagnostics(outcome, printed);
        const auto summary =
            outcome.route ? std::optional(summaryOf(problem, outcome, log)) : std::nullopt;
        const Json planFigures =
            problem.hasAgents() ? planFiguresJson(problem, outcome, task) : Json::object();
        asJson ? printJson(problem, outcome, summary, planFigures)
               : printText(outcome, summary, planFigures);
        return exitStatusOf(outcome.status);
    }

    Result<> writeOutputs(const RunPointer& run, const Task& task) const
    {
        for (const std::string& output : outputs) {
            const FileFormat* const format = writing.dataAt(output, run->problem());
            if (failedBeforeItsFirstEvent(*run))
                printEarlyFailure(output);
            else if (!run->outcome()->route && format && format->holds(FileFormat::Content::Route))
                printNotices({output + " is not written, because there is no route"});
            else if (!run->outcome()->plan && format && format->holds(FileFormat::Content::Plan))
                printNotices({output + " is not written, because there is no plan"});
            else
                PATHSCOPE_TRY(writing.write({run->problem(), {{run}}}, output, task));
        }
        return {};
    }

    static void printJson(const Problem& problem, const Outcome& outcome,
                          const std::optional<RouteSummary>& summary, const Json& planFigures)
    {
        Json json{
            {"status", idOf(outcome.status)},
            {"cost", outcome.cost() ? Json(*outcome.cost()) : Json()},
            {"path", pathJson(outcome)},
            {"summary", summary ? toJson(*summary) : Json()},
            {"expanded", outcome.expanded},
            {"generated", outcome.generated},
            {"search_seconds", outcome.searchSeconds ? Json(*outcome.searchSeconds) : Json()},
            {"prepare_seconds", outcome.prepareSeconds ? Json(*outcome.prepareSeconds) : Json()},
            {"improvements", improvementsJson(outcome)},
            {"measures", measuresJson(outcome)},
            {"message", outcome.message},
            {"notices", outcome.notices}};
        if (problem.isWalk())
            json["replans"] = json["measures"][walking::replans];
        json.update(planFigures);
        std::string text = writeJson(json);
        // Added as text, since a plan may have millions of cells.
        if (problem.hasAgents())
            text.insert(text.size() - 1, ",\"paths\":" + pathsJsonText(outcome));
        fmt::print("{}\n", text);
    }

    static void printText(const Outcome& outcome, const std::optional<RouteSummary>& summary,
                          const Json& planFigures)
    {
        fmt::print("status     {}\n", idOf(outcome.status));
        for (const auto& [key, value] : planFigures.items()) {
            if (!value.is_null())
                fmt::print("{:<10} {}\n", key, writeJson(value));
        }
        if (const auto cost = outcome.cost(); cost && !outcome.plan)
            fmt::print("cost       {:.10g}\n", *cost);
        if (outcome.route && summary) {
            fmt::print("steps      {}\n", outcome.route->cells.size() - 1);
            printSummary(*summary);
        }
        fmt::print("expanded   {}\ngenerated  {}\n", outcome.expanded, outcome.generated);
        if (outcome.searchSeconds)
            fmt::print("search     {:.3f} ms\n", *outcome.searchSeconds * 1000);
        if (outcome.prepareSeconds)
            fmt::print("prepare    {:.3f} ms\n", *outcome.prepareSeconds * 1000);
        if (const Json found = improvementsJson(outcome); !found.empty())
            fmt::print("solutions  {}, the first of cost {:.10g} after {:.3f} ms\n", found.size(),
                       double(found[0]["cost"]), double(found[0]["seconds"]) * 1000);
        for (const auto& [name, value] : outcome.measures)
            fmt::print("{:<10} {:.10g}\n", name, value);
    }
};

} // namespace

Action defineSolve(CLI::App& app)
{
    const auto command = std::make_shared<SolveCommand>();
    app.add_option("MAP", command->map, "A maze, map or terrain; with --agents, also a scenario")
        ->required();
    app.add_option("--map", command->search.opening.mapFile,
                   "Instead of the map that a scenario names")
        ->type_name("MAP");
    command->search.define(app);
    app.add_flag("--json", command->asJson, "Print the result as JSON");
    app.add_option("-o,--output", command->outputs,
                   "Save the run, route, plan or a picture; may be repeated")
        ->type_name("OUT")
        ->allow_extra_args(false);
    command->writing.defineGeoTiff(app);
    app.add_option("--debug-job", command->debugJob,
                   "Save the job instead, and print how to run it under gdb or pdb")
        ->type_name("FILE");
    app.add_flag("--debug", command->debugs, "Search under pdb, or a library under gdb")
        ->excludes("--output", "--debug-job");
    return [command](const Task& task) { return (*command)(task); };
}

} // namespace pathscope::cli
