#include "solvers/Replanner.h"

#include "solvers/ProgramRun.h"
#include "solvers/RunnerProcess.h"

namespace pathscope {

namespace {

/// What both kinds know.
struct Engagement
{
    const Algorithm& algorithm;
    Problem problem;
    std::uint32_t features;
    Limits limits;
    Task task;
    std::string printed;

    void apply(std::span<const CellUpdate> updates)
    {
        for (const CellUpdate& update : updates)
            update.applyTo(problem.map);
    }
};

class PluginReplanner : public Replanner
{
public:
    explicit PluginReplanner(Engagement engagement)
        : m_engagement(std::move(engagement))
    {}

    bool keepsState() const override { return m_runner && m_runner->takesUpdates(); }

    Outcome search(std::span<const CellUpdate> updates, Point start, Point goal, Run* run) override
    {
        m_engagement.apply(updates);
        const bool isNew = !m_runner;
        const auto ready = isNew ? begin(run) : m_runner->change(updates, run);
        Outcome outcome = ready ? m_runner->search(start, goal, run) : ready.error().outcome();
        if (!isNew && outcome.searchSeconds)
            *outcome.searchSeconds += *ready;
        if (run)
            run->addOutput(m_runner->takeOutput());
        m_engagement.printed += m_runner->takeOutput();
        if (m_runner->hasHalted())
            m_runner.reset();
        return outcome;
    }

    void transcribeTo(std::string& job) override { m_job = &job; }
    std::string takeOutput() override { return std::exchange(m_engagement.printed, {}); }

private:
    RunnerProcess::Answer<double> begin(Run* run)
    {
        const auto& [algorithm, problem, features, limits, task, printed] = m_engagement;
        PATHSCOPE_TRY(m_runner.emplace(limits, task).start(*algorithm.image));
        m_runner->transcribeTo(m_job);
        PATHSCOPE_TRY(m_runner->prepare(problem, algorithm.values, run, features));
        return 0;
    }

    Engagement m_engagement;
    std::optional<RunnerProcess> m_runner;
    std::string* m_job = nullptr;
};

class ProgramReplanner : public Replanner
{
public:
    explicit ProgramReplanner(Engagement engagement)
        : m_engagement(std::move(engagement))
    {}

    bool keepsState() const override { return false; }

    Outcome search(std::span<const CellUpdate> updates, Point start, Point goal, Run* run) override
    {
        m_engagement.apply(updates);
        auto& [algorithm, problem, features, limits, task, printed] = m_engagement;
        Run own({problem.map, problem.rules, start, goal}, {RunInfo::Origin::Program});
        own.finish(runProgram(algorithm.command, own, limits, task));
        Outcome outcome = *own.outcome();
        if (outcome.searchSeconds)
            *outcome.searchSeconds += std::exchange(outcome.prepareSeconds, {}).value_or(0);
        if (!run) {
            printed += own.printout().text();
            return outcome;
        }
        run->addOutput(own.printout().text());
        if (const auto copied = copyMoves(own, run->log()); !copied)
            outcome.end(Status::Stopped, copied.error().cause);
        return outcome;
    }

    std::string takeOutput() override { return std::exchange(m_engagement.printed, {}); }

private:
    /// Its nodes, shapes and texts are numbered anew for each start, so only cells carry over.
    static Result<> copyMoves(const Run& from, EventLog& to)
    {
        const Nodes& nodes = from.nodes();
        std::vector<Event> events;
        from.log().forEach(0, from.log().size(), [&](const Event& event, Position) {
            const EventKind kind = event.kind();
            const bool hasOwnParent =
                kinds::withParent.contains(kind) && nodes.isOwn(event.parent());
            if (kind == EventKind::Visit)
                events.emplace_back(EventKind::Expand, event.node(), noNode, graph::unstated);
            else if (kinds::movingANode.contains(kind) && nodes.cellOf(event.node()) != noCell)
                events.push_back(hasOwnParent
                                     ? Event(kind, nodes.cellOf(event.node()),
                                             nodes.cellOf(event.parent()), event.g(), event.h())
                                     : event.about(nodes.cellOf(event.node())));
        });
        return to.append(events);
    }

    Engagement m_engagement;
};

} // namespace

std::unique_ptr<Replanner> makeReplanner(const Algorithm& algorithm, const Map& map, Rules rules,
                                         std::uint32_t features, const Limits& limits,
                                         const Task& task)
{
    const Engagement engagement{algorithm, {map, rules}, features, limits, task};
    if (algorithm.isProgram())
        return std::make_unique<ProgramReplanner>(engagement);
    return std::make_unique<PluginReplanner>(engagement);
}

} // namespace pathscope
