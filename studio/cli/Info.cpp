#include "cli/Arguments.h"
#include "cli/OutcomeJson.h"
#include "cli/PlanCommands.h"
#include "cli/Printing.h"
#include "grid/GridJson.h"
#include "io/Opening.h"

namespace pathscope::cli {

namespace {

Json summaryOfRun(const Run& run)
{
    const auto outcome = run.outcome();
    const EventCounts counts = run.log().countsBefore(run.log().size());
    Json json{{"iterations", run.log().iterationCount()},
              {"events", run.numberOfEvent(run.log().size())},
              {"status", idOf(outcome->status)},
              {"cost", outcome->cost() ? Json(*outcome->cost()) : Json()},
              {"algorithm", run.info().algorithm},
              {"refused", counts.of({EventKind::Refuse})},
              {"solutions", counts.of({EventKind::Solution})}};
    if (outcome->plan)
        json.update(figuresOfPlan(*outcome->plan));
    if (run.nodes().ownCount() > 0)
        json["nodes"] = run.nodes().ownCount();
    if (run.shapes().size() > 0)
        json["shapes"] = run.shapes().size();
    if (!outcome->measures.empty())
        json["measures"] = measuresJson(*outcome);
    return json;
}

Json summaryOfFile(const Opened& opened)
{
    const Problem& problem = opened.problem;
    Json json{{"width", problem.map.width()},
              {"height", problem.map.height()},
              {"moves", problem.rules.diagonals ? 8 : 4},
              {"start", toJson(problem.start)},
              {"goal", toJson(problem.goal)}};
    if (problem.sensor)
        json["sensor"] = *problem.sensor;
    if (!problem.timetable.isEmpty())
        json["changes"] = problem.timetable.changes().size();
    if (problem.hasAgents())
        json["agents"] = problem.agents.size();
    if (const auto& terrain = problem.map.terrain) {
        const Extent size = terrain->georeference.cellSize(problem.map.height() / 2);
        json["cell_size"] = {size.x, size.y};
        json["profile"] = terrain->profile.name;
    }
    if (!opened.runs.empty())
        json.update(summaryOfRun(*opened.runs.front().run));
    for (std::size_t index = 0; index < opened.runs.size() && opened.runs.size() > 1; ++index)
        json["runs"].push_back(summaryOfRun(*opened.runs[index].run));
    return json;
}

Result<Json> openAndSummarise(const std::string& path, const OpenOptions& options, const Task& task)
{
    const auto opened = openWholeFile(path, options, task);
    PATHSCOPE_TRY(opened);
    printNotices(opened->notices);
    for (const SavedRun& saved : opened->runs)
        printNotices(saved.run->outcome()->notices);
    return summaryOfFile(*opened);
}

} // namespace

Action defineInfo(CLI::App& app)
{
    struct Options : OpenOptions
    {
        std::string file;
        bool asJson = false;
    };
    const auto options = std::make_shared<Options>();
    app.add_option("FILE", options->file, "A map, a run or a plan")->required();
    definePlanOptions(app, *options);
    app.add_flag("--json", options->asJson, "Print it as JSON");
    app.option_defaults()->group("Terrain");
    defineOpenArguments(app, *options);
    defineTerrainArguments(app, options->terrain);

    return [options](const Task& task) -> Result<ExitStatus> {
        const std::string& file = options->file;
        const auto summary = isTakenAsPlan(file, options->plan)
                                 ? summaryOfPlanFile(file, *options, task)
                                 : openAndSummarise(file, *options, task);
        PATHSCOPE_TRY(summary);
        if (options->asJson)
            fmt::print("{}\n", writeJson(*summary));
        else
            printSummaryLines(*summary);
        return Done;
    };
}

} // namespace pathscope::cli
