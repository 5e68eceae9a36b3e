#include "trace/Cursor.h"

namespace pathscope {

Cursor::Cursor(RunPointer run)
    : m_run(std::move(run))
    , m_state(m_run->problem().map.geometry(), m_run->log())
{}

void Cursor::seekTo(Position position, const Task& task)
{
    position = std::min(position, m_run->log().size());
    const auto keyframe = m_run->keyframes().lastAtOrBefore(position);
    if (m_state.position() > position || (keyframe && keyframe->position() > m_state.position()))
        m_state = keyframe ? *keyframe : SearchState(m_state.geometry(), m_run->log());

    // Weighing a keyframe visits every tile, so on a large map it is done less often.
    const Position interval =
        std::max<Position>(1 << 15, 8 * m_state.side(SearchState::Forward).capacity());
    while (m_state.position() < position && !task.isCancelled()) {
        const Position next = (m_state.position() / interval + 1) * interval;
        m_state.replay(std::min(next, position));
        if (next <= position)
            m_run->keyframes().offer(m_state);
    }
}

MomentPointer Cursor::moment()
{
    auto moment = std::make_shared<Moment>(
        Moment{m_run, m_run->outcome(), m_state.snapshot(), m_run->isFornax()});
    const Outcome& outcome = *moment->outcome;
    moment->isFinal =
        outcome.status != Status::Running && m_state.position() == m_run->log().size();

    if (moment->isFinal && outcome.route && !moment->isFornax) {
        moment->path = outcome.route->cells;
        moment->pathKind = Moment::PathKind::Solved;
    } else if (!(moment->isFinal && outcome.isComplete() && outcome.status != Status::Solved)) {
        // A search that found nothing ends without a path, which would look like an answer.
        moment->path = m_state.currentPath();
        if (m_state.isAtSolution())
            moment->pathKind = Moment::PathKind::Solved;
        else if (m_state.current().kind() == EventKind::Refuse)
            moment->pathKind = Moment::PathKind::Refused;
    }
    return moment;
}

MomentPointer Cursor::momentAt(Position position, const Task& task)
{
    seekTo(position, task);
    return moment();
}

} // namespace pathscope
