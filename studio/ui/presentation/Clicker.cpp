#include "ui/presentation/Clicker.h"

#include "analysis/Beats.h"

namespace pathscope {

Clicker::Clicker(const RunList& runs, Playback& playback)
    : m_runs(runs)
    , m_playback(playback)
{}

void Clicker::step(Playback::Direction direction)
{
    const Track& track = m_runs.active();
    const bool isFirst = std::exchange(m_isUnused, false);
    if (m_playback.onShow().direction() != Playback::Direction::Paused) {
        m_playback.onShow().pause();
    } else if (m_playback.plans().isOnShow()) {
        m_playback.plans().step(direction);
    } else if (isFirst && direction == Playback::Direction::Forward
               && m_playback.iteration() == m_playback.lastIteration()
               && !m_playback.isWithinIteration()) {
        m_playback.seekTo(0);
    } else if (m_runs.shown().size() > 1 || !track.run()) {
        m_playback.step(direction);
    } else {
        const EventLog& log = track.run()->log();
        const Position here = m_playback.positionIn(track);
        const Position there = direction == Playback::Direction::Forward
                                   ? endOfNextBeat(log, here)
                                   : endOfPreviousBeat(log, here);
        if (const std::uint64_t iteration = log.iterationAt(there); there == log.endOf(iteration))
            m_playback.seekTo(iteration);
        else
            m_playback.seekToEvent(there - 1);
    }
}

void Clicker::togglePlaying()
{
    m_isUnused = false;
    m_playback.onShow().togglePlaying();
}

} // namespace pathscope
