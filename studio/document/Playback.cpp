#include "document/Playback.h"

#include "analysis/WalkQueries.h"

#include <QJsonArray>

namespace pathscope {

Playback::Playback(Document& document)
    : m_problem(document.problem())
    , m_history(document.history())
    , m_runs(document.runs())
    , m_plans(document)
{
    followWalks(document);
    connect(&m_plans, &PlanClock::showChanged, this, [this] {
        if (m_plans.isOnShow())
            pause();
    });
    connect(&m_runs, &RunList::runChanged, this, &Playback::update);
    connect(&m_runs, &RunList::changed, this, &Playback::update);
    connect(&m_runs, &RunList::analysisChanged, this, [this] {
        if (m_awaitsFault)
            seekToFirstFault();
    });
    connect(&document, &Document::describeView, this, &Playback::describe);
    connect(&document, &Document::wasReset, this, &Playback::restore);
}

void Playback::whenShownClockChanges(const QObject* context,
                                     const std::function<void()>& follow) const
{
    connect(this, &Clock::changed, context, follow);
    connect(&m_plans, &Clock::changed, context, follow);
}

void Playback::describe(QJsonObject* view) const
{
    if (!m_followsEnd)
        view->insert("iteration", qint64(m_heldTime ? iteration() : m_iteration));
    if (m_heldTime)
        view->insert("timeStep", *m_heldTime);
    if (!m_playsByMoves)
        view->insert("playsByMoves", false);
    if (m_exact && m_exactRun == m_runs.active().id())
        view->insert("event", qint64(*m_exact));
    if (const auto speed = chosenSpeed())
        view->insert("speed", *speed);
    view->insert("alignsByProgress", m_alignsByProgress);
    QJsonArray breakpoints;
    for (const Breakpoint& breakpoint : m_breakpoints)
        breakpoints << QJsonObject{{"type", int(breakpoint.type)},
                                   {"x", breakpoint.cell.x},
                                   {"y", breakpoint.cell.y},
                                   {"kind", int(breakpoint.kind)},
                                   {"threshold", breakpoint.threshold},
                                   {"isEnabled", breakpoint.isEnabled},
                                   {"name", QString::fromStdString(breakpoint.name)},
                                   {"value", QString::fromStdString(breakpoint.value)}};
    view->insert("breakpoints", breakpoints);
}

/// The events may not have arrived yet, so nothing here is held to the length of a run.
void Playback::restore(const QJsonObject& view)
{
    pause();
    const auto count = [&](const char* key) {
        const qint64 value = view[key].toInteger(-1);
        return value >= 0 ? std::optional<std::uint64_t>(value) : std::nullopt;
    };
    m_heldTime.reset();
    if (const auto time = count("timeStep"))
        m_heldTime = int(std::min<std::uint64_t>(*time, Timetable::mostSteps));
    m_timeBeforeEdit = m_heldTime;
    m_playsByMoves = view["playsByMoves"].toBool(true);
    m_shownIds.clear();
    m_followsEnd = !count("iteration") && !m_heldTime;
    m_iteration = count("iteration").value_or(0);
    m_exact = count("event");
    m_exactRun = m_runs.active().id();
    m_awaitsFault = false;
    m_alignsByProgress = view["alignsByProgress"].toBool(m_alignsByProgress);
    restoreSpeed(view["speed"].toDouble());
    if (!view.contains("breakpoints"))
        return;
    m_breakpoints.clear();
    for (const QJsonValue entry : view["breakpoints"].toArray())
        m_breakpoints.push_back(
            {Breakpoint::Type(std::clamp(entry["type"].toInt(), 0, int(Breakpoint::Type::AtLine))),
             {entry["x"].toInt(), entry["y"].toInt()},
             EventKind(std::clamp(entry["kind"].toInt(), 0, int(EventKind::Unknown))),
             entry["threshold"].toDouble(),
             entry["isEnabled"].toBool(),
             entry["name"].toString().toStdString(),
             entry["value"].toString().toStdString()});
    emit breakpointsChanged();
}

std::uint64_t Playback::lastIteration() const
{
    if (m_walkClock && keepsWalksInStep())
        return m_walkClock->lastTick();
    std::uint64_t last = 0;
    for (const Track* track : m_runs.shown())
        last = std::max(last, track->lastIteration());
    return last;
}

std::uint64_t Playback::iteration() const
{
    if (m_heldTime)
        return endOfStep(*m_heldTime);
    return m_followsEnd ? lastIteration() : std::min(m_iteration, lastIteration());
}

bool Playback::isAnyRunning() const
{
    return std::ranges::any_of(m_runs.shown(), &Track::isRunning);
}

std::uint64_t Playback::toClock(const Track& track, std::uint64_t iteration) const
{
    if (const auto place = placeInStep(track))
        return m_walkClock.value().tickOf(*place, iteration);
    const std::uint64_t own = track.lastIteration();
    return m_alignsByProgress && own > 0 ? (iteration * lastIteration() + own - 1) / own
                                         : iteration;
}

std::uint64_t Playback::fromClock(const Track& track, std::uint64_t iteration) const
{
    if (const auto place = placeInStep(track))
        return std::min(m_walkClock.value().iterationAt(*place, iteration), track.lastIteration());
    const std::uint64_t last = lastIteration();
    return m_alignsByProgress && last > 0 ? iteration * track.lastIteration() / last
                                          : std::min(iteration, track.lastIteration());
}

Position Playback::positionIn(const Track& track) const
{
    if (!track.run())
        return 0;
    const EventLog& log = track.run()->log();
    if (m_exact && track.id() == m_exactRun)
        return std::min(*m_exact, log.size());
    if (m_heldTime && sharesTime(track))
        return endOfTimeStep(log, *m_heldTime);
    return m_followsEnd ? log.size() : log.endOf(fromClock(track, iteration()));
}

bool Playback::isWithinIteration() const
{
    const Track& track = m_runs.active();
    if (!m_exact || track.id() != m_exactRun || !track.run())
        return false;
    const EventLog& log = track.run()->log();
    const Position position = positionIn(track);
    return position != log.endOf(log.iterationAt(position));
}

void Playback::moveTo(std::uint64_t iteration)
{
    m_exact.reset();
    m_heldTime.reset();
    m_awaitsFault = false;
    m_iteration = iteration;
    m_followsEnd = iteration >= lastIteration() && iteration > 0;
    update();
}

void Playback::seekTo(std::uint64_t iteration)
{
    pause();
    m_plans.setWanted(false);
    moveTo(iteration);
}

void Playback::seekToEnd()
{
    pause();
    moveTo(EventLog::mostEvents);
}

void Playback::seekToPosition(Position position)
{
    const Track& track = m_runs.active();
    if (!track.run())
        return;
    pause();
    m_plans.setWanted(false);
    m_heldTime.reset();
    m_exact = position;
    m_exactRun = track.id();
    m_exactRecording = track.run();
    m_followsEnd = m_awaitsFault = false;
    m_iteration = toClock(track, track.run()->log().iterationAt(position));
    update();
}

void Playback::seekToFault(const Fault& fault)
{
    fault.time ? m_plans.seekTo(*fault.time) : seekToEvent(fault.event);
}

void Playback::seekToFirstFault()
{
    const auto& report = m_runs.active().report();
    m_awaitsFault = !report;
    if (!report || report->faults.empty())
        return;
    const Fault fault = report->faults.front();
    seekToFault(fault);
    if (fault.time)
        emit planFaultReached(fault);
}

void Playback::step(Direction direction)
{
    const Track& track = m_runs.active();
    const bool isWithin =
        track.run() && positionIn(track) < track.run()->log().endOf(fromClock(track, iteration()));
    if (direction == Direction::Forward)
        seekTo(iteration() + (isWithin ? 0 : 1));
    else
        seekTo(std::max<std::uint64_t>(iteration(), 1) - 1);
}

void Playback::stepEvent(Direction direction)
{
    const Position position = positionIn(m_runs.active());
    seekToPosition(direction == Direction::Forward ? position + 1
                                                   : std::max<Position>(position, 1) - 1);
}

void Playback::aboutToPlay(Direction direction)
{
    m_breakJob.abandon();
    m_owed = 0;
    if (direction == Direction::Forward && iteration() == lastIteration() && !m_exact)
        moveTo(0);
}

double Playback::suitableSpeed() const
{
    constexpr double pleasantSeconds = 15;
    const double length = playsByMoves() ? lastTimeStep() : double(lastIteration());
    return std::max(length / pleasantSeconds, 5.0);
}

void Playback::setAlignsByProgress(bool aligns)
{
    m_alignsByProgress = aligns;
    update();
}

void Playback::setBreakpoints(std::vector<Breakpoint> breakpoints)
{
    auto swap = [this, other = std::move(breakpoints)]() mutable {
        std::swap(m_breakpoints, other);
        emit breakpointsChanged();
    };
    m_history.beginStep();
    swap();
    m_history.record(tr("Change Breakpoints"), swap);
}

void Playback::toggleBreakpoint(const Breakpoint& wanted)
{
    std::vector<Breakpoint> all = m_breakpoints;
    const auto isThere = [&](const Breakpoint& other) {
        return other.type == wanted.type
               && (wanted.name.empty() ? other.cell == wanted.cell : other.name == wanted.name);
    };
    if (std::erase_if(all, isThere) == 0)
        all.push_back(wanted);
    setBreakpoints(all);
}

std::optional<std::uint64_t> Playback::nextPause() const
{
    const Track& track = m_runs.active();
    for (const Bookmark& bookmark : track.bookmarks()) {
        if (const std::uint64_t at = toClock(track, bookmark.iteration);
            m_pausesAtBookmarks && at > iteration())
            return at;
    }
    return std::nullopt;
}

std::uint64_t Playback::iterationAfter(Direction direction, std::uint64_t steps) const
{
    if (playsByMoves())
        return iterationAfterMoves(direction, steps);
    return direction == Direction::Forward ? std::min(iteration() + steps, lastIteration())
                                           : iteration() - std::min(steps, iteration());
}

void Playback::advance(double ticks)
{
    // A long look for breakpoints must not end in a long jump.
    m_owed = std::min(m_owed + ticks, 1 + 0.25 * speeds[speedIndex()]);
    if (m_breakJob.isBusy())
        return;
    const auto steps = std::uint64_t(m_owed);
    m_owed -= double(steps);
    if (steps == 0)
        return;
    const bool isForward = direction() == Direction::Forward;
    const std::uint64_t stop = nextPause().value_or(UINT64_MAX);
    const std::uint64_t target = std::min(iterationAfter(direction(), steps), stop);
    const auto arrive = [this, isForward, target, stop](std::optional<Position> hit) {
        if (hit)
            seekToPosition(*hit);
        else if (isForward ? target == stop || (target == lastIteration() && !isAnyRunning())
                           : target == 0)
            seekTo(target);
        else
            moveTo(target);
    };

    const Track& track = m_runs.active();
    if (!track.run() || std::ranges::none_of(m_breakpoints, &Breakpoint::isEnabled)) {
        arrive(std::nullopt);
        return;
    }
    const auto look = [run = track.run(), report = track.report(), breakpoints = m_breakpoints,
                       from = positionIn(track),
                       to = track.run()->log().endOf(fromClock(track, target))](const Task& task) {
        return findBreak(*run, breakpoints,
                         report ? std::span(report->faults) : std::span<const Fault>(), from, to,
                         task);
    };
    m_breakJob.enqueue(look, arrive);
}

/// In another search, the event with that number may belong to quite another iteration.
void Playback::dropStaleEvent()
{
    const Track* const track = m_exact ? m_runs.find(m_exactRun) : nullptr;
    if (!track || !track->run() || !track->run()->isFinished()
        || std::exchange(m_exactRecording, track->run()).lock() == track->run())
        return;
    if (toClock(*track, track->run()->log().iterationAt(*m_exact)) != m_iteration)
        m_exact.reset();
}

void Playback::update()
{
    dropStaleEvent();
    for (Track* track : m_runs.shown())
        track->seekTo(positionIn(*track));
    emit changed();
}

} // namespace pathscope
