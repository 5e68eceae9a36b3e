#include "formats/ProjectFile.h"

#include "formats/Container.h"
#include "grid/GridJson.h"
#include "grid/ProblemCodec.h"

namespace pathscope {

NLOHMANN_JSON_SERIALIZE_ENUM(RunInfo::Origin,
                             {{RunInfo::Origin::File, "file"},
                              {RunInfo::Origin::Plugin, "plugin"},
                              {RunInfo::Origin::Program, "program"},
                              {RunInfo::Origin::Posthoc, "posthoc"},
                              {RunInfo::Origin::PosthocWithoutMap, "posthoc-without-map"}})

namespace {

/// A run whose events have yet to be read.
struct PendingRun
{
    std::shared_ptr<Run> run;
    Outcome outcome;
    Position eventCount;
};

Json describeRun(const SavedRun& saved, Outcome outcome, Position eventCount, bool hasOwnProblem)
{
    if (outcome.status == Status::Running)
        outcome.end(Status::Stopped, Text::tr("it was saved while it ran"));
    const auto orNull = [](std::optional<double> value) { return value ? Json(*value) : Json(); };
    const RunInfo& info = saved.run->info();
    Json bookmarks = Json::array();
    for (const Bookmark& bookmark : saved.bookmarks)
        bookmarks.push_back({{"iteration", bookmark.iteration}, {"name", bookmark.name}});
    return {{"origin", info.origin},
            {"name", info.name},
            {"algorithm", info.algorithm},
            {"pluginHash", info.pluginHash},
            {"costScale", info.costScale},
            {"status", idOf(outcome.status)},
            {"message", outcome.message},
            {"traits", outcome.traits},
            {"cost", outcome.route ? Json(outcome.route->cost) : Json()},
            {"searchSeconds", orNull(outcome.searchSeconds)},
            {"prepareSeconds", orNull(outcome.prepareSeconds)},
            {"notices", outcome.notices},
            {"texts", saved.run->texts()},
            {"output", saved.run->output()},
            {"bookmarks", bookmarks},
            {"events", eventCount},
            {"hasOwnProblem", hasOwnProblem}};
}

Result<Outcome> readOutcome(const Json& json, const Map& map, const ByteSource& source)
{
    const auto optional = [&](const char* key) {
        return json.at(key).is_null() ? std::nullopt : std::optional<double>(json.at(key));
    };
    Outcome outcome{.status = std::max(
                        statusOfId(json.at("status").get<std::string>()).value_or(Status::Stopped),
                        Status::Solved),
                    .message = json.at("message"),
                    .traits = json.at("traits"),
                    .searchSeconds = optional("searchSeconds"),
                    .prepareSeconds = optional("prepareSeconds"),
                    .notices = json.at("notices")};
    const auto path = readBlock(source);
    PATHSCOPE_TRY(path);
    if (const auto cost = optional("cost")) {
        std::vector<Point> cells(path->size() / sizeof(Point));
        path->copy(bufferOf(cells.data()).data(), cells.size() * sizeof(Point));
        if (cells.empty()
            || !std::ranges::all_of(cells, [&](Point point) { return map.contains(point); }))
            return fail(Text::tr("a saved path leaves its map"));
        outcome.route = {std::move(cells), *cost};
    }
    return outcome;
}

Result<PendingRun> readRun(const Json& json, Project& project, const ByteSource& source)
{
    const Result<Problem> problem =
        json.at("hasOwnProblem") ? readProblem(source) : project.problem;
    PATHSCOPE_TRY(problem);
    const auto outcome = readOutcome(json, problem->map, source);
    PATHSCOPE_TRY(outcome);
    const auto run = std::make_shared<Run>(
        *problem, RunInfo{json.at("origin"), json.at("name"), json.at("algorithm"),
                          json.at("pluginHash"), json.at("costScale")});
    for (const Json& text : json.at("texts"))
        run->addText(text);
    run->addOutput(json.at("output").get<std::string>());
    SavedRun& saved = project.runs.emplace_back(SavedRun{run});
    for (const Json& bookmark : json.at("bookmarks"))
        saved.bookmarks.push_back({bookmark.at("iteration"), bookmark.at("name")});
    return PendingRun{run, *outcome, json.at("events")};
}

Result<> readEvents(const PendingRun& pending, const ByteSource& source, const Task& task)
{
    std::vector<Event> batch;
    EventLog& log = pending.run->log();
    while (log.size() < pending.eventCount) {
        batch.resize(std::min<Position>(1 << 15, pending.eventCount - log.size()));
        PATHSCOPE_TRY(task.advance(double(log.size()), double(pending.eventCount)));
        PATHSCOPE_TRY(source(bufferOf(batch.data(), batch.size())));
        PATHSCOPE_TRY(log.append(batch));
    }
    return {};
}

Result<Opened> readContents(const std::shared_ptr<ContainerReader>& reader, const std::string& name)
{
    const ByteSource source = [reader](std::span<char> buffer) { return reader->read(buffer); };
    auto problem = readProblem(source);
    PATHSCOPE_TRY(problem);
    Opened opened{{std::move(*problem)}};
    const auto manifest = readBlock(source);
    PATHSCOPE_TRY(manifest);
    std::vector<PendingRun> runs;
    const auto listed = readJson(*manifest, [&](const Json& json) -> Result<> {
        if (json.at("runs").size() > mostRunsInProject)
            return fail(Text::tr("a project holds at most {0} runs", mostRunsInProject));
        for (const Json& run : json.at("runs"))
            PATHSCOPE_TRY(readRun(run, opened, source).map([&](const PendingRun& pending) {
                runs.push_back(pending);
            }));
        return {};
    });
    PATHSCOPE_TRY(listed);

    opened.loadEvents = [runs, source, name](const Task& task) {
        Result<> result;
        for (PendingRun pending : runs) {
            result = result ? inFile(name, readEvents(pending, source, task)) : result;
            if (!result) {
                pending.outcome.route.reset();
                pending.outcome.end(Status::Stopped, result.error().message());
            }
            pending.run->finish(pending.outcome);
        }
        return result;
    };
    return opened;
}

Result<> writeContents(const Project& project, const ByteSink& sink, const Task& task)
{
    std::vector<std::shared_ptr<const Outcome>> outcomes;
    Json runs = Json::array();
    for (const SavedRun& saved : project.runs) {
        // The outcome is taken first: once it is final, so is the number of events.
        const Outcome& outcome = *outcomes.emplace_back(saved.run->outcome());
        runs.push_back(describeRun(saved, outcome, saved.run->log().size(),
                                   saved.run->problem() != project.problem));
    }
    PATHSCOPE_TRY(writeProblem(project.problem, sink));
    PATHSCOPE_TRY(writeBlock(sink, writeJson({{"runs", runs}})));
    for (std::size_t index = 0; index < runs.size(); ++index) {
        if (runs[index]["hasOwnProblem"])
            PATHSCOPE_TRY(writeProblem(project.runs[index].run->problem(), sink));
        const std::optional<Route>& route = outcomes[index]->route;
        PATHSCOPE_TRY(
            writeBlock(sink, route ? bytesOf(route->cells.data(), route->cells.size()) : ""));
    }
    for (std::size_t index = 0; index < runs.size(); ++index) {
        for (Position done = 0, count = runs[index]["events"]; done < count;) {
            const auto events = project.runs[index].run->log().slice(done, count);
            PATHSCOPE_TRY(task.advance(double(done), double(count)));
            PATHSCOPE_TRY(sink(bytesOf(events.data(), events.size())));
            done += events.size();
        }
    }
    return {};
}

} // namespace

Result<Opened> openProject(std::unique_ptr<QIODevice> device, const std::string& name)
{
    return inFile(name, ContainerReader::open(std::move(device)).and_then([&](const auto& reader) {
        return readContents(reader, name);
    }));
}

Result<> writeProject(const Project& project, const ByteSink& sink, const Task& task)
{
    if (project.runs.size() > mostRunsInProject)
        return fail(Text::tr("a project holds at most {0} runs", mostRunsInProject));
    return writeContainer(
        sink, [&](const ByteSink& contents) { return writeContents(project, contents, task); });
}

} // namespace pathscope
