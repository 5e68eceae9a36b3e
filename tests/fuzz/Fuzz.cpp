// One libFuzzer program for every parser. PATHSCOPE_FUZZ names the target, as a folder in seeds
// does.
#include "analysis/Checks.h"
#include "analysis/Neighbours.h"
#include "analysis/Queries.h"
#include "base/Strings.h"
#include "bench/BenchColumns.h"
#include "bench/BenchSummary.h"
#include "formats/AsciiGrid.h"
#include "formats/Container.h"
#include "formats/Dimdal.h"
#include "formats/DynamicScenario.h"
#include "formats/EventLines.h"
#include "formats/Fornax.h"
#include "formats/Maze.h"
#include "formats/MovingAi.h"
#include "formats/Posthoc.h"
#include "formats/ProjectFile.h"
#include "formats/RosConfig.h"
#include "formats/Scenario.h"
#include "formats/plans/TrackerPlan.h"
#include "grid/GridJson.h"
#include "grid/PlanCheck.h"
#include "render/SceneRenderer.h"
#include "solvers/RunnerReplies.h"
#include "trace/Recorder.h"

#include <QBuffer>

namespace pathscope {

namespace {

Result<> discard(std::string_view)
{
    return {};
}

/// Legal maps may be far larger than a fuzzer has time for.
bool isSmall(const Problem& problem)
{
    return problem.map.width() <= 100 && problem.map.height() <= 100;
}

/// Whatever a parser lets through must be safe in everything that comes after it.
void exercise(const RunPointer& run)
{
    if (!isSmall(run->problem()))
        return;
    std::ignore = checkRun(*run);
    SeriesBuilder(run).update();
    Cursor cursor(run);
    const SearchState before = cursor.momentAt(run->log().size() / 2)->state;
    SceneRenderer renderer(SceneRenderer::Parts::CellsOnly);
    for (const Position position : {run->log().size() * 3 / 4, run->log().size()}) {
        const MomentPointer moment = cursor.momentAt(position);
        frontierOf(*moment, 10);
        neighbourFates(*moment, before, CostModel(run->problem().map, run->problem().rules));
        renderer.render({run->problem(), {.heatMap = HeatMap::F}, moment, nullptr, {0, 9}},
                        Viewport::fitting(toRect(run->problem().map.area()), {24, 24}, false));
    }
    std::ignore = writeFornax(*run, discard, {});
    std::ignore = writePosthoc(run, PosthocSyntax::PlainJson, discard, {});
}

void exerciseOpened(const Result<Opened>& opened)
{
    if (!opened || !isSmall(opened->problem))
        return;
    std::ignore = opened->loadEvents({});
    for (const SavedRun& saved : opened->runs)
        exercise(saved.run);
}

std::unique_ptr<QBuffer> deviceOf(std::string_view bytes)
{
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(bytes.data(), int(bytes.size()));
    buffer->open(QIODevice::ReadOnly);
    return buffer;
}

std::shared_ptr<Run> emptyRun()
{
    return std::make_shared<Run>(Problem{Map(6, 6), {.diagonals = true}, Point{0, 0}, Point{5, 5}},
                                 RunInfo());
}

/// The input is the contents of a project, so that the checksum does not turn every one away.
void fuzzResults(LineReader& lines)
{
    Notes notes;
    BenchRows rows;
    std::ignore = readBenchRows(lines, notes, [&](BenchRow row) { rows.add(std::move(row)); });
    std::ignore = summaryOf({rows}, {Grouping::Map, "seed"}).map(readableTableOf);
}

void fuzzProject(std::string_view contents)
{
    std::string file;
    const auto append = [&](std::string_view bytes) {
        file += bytes;
        return Result<>();
    };
    std::ignore =
        writeContainer(append, [contents](const ByteSink& sink) { return sink(contents); });
    exerciseOpened(openProject(deviceOf(file), "fuzz"));
}

/// The input is the runner's replies, the traits that it declares, and its events, all at once.
void fuzzRunner(std::string_view bytes)
{
    const auto run = emptyRun();
    RunnerReplies replies;
    replies.inbox = bytes;
    std::ignore = replies.take(protocol::Reply::Searched, run.get());
    std::vector<Event> events(bytes.size() / sizeof(Event));
    bytes.copy(bufferOf(events.data()).data(), events.size() * sizeof(Event));
    std::ignore = Recorder(*run).take(events, true);
    Outcome outcome{.traits = events.empty() ? 0 : events.back().parent()};
    if (const auto answer = RunnerAnswer::decode(bytes.substr(0, 200), run->nodes().geometry()))
        outcome.endWithPath(answer->path, CostModel(run->problem().map, {}), {0, 0}, Point{5, 5});
    run->finish(outcome);
    exercise(run);
}

void fuzzEventLines(std::string_view text)
{
    const auto run = emptyRun();
    EventLineDecoder decoder(*run);
    for (const std::string_view line : split(text, "\n"))
        std::ignore = decoder.decode(line);
    std::ignore = decoder.flush();
    run->finish(decoder.outcome());
    exercise(run);
}

/// The input is a scenario, and then its patches.
void fuzzDynamicScenario(std::string_view text)
{
    const std::size_t split = std::min(text.find("type patch"), text.size());
    LineReader lines = LineReader::ofText(text.substr(0, split), "fuzz");
    const auto scenario = readDynamicScenario(lines, [&](const std::string&) {
        return LineReader::ofText(text.substr(split), "patches");
    });
    if (!scenario)
        return;
    const MapHistory& history = scenario->history;
    Map map(history.size.x, history.size.y);
    history.advance(map, 0, history.placements.size());
}

void exercisePlan(const Result<PlanFile>& file)
{
    if (!file || file->plan.lastStep() > 10'000)
        return;
    Map map(6, 6);
    map.tiles.set({1, 1}, Tile::Wall);
    const PlanReport report = checkPlan(file->plan, map, file->agents).value();
    for (const PlanFault& fault : report.faults)
        describe(fault, map);
    std::ignore = lowerBoundOf(map, file->plan.ends());
    std::ignore = writePlanByAgent(*file, discard);
    std::ignore = writePlanByTime(*file, discard);
}

Result<PlanFile> readTrackerPlan(LineReader& lines, std::string_view bytes)
{
    return findTrackerRow(lines, bytes, {"a-even-1.scen"}).and_then([](const TrackerRow& row) {
        return replayTrackerRow(row, std::vector<Agent>(row.agentCount), nullptr);
    });
}

void fuzz(std::string_view target, std::string_view bytes)
{
    LineReader lines = LineReader::ofText(bytes, "fuzz");
    if (target == "maze")
        std::ignore = readMaze(lines);
    else if (target == "map")
        std::ignore = readMovingAiMap(lines);
    else if (target == "scenario")
        std::ignore = readScenario(lines);
    else if (target == "dynamic-scenario")
        fuzzDynamicScenario(bytes);
    else if (target == "fornax")
        exerciseOpened(openFornax(std::move(lines)));
    else if (target == "posthoc")
        exerciseOpened(openPosthoc(*deviceOf(bytes), "fuzz", std::nullopt, {}));
    else if (target == "ascii-grid")
        std::ignore = cleanAsciiGrid(lines);
    else if (target == "dimdal")
        std::ignore = parseDimdalConfig(bytes).and_then([&](const DimdalConfig& config) {
            return decodeDimdalCells(bytes.substr(0, 32), config);
        });
    else if (target == "ros")
        std::ignore = parseRosConfig(bytes).map(rosConfigText);
    else if (target == "profile")
        std::ignore = readJson(bytes, profileFromJson);
    else if (target == "results")
        fuzzResults(lines);
    else if (target == "project")
        fuzzProject(bytes);
    else if (target == "event-lines")
        fuzzEventLines(bytes);
    else if (target == "runner")
        fuzzRunner(bytes);
    else if (target == "plan-by-agent")
        exercisePlan(readPlanByAgent(lines));
    else if (target == "plan-by-time")
        exercisePlan(readPlanByTime(lines));
    else if (target == "plan-tracker")
        exercisePlan(readTrackerPlan(lines, bytes));
    else if (target == "plan-league")
        exercisePlan(readLeaguePlan(*deviceOf(bytes), "fuzz"));
    else
        qFatal("PATHSCOPE_FUZZ names no target");
}

} // namespace

} // namespace pathscope

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const std::string target = qgetenv("PATHSCOPE_FUZZ").toStdString();
    pathscope::fuzz(target, {data, size});
    return 0;
}
