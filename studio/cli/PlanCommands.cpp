#include "cli/PlanCommands.h"

#include "analysis/checks/PlanPromises.h"
#include "base/Strings.h"
#include "cli/OutcomeJson.h"
#include "cli/Printing.h"
#include "grid/GridJson.h"
#include "grid/PlanCheck.h"

namespace pathscope::cli {

namespace {

Result<OpenedPlan> openWithNotes(const std::string& path, const OpenOptions& opening,
                                 const Task& task)
{
    auto opened = openPlan(path, opening, task);
    if (opened)
        printNotices(opened->notes);
    return opened;
}

/// Where it is not known what was asked, it is the bound for the plan's own ends.
Result<Json> lowerBoundJson(const OpenedPlan& opened, const Map& map, const Task& task)
{
    if (opened.plan.isLifelong())
        return Json();
    return lowerBoundOf(map, opened.agents.empty() ? opened.plan.ends() : opened.agents, task)
        .map([](std::optional<std::int64_t> bound) { return bound ? Json(*bound) : Json(); });
}

void printPlanReport(const PlanReport& report, const Json& figures, const Map& map,
                     const std::optional<Fault>& promise = {})
{
    for (const PlanFault& fault : report.faults)
        fmt::print("time {}: {}: {}\n", fault.time, idOf(fault.kind), describe(fault, map));
    if (promise)
        fmt::print("{}: {}\n", idOf(promise->kind), promise->message);
    printSummaryLines(figures);
    printFaultCount(report.total + (promise ? 1 : 0), report.faults.size() + (promise ? 1 : 0));
}

Json planReportJson(const PlanReport& report, Json figures, const Map& map,
                    const std::optional<Fault>& promise = {})
{
    figures["total"] = report.total + (promise ? 1 : 0);
    Json& faults = figures["faults"] = Json::array();
    for (const PlanFault& fault : report.faults)
        faults.push_back({{"time", fault.time},
                          {"kind", idOf(fault.kind)},
                          {"agents", fault.agents},
                          {"cell", toJson(fault.cell)},
                          {"message", describe(fault, map)}});
    if (promise)
        faults.push_back({{"time", nullptr},
                          {"kind", idOf(promise->kind)},
                          {"agents", Json::array()},
                          {"cell", nullptr},
                          {"message", promise->message}});
    return figures;
}

} // namespace

void definePlanOptions(CLI::App& app, OpenOptions& options)
{
    app.add_option("--map", options.mapFile, "The map under a plan or a Posthoc trace")
        ->type_name("MAP");
    app.add_option("--scenario", options.plan.scenarioFile,
                   "For a plan: its agents are this file's first rows")
        ->type_name("SCEN");
    addWhole(app, "--row", "Which plan of a MAPF Tracker file, from 1 (default: the largest)",
             options.plan.row, 1);
}

bool isTakenAsPlan(const std::string& path, const PlanOptions& options)
{
    return !options.scenarioFile.empty() || options.row || isPlanFile(path);
}

Result<> checkAsksForNoSearch(const SearchOptions& search, const std::string& path)
{
    if (search.algorithms.isGiven() || !search.algorithms.assignments.empty() || search.from
        || search.to || search.floods || search.sensor || search.agentCount)
        return fail(
            "a plan is taken as it is; algorithms, ends, --agents and --sensor are for maps", path);
    if (search.diagonals.value_or(false))
        return fail("agents have 4 moves", path);
    return {};
}

Result<ExitStatus> checkPlanFile(const std::string& path, const SearchOptions& search, bool asJson,
                                 const Task& task)
{
    PATHSCOPE_TRY(checkAsksForNoSearch(search, path));
    const auto opened = openWithNotes(path, search.opening, task);
    PATHSCOPE_TRY(opened);
    const std::optional<Map>& map = opened->map;
    if (!map)
        return fail(fmt::format("a plan is checked on its map; give --map {}",
                                opened->mapName.empty() ? "MAP" : excerpt(opened->mapName)),
                    path);
    if (opened->agents.empty() && !opened->plan.isLifelong())
        printNotices({"without --scenario, starts and goals are not checked"});
    const auto report = checkPlan(opened->plan, *map, opened->agents, task);
    PATHSCOPE_TRY(report);
    const auto bound = lowerBoundJson(*opened, *map, task);
    PATHSCOPE_TRY(bound);
    Json figures = figuresOfPlan(opened->plan);
    figures["lower_bound"] = *bound;
    if (asJson)
        fmt::print("{}\n", writeJson(planReportJson(*report, figures, *map)));
    else
        printPlanReport(*report, figures, *map);
    return report->total > 0 ? Negative : Done;
}

Result<ExitStatus> checkPlansOfRuns(const std::vector<SavedRun>& runs, bool asJson,
                                    const Task& task)
{
    ExitStatus status = Done;
    Json reports = Json::array();
    for (const SavedRun& saved : runs) {
        const Problem& problem = saved.run->problem();
        const auto outcome = saved.run->outcome();
        const auto report = outcome->plan
                                ? checkPlan(*outcome->plan, problem.map, problem.agents, task)
                                : PlanReport();
        PATHSCOPE_TRY(report);
        Json figures{{"run", saved.run->info().name}, {"status", idOf(outcome->status)}};
        figures.update(planFiguresJson(problem, *outcome, task));
        const std::optional<Fault> promise = brokenPromiseOf(*saved.run);
        if (asJson)
            reports.push_back(planReportJson(*report, figures, problem.map, promise));
        else
            printPlanReport(*report, figures, problem.map, promise);
        status = std::max(status,
                          report->total > 0 || promise ? Negative : exitStatusOf(outcome->status));
    }
    if (asJson)
        fmt::print("{}\n", writeJson(reports.size() == 1 ? reports[0] : Json{{"runs", reports}}));
    return status;
}

Result<Json> summaryOfPlanFile(const std::string& path, const OpenOptions& opening,
                               const Task& task)
{
    const auto opened = openWithNotes(path, opening, task);
    PATHSCOPE_TRY(opened);
    const Plan& plan = opened->plan;
    Json json = figuresOfPlan(plan);
    if (const std::optional<Map>& map = opened->map) {
        const auto bound = lowerBoundJson(*opened, *map, task);
        PATHSCOPE_TRY(bound);
        json.update({{"lower_bound", *bound}, {"width", map->width()}, {"height", map->height()}});
    }
    json["headings"] = plan.hasHeadings;
    if (plan.stepsPerMove > 1)
        json["ticks"] = plan.stepsPerMove;
    if (!plan.errands.empty()) {
        json["errands"] = plan.errands.size();
        json["done"] = std::ranges::count_if(plan.errands, &Errand::isDone);
    }
    return json;
}

Result<ExitStatus> convertPlanFile(const std::string& path, const OpenOptions& opening,
                                   const std::string& output, const Task& task)
{
    PATHSCOPE_TRY(checkOutputs({output}, inputsOf({path}, opening)));
    const auto opened = openWithNotes(path, opening, task);
    PATHSCOPE_TRY(opened);
    const auto losses = withProgress(task, [&] { return savePlan(*opened, output, task); });
    PATHSCOPE_TRY(losses);
    printLosses(output, *losses);
    return Done;
}

} // namespace pathscope::cli
