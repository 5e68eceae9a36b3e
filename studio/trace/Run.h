#pragma once

#include "trace/Keyframes.h"
#include "trace/Listing.h"
#include "trace/Outcome.h"
#include "trace/Printout.h"

namespace pathscope {

/// What made a run.
struct RunInfo
{
    enum class Origin { Plugin, Program, Posthoc, PosthocWithoutMap, File };

    Origin origin = Origin::Plugin;
    std::string name;      ///< for people
    std::string algorithm; ///< an id with its changed parameters, as in "astar:weight=2"
    std::string pluginHash;
    double costScale = 1; ///< what a reported g is, divided by the true cost
};

/// By what share a reported cost may be off. Traces print six digits, and a plugin's events carry a
/// float's seven.
inline double toleranceOf(const RunInfo& info)
{
    return info.origin == RunInfo::Origin::Plugin ? 5e-7 : 1e-5;
}

/// One search: its own copy of the problem, its events and its outcome. One thread records it while
/// others read it.
class Run
{
public:
    Run(Problem problem, RunInfo info)
        : m_problem(std::move(problem))
        , m_info(std::move(info))
        , m_nodes(m_problem.map.geometry())
        , m_log(&m_nodes)
    {}

    const Problem& problem() const { return m_problem; }
    const RunInfo& info() const { return m_info; }
    EventLog& log() { return m_log; }
    const EventLog& log() const { return m_log; }
    Nodes& nodes() { return m_nodes; }
    const Nodes& nodes() const { return m_nodes; }
    const Shapes& shapes() const { return m_shapes; }
    /// Returns the event that draws it, which belongs in the log next.
    Result<Event> addShape(const Shape& shape);
    Listing& listing() { return m_listing; }
    const Listing& listing() const { return m_listing; }
    Keyframes& keyframes() const { return m_keyframes; }

    /// Before any event. Only for a problem that is a walk.
    const WalkState& walkAtFirst() const;

    /// Whether its events are the changes between the lines of a Fornax solution.
    bool isFornax() const;

    /// Whether it was read from a Posthoc trace.
    bool isTrace() const { return m_info.origin == RunInfo::Origin::Posthoc || lacksMap(); }
    /// The number that users know an event by. One event of a trace brings its fields and its
    /// interval into the log with it, and those are not counted.
    Position numberOfEvent(Position index) const;

    /// Whether its map is only an empty grid that stands in for the one that was searched.
    bool lacksMap() const { return m_info.origin == RunInfo::Origin::PosthocWithoutMap; }
    /// Whether that stand-in also lacks the costs that the search paid.
    bool lacksCosts() const { return lacksMap() && (outcome()->traits & unknownCostsTrait) != 0; }

    std::shared_ptr<const Outcome> outcome() const;
    /// That of its outcome, or null.
    std::shared_ptr<const Plan> plan() const;
    bool isFinished() const { return outcome()->status != Status::Running; }
    /// Fills in the counts from the log. No event may follow.
    void finish(Outcome outcome);

    /// Shows an improvement while the search goes on. The outcome then brings them all.
    void addImprovement(Improvement improvement);
    /// By its number, from 1.
    std::optional<Improvement> improvement(std::uint32_t number) const;
    /// The route of the cheapest among the first `count`, or null.
    std::shared_ptr<const Route> bestRouteAmong(std::uint32_t count) const;
    Improvements improvements() const;

    /// Texts are numbered in the order they are added. An unknown id gives an empty one.
    std::uint32_t addText(std::string text);
    std::string text(std::uint32_t id) const;
    std::vector<std::string> texts() const;

    void addOutput(std::string_view printed, Position position = Printout::untied);
    Printout printout() const;
    /// For those who poll: it changes whenever something is printed.
    std::uint64_t printedBytes() const { return m_printedBytes; }

private:
    Problem m_problem;
    RunInfo m_info;
    Nodes m_nodes;
    Shapes m_shapes;
    Listing m_listing;
    EventLog m_log;
    mutable Keyframes m_keyframes;
    mutable std::once_flag m_walkIsMade; ///< when needed, since that looks at every cell
    mutable std::optional<WalkState> m_walkAtFirst;

    mutable std::mutex m_mutex;
    std::shared_ptr<const Outcome> m_outcome = std::make_shared<Outcome>();
    Improvements m_improvements;
    std::vector<std::string> m_texts;
    Printout m_printout;
    std::atomic<std::uint64_t> m_printedBytes = 0;
};

using RunPointer = std::shared_ptr<const Run>;

/// A finished run without events, for showing a map where a run is expected.
RunPointer bareRun(const Problem& problem);

} // namespace pathscope
