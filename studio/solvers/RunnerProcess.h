#pragma once

#include "base/ByteStream.h"
#include "grid/ChangingGrid.h"
#include "protocol/Protocol.h"
#include "solvers/Algorithm.h"
#include "solvers/RunnerReplies.h"
#include "solvers/Watchdog.h"
#include "trace/Recorder.h"

namespace pathscope {

/// One runner process, with one plugin and one map. Calls block; after a halt, it is finished.
class RunnerProcess
{
public:
    template <typename T = void>
    using Answer = tl::expected<T, Halt>;

    RunnerProcess(const Limits& limits, Task task);

    /// Adds all that is sent from now on to `job`, which must outlive this. See writeJob().
    void transcribeTo(std::string* job) { m_job = job; }

    /// Starts the runner, and returns the plugin's description as JSON.
    Answer<std::string> start(const PluginImage& image);
    /// These record events and output into `run`, if there is one, and leave it unfinished. Texts
    /// are sent once, so only the first run that a runner records has them all. Later ones have
    /// blanks in place of the nodes of preparing.
    /// A map that will change comes with all the features that it will have.
    Answer<> prepare(const Problem& problem, std::span<const double> values, Run* run = nullptr,
                     std::optional<std::uint32_t> changingFeatures = {});
    /// A plugin that takes updates gets them with the next search. Any other prepares again, and
    /// this returns the seconds that it took.
    Answer<double> change(std::span<const CellUpdate> updates, Run* run);
    Outcome search(Point start, std::optional<Point> goal, Run* run);
    /// For the agents of the problem that it was prepared for.
    Outcome searchAgents(Run* run);

    bool takesUpdates() const { return m_prepared.takesUpdates != 0; }
    bool hasHalted() const { return m_hasHalted; }

    /// What the plugin has printed since this was last called.
    std::string takeOutput() { return std::exchange(m_printed, {}); }

    /// The files that a script has been loaded from, so far.
    const std::vector<SourceFile>& sources() const { return m_replies.sources; }
    /// What the plugin gave as the cause of a halt, if it did.
    const std::string& failure() const { return m_replies.failure; }

    static std::string runnerPath();
    /// What prepare() and search() would send, for a runner under a debugger to read.
    static Result<> writeJob(const Problem& problem, std::span<const double> values,
                             const ByteSink& sink);

private:
    Answer<> send(std::string_view bytes, Watchdog& watchdog);
    Answer<std::string> await(protocol::Reply wanted, Watchdog& watchdog);
    /// `ask` sends whatever makes it prepare.
    Answer<> awaitPreparation(Run* run, const std::function<Answer<>(Watchdog&)>& ask);
    Answer<> send(protocol::Request request, Watchdog& watchdog);
    /// `conclude` ends the outcome, if an answer comes.
    Outcome ask(protocol::Request request, Run* run,
                const std::function<void(Outcome&, RunnerAnswer&)>& conclude);
    void beginPhase(Run* run);
    Answer<> takeEvents();
    std::optional<double> bytesAboveStart(std::uint64_t resident) const;
    void takeImprovements();
    void askScriptWhereItIs();
    void passOnSources(Run& run);
    tl::unexpected<Halt> halt(Halt why);
    protocol::SharedTrace& shared() const
    {
        return *static_cast<protocol::SharedTrace*>(m_memory.data());
    }

    Limits m_limits;
    Task m_task;
    Mapping m_memory;
    Process m_process;
    RunnerReplies m_replies;
    std::string m_printed;
    std::string* m_job = nullptr;
    std::optional<CostModel> m_model;
    protocol::Preparation m_prepared{};
    std::vector<Measurement> m_preparingMeasures;
    std::size_t m_preparedNodeCount = 0;
    Point m_start;
    std::optional<Point> m_goal;
    std::vector<Agent> m_agents;
    Improvements m_improvements;
    std::optional<Recorder> m_recorder;
    std::size_t m_sourcesPassedOn = 0;
    std::uint64_t m_consumed = 0;
    bool m_isChanging = false;
    std::vector<CellUpdate> m_unsent;
    bool m_hasHalted = false;
};

} // namespace pathscope
