// One libFuzzer program for every parser. PATHSCOPE_FUZZ names the target, as a folder in seeds
// does.
#include "analysis/Pseudocode.h"
#include "base/Strings.h"
#include "bench/AgentCounts.h"
#include "bench/BenchColumns.h"
#include "bench/BenchRecord.h"
#include "bench/BenchSummary.h"
#include "bench/Experiment.h"
#include "bench/Sweep.h"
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
#include "fuzz/Exercises.h"
#include "geo/Geo.h"
#include "grid/GridJson.h"
#include "io/Opening.h"
#include "io/Places.h"
#include "solvers/RunnerReplies.h"
#include "trace/Recorder.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QTemporaryDir>
#include <fstream>

namespace pathscope {

namespace {

std::unique_ptr<QBuffer> deviceOf(std::string_view bytes)
{
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(bytes.data(), int(bytes.size()));
    buffer->open(QIODevice::ReadOnly);
    return buffer;
}

/// For readers that take a path.
std::string fileOf(std::string_view bytes, const char* name)
{
    static const QTemporaryDir folder;
    std::string path = folder.filePath(name).toStdString();
    std::ofstream(path, std::ios::binary) << bytes;
    return path;
}

std::shared_ptr<Run> emptyRun()
{
    return std::make_shared<Run>(Problem{Map(6, 6), {.diagonals = true}, Point{0, 0}, Point{5, 5}},
                                 RunInfo());
}

void fuzzResults(LineReader& lines)
{
    Notes notes;
    BenchRows rows;
    std::ignore = readBenchRows(lines, notes, [&](BenchRow row) { rows.add(std::move(row)); });
    std::ignore = summaryOf({rows}, {Grouping::Map, "seed"}).map(readableTableOf);
}

/// The input is the contents of a project, so that the checksum does not turn every one away.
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
    if (const auto answer = RunnerAnswer::decodePlan(bytes, run->nodes().geometry()))
        exercisePlan(PlanFile{answer->plan});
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

Result<PlanFile> readTrackerPlan(LineReader& lines, std::string_view bytes)
{
    return findTrackerRow(lines, bytes, {"a-even-1.scen"}).and_then([](const TrackerRow& row) {
        return replayTrackerRow(row, std::vector<Agent>(row.agentCount), nullptr);
    });
}

void fuzzFeatures(std::string_view bytes)
{
    Map map(16, 16);
    map.terrain.emplace(16, 16, TerrainSettings()).georeference = {
        .unit = Georeference::Unit::Degrees,
        .cell = {0.001, 0.001},
        .transform = {{0, 0.001, 0, 0.016, 0, -0.001}},
        .coordinateSystem = std::string(Georeference::longitudeAndLatitude)};
    if (Geo::load().value()->addFeatures(fileOf(bytes, "features"), map, std::nullopt, {}))
        exerciseMap({map, {.diagonals = true}});
}

/// The format is told from the bytes alone, and their count chooses what the values mean.
void fuzzPicture(std::string_view bytes)
{
    OpenOptions options;
    if (const std::size_t choice = bytes.size() % 5; choice < rasterMeaningIds.size())
        options.raster = RasterMeaning(choice);
    else if (choice == rasterMeaningIds.size())
        options = {.raster = RasterMeaning::Walls, .pixelsPerCell = std::nullopt};
    exerciseOpened(openFile(fileOf(bytes, "picture"), options, {}));
}

void fuzzExperiment(std::string_view bytes)
{
    const std::string path = fileOf(bytes, "rows.csv.json");
    std::ignore = openExperiment(path).map(commandOf);
    if (const auto record = BenchRecord::openBeside(path.substr(0, path.rfind('.'))))
        std::ignore = std::tuple(record->gaps(), record->cautions(), record->notes());
}

/// What users type into fields and options, and a plugin's pseudocode.
void fuzzTyped(const std::string& text)
{
    for (const Notation notation :
         {Notation::ColumnRow, Notation::LonLat, Notation::LatLon, Notation::World})
        std::ignore = parsePlace(text, notation).and_then([](const Place& place) {
            return cellAt(Map(6, 6), place);
        });
    for (const auto& variants : {variantsOfSettings(text), variantsOfCommand(text)}) {
        if (variants && !variants->empty() && checkPlaceholders(text, variants->back()))
            labelOfVariant(text, variants->back());
    }
    std::ignore = parseAgentCounts(text).map(agentCountsText);
    parsePseudocode(text);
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
    else if (target == "osm" || target == "geojson")
        fuzzFeatures(bytes);
    else if (target == "picture")
        fuzzPicture(bytes);
    else if (target == "experiment")
        fuzzExperiment(bytes);
    else if (target == "typed")
        fuzzTyped(std::string(bytes));
    else
        qFatal("PATHSCOPE_FUZZ names no target");
}

} // namespace

} // namespace pathscope

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    new QGuiApplication(*count, *arguments);
    // libFuzzer follows only the code that is loaded by now.
    std::ignore = pathscope::Geo::load();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const std::string target = qgetenv("PATHSCOPE_FUZZ").toStdString();
    pathscope::fuzz(target, {data, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
