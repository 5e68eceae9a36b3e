// The part of Playback that counts in a robot's time steps.
#include "analysis/WalkQueries.h"
#include "document/Playback.h"

namespace pathscope {

namespace {

bool hasWalk(const Track* track)
{
    return track->run() && track->run()->problem().isWalk();
}

} // namespace

void Playback::followWalks(Document& document)
{
    // Once the change is announced, the run that could tell the time has been dropped.
    for (const auto signal : {&History::stepBeginning, &History::aboutToSwap})
        connect(&m_history, signal, this, [this] { m_timeBeforeEdit = pausedTimeStep(); });
    connect(&document, &Document::problemChanged, this, &Playback::holdTimeStep);
    connect(&m_runs, &RunList::changed, this, &Playback::setWalkClock);
    connect(&m_runs, &RunList::analysisChanged, this, [this] {
        const bool wasInStep = keepsWalksInStep();
        setWalkClock();
        if (wasInStep || keepsWalksInStep())
            update();
    });
}

void Playback::setWalkClock()
{
    static const Series unknown;
    const std::vector<Track*> tracks = m_runs.shown();
    std::vector<RunId> ids;
    std::vector<const Series*> series;
    for (const Track* track : tracks) {
        ids.push_back(track->id());
        series.push_back(track->series() ? track->series().get() : &unknown);
    }
    m_walkClock.reset();
    if (tracks.size() > 1 && showsWalk())
        m_walkClock.emplace(series);
    if (std::exchange(m_shownIds, ids) != ids)
        holdTimeStep();
}

/// Iterations mean something else in another walk, or beside one, but time steps do not.
void Playback::holdTimeStep()
{
    if (m_timeBeforeEdit)
        seekToTimeStep(*m_timeBeforeEdit);
    else if (m_heldTime)
        seekToEnd(); // The walk had ended before that time.
}

std::optional<std::size_t> Playback::placeInStep(const Track& track) const
{
    const auto id = std::ranges::find(m_shownIds, track.id());
    if (!keepsWalksInStep() || id == m_shownIds.end())
        return std::nullopt;
    return id - m_shownIds.begin();
}

bool Playback::showsWalk() const
{
    return std::ranges::any_of(m_runs.shown(), hasWalk);
}

bool Playback::sharesTime(const Track& track) const
{
    const Track& active = m_runs.active();
    return hasWalk(&track) && (!m_alignsByProgress || &track == &active || !hasWalk(&active));
}

int Playback::timeStep() const
{
    int time = 0;
    for (const Track* track : m_runs.shown()) {
        if (sharesTime(*track))
            time = std::max(time, timeStepAt(track->run()->log(), positionIn(*track)));
    }
    return time;
}

int Playback::lastTimeStep() const
{
    int time = 0;
    for (const Track* track : m_runs.shown()) {
        if (sharesTime(*track))
            time = std::max(time, timeStepAt(track->run()->log(), EventLog::mostEvents));
    }
    return time;
}

std::uint64_t Playback::endOfStep(int time) const
{
    if (time >= lastTimeStep())
        return lastIteration();
    std::uint64_t end = 0;
    for (const Track* track : m_runs.shown()) {
        if (!sharesTime(*track))
            continue;
        const EventLog& log = track->run()->log();
        end = std::max(end, toClock(*track, log.iterationAt(endOfTimeStep(log, time))));
    }
    return std::min(end, lastIteration());
}

std::optional<int> Playback::pausedTimeStep() const
{
    if (!showsWalk())
        return std::nullopt;
    // It holds even where an edit has ended the walk there, so that the next can open the way.
    if (m_heldTime)
        return *m_heldTime <= lastTimeStep() || isAnyRunning() ? m_heldTime : std::nullopt;
    const bool isAtAnEnd =
        iteration() == 0 || (iteration() == lastIteration() && !isWithinIteration());
    return isAtAnEnd ? std::nullopt : std::optional(timeStep());
}

std::optional<int> Playback::editTime() const
{
    return m_problem.isWalk() ? pausedTimeStep() : std::nullopt;
}

void Playback::seekToTimeStep(int time)
{
    pause();
    m_exact.reset();
    m_followsEnd = m_awaitsFault = false;
    m_heldTime = time;
    update();
}

/// The first plan counts as a move of its own.
std::uint64_t Playback::iterationAfterMoves(Direction direction, std::uint64_t moves) const
{
    const std::int64_t now = iteration() == 0 ? -1 : timeStep();
    const std::int64_t time = now + int(direction) * std::int64_t(moves);
    return time < 0 ? 0 : endOfStep(int(std::min<std::int64_t>(time, Timetable::mostSteps)));
}

void Playback::stepMove(Direction direction)
{
    seekTo(iterationAfterMoves(direction, 1));
}

void Playback::stepReplan(Direction direction)
{
    const Track& track = m_runs.active();
    if (!hasWalk(&track))
        return;
    const EventLog& log = track.run()->log();
    const std::uint64_t here = log.iterationAt(positionIn(track));
    const bool isForward = direction == Direction::Forward;
    const std::uint64_t passed =
        log.countsBefore(log.endOf(isForward || here == 0 ? here : here - 1))
            .of({EventKind::Replan});
    if (!isForward && passed == 0) {
        seekTo(0);
        return;
    }
    const Position event = log.find({EventKind::Replan}, isForward ? passed : passed - 1);
    event < log.size() ? seekTo(toClock(track, log.iterationAt(event + 1))) : seekToEnd();
}

void Playback::setPlaysByMoves(bool byMoves)
{
    if (std::exchange(m_playsByMoves, byMoves) == byMoves)
        return;
    restoreSpeed(0);
    emit changed();
}

} // namespace pathscope
