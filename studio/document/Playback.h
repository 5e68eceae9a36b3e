#pragma once

#include "analysis/Breakpoints.h"
#include "analysis/WalkClock.h"
#include "document/PlanClock.h"

namespace pathscope {

/// The clock that every view of a search follows. It counts iterations of the longest run on show,
/// and may stand between two events of the active one. Robots side by side wait for each other's
/// moves. Plans for many agents have a clock of their own.
class Playback : public Clock
{
    Q_OBJECT

public:
    explicit Playback(Document& document);

    PlanClock& plans() { return m_plans; }
    const PlanClock& plans() const { return m_plans; }
    /// This one, or that of the plans.
    Clock& onShow() { return m_plans.isOnShow() ? static_cast<Clock&>(m_plans) : *this; }
    /// Calls `follow` whenever that one has changed, or has made way for the other.
    void whenShownClockChanges(const QObject* context, const std::function<void()>& follow) const;

    std::uint64_t lastTick() const override { return lastIteration(); }
    std::uint64_t tick() const override { return iteration(); }
    std::uint64_t lastIteration() const;
    std::uint64_t iteration() const;
    Position positionIn(const Track& track) const;
    /// Whether the active run stands short of the end of its iteration, where the others are.
    bool isWithinIteration() const;
    /// Between a track's own iterations and the clock's, which differ when aligned by progress
    /// or in step.
    std::uint64_t toClock(const Track& track, std::uint64_t iteration) const;
    std::uint64_t fromClock(const Track& track, std::uint64_t iteration) const;

    /// Seeking to the end makes the clock follow a growing run. Any other seek brings the search on
    /// show, in place of a plan.
    void seekTo(std::uint64_t iteration) override;
    void seekToEnd() override;
    /// Just after an event of the active run.
    void seekToEvent(Position event) { seekToPosition(event + 1); }
    void seekToFault(const Fault& fault);
    /// Once the active run has been checked, if it has a fault.
    void seekToFirstFault();
    void step(Direction direction) override;
    void stepEvent(Direction direction);

    /// Whether a robot walks in any run on show.
    bool showsWalk() const;
    bool keepsWalksInStep() const { return m_walkClock.has_value() && !m_alignsByProgress; }
    int timeStep() const;
    int lastTimeStep() const;
    /// To its end, where the clock stays while the walk is made again.
    void seekToTimeStep(int time);
    void stepMove(Direction direction);
    /// To where a search of the active run begins.
    void stepReplan(Direction direction);
    /// The time step at which a drawn wall appears. At either end of a walk, and in any other run,
    /// there is none, and edits change the initial map.
    std::optional<int> editTime() const;

    /// Those of the active run, when playing forward.
    void setPausesAtBookmarks(bool pauses) { m_pausesAtBookmarks = pauses; }

    /// Whether each time step of a walk takes as long, however much is searched in it.
    bool playsByMoves() const { return m_playsByMoves && showsWalk(); }
    void setPlaysByMoves(bool byMoves);

    bool alignsByProgress() const { return m_alignsByProgress; }
    void setAlignsByProgress(bool aligns);

    const std::vector<Breakpoint>& breakpoints() const { return m_breakpoints; }
    /// One undo step.
    void setBreakpoints(std::vector<Breakpoint> breakpoints);
    /// Adds one at a cell, a node or a line, or removes those that are there.
    void toggleBreakpoint(const Breakpoint& wanted);

signals:
    void breakpointsChanged();
    /// seekToFirstFault() has come to one in a plan, which would be hard to find among the agents.
    void planFaultReached(const pathscope::Fault& fault);

private:
    void describe(QJsonObject* view) const;
    void restore(const QJsonObject& view);
    void moveTo(std::uint64_t iteration);
    void seekToPosition(Position position);
    std::optional<std::uint64_t> nextPause() const;
    std::uint64_t iterationAfter(Direction direction, std::uint64_t steps) const;
    void aboutToPlay(Direction direction) override;
    void advance(double ticks) override;
    double suitableSpeed() const override;
    void update();
    void dropStaleEvent();
    bool isAnyRunning() const;

    /// Those in PlaybackOfWalks.cpp.
    void followWalks(Document& document);
    void setWalkClock();
    void holdTimeStep();
    std::optional<std::size_t> placeInStep(const Track& track) const;
    /// Whether the clock's time step is this run's too.
    bool sharesTime(const Track& track) const;
    std::optional<int> pausedTimeStep() const;
    std::uint64_t endOfStep(int time) const;
    std::uint64_t iterationAfterMoves(Direction direction, std::uint64_t moves) const;

    const Problem& m_problem;
    History& m_history;
    const RunList& m_runs;
    PlanClock m_plans;
    std::uint64_t m_iteration = 0;
    bool m_followsEnd = true;
    std::optional<Position> m_exact;
    RunId m_exactRun{};
    std::weak_ptr<const Run> m_exactRecording;
    bool m_awaitsFault = false;
    bool m_alignsByProgress = false;

    std::optional<int> m_heldTime; ///< overrides m_iteration
    std::optional<int> m_timeBeforeEdit;
    std::vector<RunId> m_shownIds;
    std::optional<WalkClock> m_walkClock; ///< of those, if they are several and any is a walk
    bool m_playsByMoves = true;

    bool m_pausesAtBookmarks = false;
    double m_owed = 0;
    std::vector<Breakpoint> m_breakpoints;
    Job m_breakJob;
};

} // namespace pathscope
