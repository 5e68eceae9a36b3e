#include "analysis/Checks.h"
#include "cli/PlanCommands.h"
#include "cli/Printing.h"
#include "grid/GridJson.h"

namespace pathscope::cli {

namespace {

std::optional<std::string> nameOfNode(const Fault& fault, const Run& run)
{
    if (!run.nodes().contains(fault.node))
        return std::nullopt;
    return run.nodes().nameOf(fault.node);
}

struct CheckCommand
{
    std::string file;
    SearchOptions search;
    bool asJson = false;

    Result<ExitStatus> operator()(const Task& task) const
    {
        if (isTakenAsPlan(file, search.opening.plan))
            return checkPlanFile(file, search, asJson, task);
        const auto opened = search.open(file, task);
        PATHSCOPE_TRY(opened);
        const auto runs = search.runsOf(file, *opened, task);
        PATHSCOPE_TRY(runs);
        if (std::ranges::all_of(
                *runs, [](const SavedRun& saved) { return saved.run->problem().hasAgents(); }))
            return checkPlansOfRuns(*runs, asJson, task);

        Json faults = Json::array();
        std::uint64_t total = 0;
        bool hasFailed = false;
        for (const SavedRun& saved : *runs) {
            const Run& run = *saved.run;
            if (run.lacksMap())
                printNotices(
                    {fmt::format("without --map, walls{} and the cheapest cost are not checked",
                                 run.lacksCosts() ? ", the costs of steps" : "")});
            const auto report = checkRun(run, task);
            PATHSCOPE_TRY(report);
            total += report->total;
            const bool isNew = std::ranges::count(opened->runs, saved.run, &SavedRun::run) == 0;
            hasFailed = hasFailed || (isNew && !run.outcome()->isComplete() && report->total == 0);
            for (const Fault& fault : report->faults) {
                const std::optional<std::string> node = nameOfNode(fault, run);
                const auto line = lineOf(fault, run);
                faults.push_back({{"event", run.numberOfEvent(fault.event)},
                                  {"kind", idOf(fault.kind)},
                                  {"cell", toJson(fault.cell)},
                                  {"node", node ? Json(*node) : Json()},
                                  {"message", fault.message},
                                  {"iteration", run.log().iterationAt(fault.event + 1)},
                                  {"run", run.info().name},
                                  {"file", line ? Json(line->file->path) : Json()},
                                  {"line", line ? Json(line->number) : Json()}});
                if (!asJson)
                    fmt::print("{}: event {}: {} at {}: {}\n",
                               line ? fmt::format("{}:{}", line->file->path, line->number)
                                    : run.info().name,
                               run.numberOfEvent(fault.event), idOf(fault.kind), node.value_or("-"),
                               fault.message);
            }
        }
        if (hasFailed && !asJson)
            fmt::print("the search did not finish, so only its events until then were checked\n");
        if (asJson)
            fmt::print("{}\n", writeJson({{"faults", faults}, {"total", total}}));
        else
            printFaultCount(total, faults.size());
        return hasFailed ? AlgorithmFailed : (total > 0 ? Negative : Done);
    }
};

} // namespace

Action defineCheck(CLI::App& app)
{
    const auto command = std::make_shared<CheckCommand>();
    app.add_option("RUN", command->file,
                   "A project, trace, solution or plan; or a map, to search first")
        ->required();
    definePlanOptions(app, command->search.opening);
    app.add_flag("--json", command->asJson, "Print the faults as JSON");
    command->search.define(app);
    return [command](const Task& task) { return (*command)(task); };
}

} // namespace pathscope::cli
