#include "solvers/RunnerProcess.h"

#include "grid/ProblemCodec.h"
#include "grid/Viewshed.h"
#include "platform/Installation.h"
#include "solvers/Scripts.h"

namespace pathscope {

using protocol::Reply;
using protocol::SharedTrace;

namespace {

constexpr int pollMilliseconds = 10;

Result<> writePreparation(Problem problem, std::span<const double> values,
                          protocol::PrepareRequest request, const ByteSink& sink)
{
    // The studio already knows what the observers see.
    if (auto& terrain = problem.map.terrain) {
        terrain->sight = sightOf(*terrain);
        terrain->observers.clear();
    }
    PATHSCOPE_TRY(writeProblem(problem, sink));
    PATHSCOPE_TRY(writeBlock(sink, bytesOf(values.data(), values.size())));
    return sink(bytesOf(&request));
}

protocol::Request requestFor(const Geometry& geometry, Point start, std::optional<Point> goal,
                             bool records)
{
    return {protocol::Request::Kind::Search, 0, geometry.cellAt(start),
            goal ? geometry.cellAt(*goal) : noCell, records ? 1U : 0U};
}

/// Huge pages make a plugin's large tables quicker to fill and to search. The variable is a list,
/// so the user's own settings stay, after ours.
std::string allocatorSettings()
{
    const char* const inherited = std::getenv("GLIBC_TUNABLES");
    return fmt::format("GLIBC_TUNABLES=glibc.malloc.hugetlb=1{}{}", inherited ? ":" : "",
                       inherited ? inherited : "");
}

} // namespace

RunnerProcess::RunnerProcess(const Limits& limits, Task task)
    : m_limits(limits)
    , m_task(std::move(task))
{}

std::string RunnerProcess::runnerPath()
{
    return installedPath("lib/pathscope/pathscope-runner");
}

Result<> RunnerProcess::writeJob(const Problem& problem, std::span<const double> values,
                                 const ByteSink& sink)
{
    PATHSCOPE_TRY(writePreparation(problem, values, {}, sink));
    const auto request =
        problem.hasAgents()
            ? protocol::Request{protocol::Request::Kind::SearchAgents}
            : requestFor(problem.map.geometry(), problem.start.value(), problem.goal, false);
    return sink(bytesOf(&request));
}

RunnerProcess::Answer<std::string> RunnerProcess::start(const PluginImage& image)
{
    const auto launch = [&]() -> Result<> {
        const auto copy = Descriptor::inMemory();
        const auto trace = Descriptor::inMemory(sizeof(SharedTrace));
        PATHSCOPE_TRY(copy);
        PATHSCOPE_TRY(trace);
        PATHSCOPE_TRY(copy->write(image.bytes));
        auto memory = Mapping::of(*trace, 0, sizeof(SharedTrace), Mapping::Access::ReadWrite);
        PATHSCOPE_TRY(memory);
        m_memory = std::move(*memory);
        Process::Options options{{runnerPath()}, {&*copy, &*trace}, {allocatorSettings()}};
        if (!image.interpreter.empty()) {
            options.command.insert(options.command.end(), {std::string(protocol::pythonOption),
                                                           image.interpreter, scriptHostPath()});
            // So that the timed search goes through its sets in the order of the recorded one.
            options.environment.emplace_back("PYTHONHASHSEED=0");
        }
        return inFile(runnerPath(), m_process.start(options));
    };
    if (const auto launched = launch(); !launched)
        return halt({Status::Crashed, launched.error().message()});
    // A script may import much.
    Watchdog watchdog(
        {.seconds = image.interpreter.empty() ? 10.0 : 60.0, .memoryBytes = m_limits.memoryBytes},
        m_task);
    return await(Reply::Description, watchdog);
}

void RunnerProcess::beginPhase(Run* run)
{
    shared().trace = {};
    shared().consumed = m_consumed = 0;
    m_recorder.reset();
    if (run)
        m_recorder.emplace(*run);
}

RunnerProcess::Answer<> RunnerProcess::prepare(const Problem& problem,
                                               std::span<const double> values, Run* run,
                                               std::optional<std::uint32_t> changingFeatures)
{
    m_model.emplace(problem.map, problem.rules);
    m_agents = problem.agents;
    m_isChanging = changingFeatures.has_value();
    const protocol::PrepareRequest request{run ? 1U : 0U, m_isChanging ? 1U : 0U,
                                           changingFeatures.value_or(0)};
    return awaitPreparation(run, [&](Watchdog& watchdog) {
        Answer<> sent;
        std::ignore = writePreparation(problem, values, request, [&](std::string_view bytes) {
            sent = send(bytes, watchdog);
            return sent ? Result<>() : fail({});
        });
        return sent;
    });
}

RunnerProcess::Answer<double> RunnerProcess::change(std::span<const CellUpdate> updates, Run* run)
{
    for (const CellUpdate& update : updates)
        m_unsent.emplace_back(update).applyTo(m_model.value().cells());
    if (takesUpdates() || updates.empty())
        return 0;
    const protocol::Request request{.kind = protocol::Request::Kind::PrepareAgain,
                                    .records = run ? 1U : 0U};
    return awaitPreparation(run, [&](Watchdog& watchdog) { return send(request, watchdog); })
        .map([this] { return m_prepared.seconds; });
}

RunnerProcess::Answer<> RunnerProcess::send(protocol::Request request, Watchdog& watchdog)
{
    request.updateCount = std::uint32_t(m_unsent.size());
    const std::string bytes =
        std::string(bytesOf(&request)).append(bytesOf(m_unsent.data(), m_unsent.size()));
    m_unsent.clear();
    return send(bytes, watchdog);
}

RunnerProcess::Answer<>
RunnerProcess::awaitPreparation(Run* run, const std::function<Answer<>(Watchdog&)>& ask)
{
    beginPhase(run);
    if (m_recorder)
        m_recorder->beginPreparing();
    Watchdog watchdog(m_limits, m_task);
    const auto reply = ask(watchdog).and_then([&] { return await(Reply::Prepared, watchdog); });
    // What it drew before it failed may tell why.
    if (m_recorder)
        std::ignore = m_recorder->endPreparing();
    m_recorder.reset();
    if (!reply && reply.error().status == Status::Stopped)
        return tl::unexpected(
            Halt{Status::Stopped, Text::tr("{0} while preparing", reply.error().message)});
    PATHSCOPE_TRY(reply);
    reply->copy(bufferOf(&m_prepared).data(), sizeof m_prepared);
    m_preparingMeasures = preparingMeasuresIn(shared());
    m_preparedNodeCount = run ? run->nodes().ownCount() : 0;
    return {};
}

Outcome RunnerProcess::search(Point start, std::optional<Point> goal, Run* run)
{
    const CostModel& model = m_model.value();
    m_start = start;
    m_goal = goal;
    return ask(requestFor(model.map().geometry(), start, goal, run != nullptr), run,
               [&](Outcome& outcome, const RunnerAnswer& answer) {
                   const std::vector<Point>& cells = answer.path.cells;
                   const bool mayEndShort =
                       m_isChanging && outcome.has(PATHSCOPE_REAL_TIME) && !cells.empty();
                   outcome.endWithPath(answer.path, model, start,
                                       mayEndShort ? cells.back() : goal);
                   if (m_isChanging && outcome.status == Status::InvalidPath)
                       outcome.attempt = cells;
               });
}

Outcome RunnerProcess::searchAgents(Run* run)
{
    return ask({.kind = protocol::Request::Kind::SearchAgents, .records = run ? 1U : 0U}, run,
               [this](Outcome& outcome, RunnerAnswer& answer) {
                   outcome.endWithPlan(std::move(answer.plan), m_model.value().map(), m_agents);
               });
}

Outcome RunnerProcess::ask(protocol::Request request, Run* run,
                           const std::function<void(Outcome&, RunnerAnswer&)>& conclude)
{
    while (run && run->nodes().ownCount() < m_preparedNodeCount && run->nodes().add(noCell)) {
    }
    beginPhase(run);
    Watchdog watchdog(m_limits, m_task);
    const auto reply =
        send(request, watchdog).and_then([&] { return await(Reply::Searched, watchdog); });
    if (m_recorder && reply)
        std::ignore = m_recorder->endSearch();
    m_recorder.reset();

    EventCounts counts;
    std::copy_n(shared().trace.counts, PATHSCOPE_DETAIL, counts.byKind.begin());
    Outcome outcome{.traits = std::uint32_t(m_prepared.traits),
                    .expanded = counts.of(kinds::expanding),
                    .generated = counts.of(kinds::generating),
                    .prepareSeconds = m_prepared.seconds,
                    .improvements = std::exchange(m_improvements, {}),
                    .measures = allMeasuresIn(shared(), m_preparingMeasures),
                    .prepareBytes = bytesAboveStart(m_prepared.bytesAfter)};
    const auto decode = request.kind == protocol::Request::Kind::SearchAgents
                            ? &RunnerAnswer::decodePlan
                            : &RunnerAnswer::decode;
    auto answer = reply ? decode(*reply, m_model.value().map().geometry()) : std::nullopt;
    if (!answer) {
        const Halt why = reply ? halt(RunnerReplies::garbled()).value() : reply.error();
        outcome.end(why.status, why.message);
        outcome.peakBytes = bytesAboveStart(m_process.exit().value_or(Process::Exit()).peakBytes);
        outcome.settleForBest();
        if (outcome.wasStopped)
            outcome.searchSeconds = watchdog.seconds();
        return outcome;
    }
    if (!run)
        outcome.searchSeconds = answer->head.seconds;
    outcome.peakBytes = bytesAboveStart(answer->head.peakBytes);
    conclude(outcome, *answer);
    return outcome;
}

std::optional<double> RunnerProcess::bytesAboveStart(std::uint64_t resident) const
{
    if (resident == 0 || m_prepared.bytesBefore == 0)
        return std::nullopt;
    return std::max(double(resident) - double(m_prepared.bytesBefore), 0.0);
}

tl::unexpected<Halt> RunnerProcess::halt(Halt why)
{
    m_hasHalted = true;
    m_process.kill();
    // It may have reported more since we last looked.
    m_process.receive(m_replies.inbox, m_printed, 0);
    std::ignore = m_replies.take(Reply::Failed, m_recorder ? &m_recorder->run() : nullptr);
    takeImprovements();
    if (m_recorder)
        std::ignore = takeEvents();
    return tl::unexpected(std::move(why));
}

RunnerProcess::Answer<> RunnerProcess::send(std::string_view bytes, Watchdog& watchdog)
{
    if (m_job)
        m_job->append(bytes);
    for (bytes.remove_prefix(m_process.send(bytes, 0)); !bytes.empty();
         bytes.remove_prefix(m_process.send(bytes, pollMilliseconds))) {
        if (const auto why = watchdog.check(m_process))
            return halt(*why);
        // The reply that is awaited next will tell how it ended.
        if (m_process.exit())
            break;
    }
    return {};
}

RunnerProcess::Answer<std::string> RunnerProcess::await(Reply wanted, Watchdog& watchdog)
{
    for (;;) {
        // Asked first, so that all it wrote before it ended is read below.
        const auto exit = m_process.exit();
        const bool received =
            m_process.receive(m_replies.inbox, m_printed, exit ? 0 : pollMilliseconds);
        Run* const run = m_recorder ? &m_recorder->run() : nullptr;
        if (run && !m_printed.empty())
            run->addOutput(takeOutput());
        else if (m_printed.size() > 1 << 20)
            m_printed.erase(0, m_printed.size() / 2);

        auto reply = m_replies.take(wanted, run);
        takeImprovements();
        if (run)
            passOnSources(*run);
        if (const auto taken = run ? takeEvents() : Answer<>(); !taken)
            return halt(taken.error());
        if (reply)
            return *reply ? std::move(*reply) : halt(reply->error());
        if (const auto why = watchdog.check(m_process)) {
            // Not for one that an edit has merely overtaken, or that is meant to go on improving.
            if (!sources().empty() && watchdog.seconds() > 0.4 && !m_improvements.best())
                askScriptWhereItIs();
            return halt(*why);
        }
        if (exit && !received)
            return halt(Watchdog::crash(*exit));
    }
}

void RunnerProcess::askScriptWhereItIs()
{
    m_process.nudge();
    // Its traceback comes in many pieces, and then it is quiet.
    const std::size_t before = m_printed.size();
    for (const Stopwatch waited; waited.seconds() < 0.2;) {
        if (!m_process.receive(m_replies.inbox, m_printed, pollMilliseconds)
            && m_printed.size() > before)
            break;
    }
}

void RunnerProcess::passOnSources(Run& run)
{
    while (m_sourcesPassedOn < sources().size())
        run.listing().addFile(sources()[m_sourcesPassedOn++]);
}

void RunnerProcess::takeImprovements()
{
    for (const std::string& bytes : std::exchange(m_replies.improvements, {})) {
        const auto answer =
            m_model ? RunnerAnswer::decode(bytes, m_model->map().geometry()) : std::nullopt;
        if (!answer)
            continue;
        Improvement improvement = improvementOf(answer->path, *m_model, m_start, m_goal,
                                                std::uint32_t(m_prepared.traits));
        improvement.seconds = answer->head.seconds;
        improvement.expanded = answer->head.expanded;
        improvement.bound = answer->head.bound;
        // In a walk they are of many searches, and only each one's answer counts.
        if (m_recorder && !m_isChanging)
            m_recorder->run().addImprovement(improvement);
        m_improvements.add(std::move(improvement));
    }
}

RunnerProcess::Answer<> RunnerProcess::takeEvents()
{
    const std::uint64_t written =
        std::atomic_ref(shared().trace.written).load(std::memory_order_acquire);
    if (written - m_consumed > SharedTrace::ringSize)
        return tl::unexpected(RunnerReplies::garbled());
    while (m_consumed < written) {
        const std::uint64_t offset = m_consumed % SharedTrace::ringSize;
        const std::uint64_t count = std::min(
            {written - m_consumed, SharedTrace::ringSize - offset, SharedTrace::batchSize});
        const auto appended =
            m_recorder->take({reinterpret_cast<const Event*>(&shared().ring[offset]), count},
                             shared().trace.counts[PATHSCOPE_DEFINITION] > 0);
        if (!appended) {
            m_recorder.reset();
            return tl::unexpected(Halt{Status::Stopped, appended.error().cause});
        }
        shared().consumed = m_consumed += count;
    }
    return {};
}

} // namespace pathscope
