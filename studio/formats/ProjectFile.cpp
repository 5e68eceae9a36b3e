#include "formats/ProjectFile.h"

#include "formats/Container.h"
#include "formats/ProjectListing.h"
#include "formats/ProjectMigration.h"
#include "formats/ProjectOutcome.h"
#include "grid/GridJson.h"
#include "grid/ProblemCodec.h"
#include "trace/Definitions.h"

#include <QJsonDocument>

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
    DefinitionCounts definitions;
    Position siteCount;
};

/// A recording as it stood when the save began.
struct FrozenRun
{
    RunPointer run;
    Outcome outcome;
    Position eventCount;
    DefinitionCounts definitions;
    bool hasOwnProblem;
    bool isCutShort = false;
    Position siteCount = 0;
};

Json describeRecording(const FrozenRun& frozen)
{
    const RunInfo& info = frozen.run->info();
    Json json{{"origin", info.origin},
              {"name", info.name},
              {"algorithm", info.algorithm},
              {"pluginHash", info.pluginHash},
              {"costScale", info.costScale}};
    json.update(describeOutcome(frozen.outcome));
    json.update(describeListing(*frozen.run));
    json.update({{"texts", frozen.run->texts()},
                 {"lines", frozen.siteCount},
                 {"events", frozen.eventCount},
                 {"nodes", frozen.definitions.nodes},
                 {"shapes", frozen.definitions.shapes},
                 {"isCutShort", frozen.isCutShort},
                 {"hasOwnProblem", frozen.hasOwnProblem}});
    return json;
}

FrozenRun freeze(const RunPointer& run, const Problem& shared)
{
    // In this order: once the outcome is final, so are the events, and they need their definitions.
    FrozenRun frozen{run, *run->outcome(), run->log().size(), DefinitionCounts::of(*run),
                     run->problem() != shared};
    frozen.siteCount = std::min(frozen.eventCount + 1, run->listing().tiedCount());
    frozen.isCutShort = frozen.outcome.status == Status::Running;
    if (frozen.isCutShort) {
        frozen.outcome.end(Status::Stopped, Text::tr("it was saved while it ran"));
        frozen.outcome.improvements = run->improvements();
    }
    return frozen;
}

Result<PendingRun> readRecording(const Json& json, const Problem& shared, const ByteSource& source)
{
    const Result<Problem> problem = json.at("hasOwnProblem") ? readProblem(source) : shared;
    PATHSCOPE_TRY(problem);
    const auto outcome = readOutcome(json, problem->map, source);
    PATHSCOPE_TRY(outcome);
    // Only a lifelong plan can do without starts and goals.
    if (outcome->plan && (problem->hasAgents() || !outcome->plan->isLifelong())
        && outcome->plan->paths.size() != problem->agents.size())
        return fail(Text::tr("a saved plan is damaged"));
    const auto run = std::make_shared<Run>(
        *problem, RunInfo{json.at("origin"), json.at("name"), json.at("algorithm"),
                          json.at("pluginHash"), json.at("costScale")});
    for (const Json& text : json.at("texts"))
        run->addText(text);
    readListing(json, *run);
    return PendingRun{run,
                      *outcome,
                      json.at("events"),
                      {json.at("nodes"), json.at("shapes")},
                      std::min(json.at("lines").get<Position>(), EventLog::mostEvents)};
}

Result<std::vector<PendingRun>> readManifest(const Json& manifest, Project& project,
                                             const ByteSource& source)
{
    if (manifest.at("runs").size() > mostRunsInProject)
        return fail(Text::tr("a project holds at most {0} runs", mostRunsInProject));
    std::vector<PendingRun> pending;
    for (const Json& entry : manifest.at("runs")) {
        SavedRun saved{.isShown = entry.at("isShown"), .label = entry.value("label", "")};
        for (const Json& bookmark : entry.at("bookmarks"))
            saved.bookmarks.push_back({bookmark.at("iteration"), bookmark.at("name")});
        if (const Json& recipe = entry.at("recipe"); !recipe.is_null())
            saved.recipe = {recipe.at("id"), recipe.at("name"), recipe.at("path"),
                            recipe.at("command"), recipe.at("settings")};
        if (const Json& recording = entry.at("recording"); !recording.is_null()) {
            const auto read = readRecording(recording, project.problem, source);
            PATHSCOPE_TRY(read);
            saved.run = pending.emplace_back(*read).run;
            saved.isCutShort = recording.value("isCutShort", false);
        }
        project.add(saved);
    }
    project.view =
        QJsonDocument::fromJson(QByteArray::fromStdString(writeJson(manifest.at("view")))).object();
    return pending;
}

Result<> readEvents(const PendingRun& pending, const ByteSource& source, const Task& task)
{
    PATHSCOPE_TRY(readDefinitions(*pending.run, pending.definitions, source));
    PATHSCOPE_TRY(readSites(pending.run->listing(), pending.siteCount, source));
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
    const auto listed = readJson(*manifest, [&](const Json& json) {
        return readManifest(migratedManifest(json, reader->version()), opened, source);
    });
    PATHSCOPE_TRY(listed);

    opened.loadEvents = [runs = *listed, source, name](const Task& task) {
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

Json describeEntry(const SavedRun& saved)
{
    Json entry{{"bookmarks", Json::array()},
               {"isShown", saved.isShown},
               {"label", saved.label},
               {"recipe", nullptr},
               {"recording", nullptr}};
    for (const Bookmark& bookmark : saved.bookmarks)
        entry["bookmarks"].push_back({{"iteration", bookmark.iteration}, {"name", bookmark.name}});
    if (const auto& recipe = saved.recipe)
        entry["recipe"] = {{"id", recipe->id},
                           {"name", recipe->name},
                           {"path", recipe->path},
                           {"command", recipe->command},
                           {"settings", recipe->settings}};
    return entry;
}

Result<> writeContents(const Project& project, const ByteSink& sink, const Task& task)
{
    std::vector<FrozenRun> recordings;
    Json entries = Json::array();
    for (const SavedRun& saved : project.wholeList()) {
        entries.push_back(describeEntry(saved));
        if (const RunPointer& run = saved.run)
            entries.back()["recording"] =
                describeRecording(recordings.emplace_back(freeze(run, project.problem)));
    }
    const Json view = Json::parse(QJsonDocument(project.view).toJson().toStdString());
    PATHSCOPE_TRY(writeProblem(project.problem, sink));
    PATHSCOPE_TRY(writeBlock(sink, writeJson({{"runs", entries}, {"view", view}})));
    for (const FrozenRun& frozen : recordings) {
        if (frozen.hasOwnProblem)
            PATHSCOPE_TRY(writeProblem(frozen.run->problem(), sink));
        PATHSCOPE_TRY(writeRoutes(frozen.outcome, sink));
    }
    for (const FrozenRun& frozen : recordings) {
        PATHSCOPE_TRY(writeDefinitions(*frozen.run, frozen.definitions, sink));
        PATHSCOPE_TRY(writeSites(frozen.run->listing(), frozen.siteCount, sink));
        for (Position done = 0; done < frozen.eventCount;) {
            const auto events = frozen.run->log().slice(done, frozen.eventCount);
            PATHSCOPE_TRY(task.advance(double(done), double(frozen.eventCount)));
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
    if (project.runs.size() + project.unrecorded.size() > mostRunsInProject)
        return fail(Text::tr("a project holds at most {0} runs", mostRunsInProject));
    return writeContainer(
        sink, [&](const ByteSink& contents) { return writeContents(project, contents, task); });
}

} // namespace pathscope
