#include "trace/Cursor.h"

namespace pathscope {

namespace {

/// The places of those nodes that have one that can be drawn.
std::vector<RealPoint> lineThrough(const std::vector<Node>& branch, const Nodes& nodes)
{
    std::vector<RealPoint> line;
    line.reserve(branch.size());
    for (const Node node : branch) {
        if (const auto place = nodes.placeOf(node); place && isDrawable(*place))
            line.push_back(*place);
    }
    return line;
}

void addPathsSoFar(Moment& moment)
{
    const SearchState& state = moment.state;
    const Event* const solution = state.solution();
    const auto improvement = moment.run->improvement(solution ? solution->improvementNumber() : 0);
    moment.path = improvement && improvement->route
                      ? improvement->route->line()
                      : lineThrough(state.currentBranch(), state.nodes());
    if (solution)
        moment.pathKind = Moment::PathKind::Solved;
    else if (state.current().kind() == EventKind::Refuse)
        moment.pathKind = Moment::PathKind::Refused;

    if (const auto best = moment.run->bestRouteAmong(state.improvementCount()))
        moment.bestPath = best->line();
    else if (state.bestBranch())
        moment.bestPath = lineThrough(*state.bestBranch(), state.nodes());
    if (solution && moment.bestPath == moment.path)
        moment.bestPath.clear();
}

} // namespace

Cursor::Cursor(RunPointer run)
    : m_run(std::move(run))
    , m_state(*m_run)
{}

void Cursor::seekTo(Position position, const Task& task)
{
    position = std::min(position, m_run->log().size());
    const auto keyframe = m_run->keyframes().lastAtOrBefore(position);
    if (m_state.position() > position || (keyframe && keyframe->position() > m_state.position()))
        m_state = keyframe ? *keyframe : SearchState(*m_run);

    while (m_state.position() < position && !task.isCancelled()) {
        // Weighing a keyframe visits every tile, so in a large state it is done less often.
        const Position interval =
            std::bit_ceil(std::max<Position>(1 << 15, 8 * m_state.tileCount()));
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
        moment->path = outcome.route->line();
        moment->pathKind = Moment::PathKind::Solved;
    } else if (const auto& walk = m_state.walk(); walk && !walk->isSearching()) {
        moment->plan = walk->plan(m_run->log());
    } else if (!(moment->isFinal && outcome.isComplete() && outcome.status != Status::Solved)) {
        // A search that found nothing ends without a path, which would look like an answer.
        addPathsSoFar(*moment);
    }
    return moment;
}

MomentPointer Cursor::momentAt(Position position, const Task& task)
{
    seekTo(position, task);
    return moment();
}

} // namespace pathscope
