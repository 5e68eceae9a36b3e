#include "analysis/Neighbours.h"

namespace pathscope {

namespace {

/// Whether the search ended at this iteration's cell, as it does at its goal, without looking on.
bool endsAtCurrentCell(const Moment& moment)
{
    const EventLog& log = moment.run->log();
    const std::uint64_t iteration = moment.state.iteration();
    const Position end = log.endOf(iteration);
    const auto generatedBefore = [&log](Position position) {
        return log.countsBefore(position).of({EventKind::Generate, EventKind::GenerateBackward});
    };
    if (generatedBefore(log.find(kinds::beginningAnIteration, iteration - 1))
        != generatedBefore(end))
        return false;
    const Event& current = moment.state.current();
    const Problem& problem = moment.run->problem();
    const auto& walk = moment.state.walk();
    const std::optional<Point> start = walk ? walk->robot() : problem.start;
    return moment.state.geometry().pointOf(current.node())
               == (kinds::backward.contains(current.kind()) ? start : problem.goal)
           || (end == log.size() && moment.outcome->status == Status::Solved);
}

class FateFinder
{
public:
    FateFinder(const Moment& moment, const SearchState& before)
        : m_moment(moment)
        , m_now(moment.state)
        , m_before(before)
        , m_current(m_now.current().kind() == EventKind::Replan ? noNode : m_now.current().node())
        , m_side(SearchState::sideOf(m_now.current()))
        , m_scale(moment.run->info().costScale)
    {}

    void addMoves(const CostModel& model)
    {
        const Geometry& geometry = m_now.geometry();
        const Point from = geometry.pointOf(m_current);
        const bool hasEnded = endsAtCurrentCell(m_moment);
        for (int direction = 0; direction < (m_moment.run->problem().rules.diagonals ? 8 : 4);
             ++direction) {
            if (const Point cell = from + sdk::offsetOf(direction); geometry.contains(cell))
                fates.push_back(fateOfMove(geometry.cellAt(cell), hasEnded,
                                           m_side == SearchState::Backward
                                               ? model.step(cell, sdk::opposite(direction))
                                               : model.step(from, direction)));
        }
    }

    void addEventToCome(const Event& event)
    {
        NeighbourFate* const fate = fateNamedBy(event);
        if (fate && fate->kind == NeighbourFate::Kind::Skipped)
            fate->kind = NeighbourFate::Kind::ToCome;
    }

    void addEvent(const Event& event)
    {
        using enum NeighbourFate::Kind;
        const EventKind kind = event.kind();
        if (m_current == noNode)
            followReplan(event);
        NeighbourFate* const fate = fateNamedBy(event);
        if (!fate)
            return;
        const Node node = fate->node;
        const auto now = m_now.known(node, m_side);
        fate->record = now ? std::optional(now->record) : std::nullopt;
        if (kinds::generating.contains(kind)) {
            const auto earlier = m_isAfresh ? std::nullopt : m_before.known(node, m_side);
            fate->kind = earlier ? Improved : Added;
            fate->isRaised = m_now.walk() && earlier && event.g() > earlier->record.g;
            const auto parent = m_now.known(event.parent(), m_side);
            // A replan takes no step, and the parent's g may be about to change as well.
            if (parent && !fate->step && m_current != noNode)
                fate->cost = (event.g() - parent->record.g) / m_scale;
        } else if (kind == EventKind::Link) {
            fate->cost = event.linkCost() / m_scale;
            if (fate->kind == Skipped && now && !isOpen(now->look))
                fate->kind = AlreadyClosed;
            else if (fate->kind == Skipped && now && m_now.known(m_current, m_side)
                     && !wouldImprove(now->record, event.linkCost()))
                fate->kind = NoBetter;
        } else if (fate->kind > Improved) {
            fate->kind = kinds::keying.contains(kind) ? Rekeyed : Removed;
        }
    }

    std::vector<NeighbourFate> fates;

private:
    /// A replan expands nothing, so only its events tell which side they are of.
    void followReplan(const Event& event)
    {
        m_isAfresh = m_isAfresh || event.kind() == EventKind::Reset
                     || (event.kind() == EventKind::Replan && event.isAfresh());
        m_side = SearchState::sideOf(event);
    }

    /// Lists it if it is new. Null for an event that says nothing of a neighbour.
    NeighbourFate* fateNamedBy(const Event& event)
    {
        const bool isLink = event.kind() == EventKind::Link;
        // A link points towards the goal, so a backward search finds its source.
        const Node node = isLink && event.node() == m_current ? event.linkSource() : event.node();
        if (node == m_current || !m_now.nodes().contains(node)
            || !(isLink
                 || (kinds::generating | kinds::keying | kinds::removing).contains(event.kind())))
            return nullptr;
        const auto fate = std::ranges::find(fates, node, &NeighbourFate::node);
        return fate != fates.end() ? &*fate : &fates.emplace_back(NeighbourFate{node});
    }

    /// Unless an event says more.
    NeighbourFate fateOfMove(Cell cell, bool hasEnded, StepCost step) const
    {
        using enum NeighbourFate::Kind;
        if (step.total() == infiniteCost)
            return {cell, step.edge == infiniteCost ? Blocked : TooSteep};
        const auto now = m_now.known(cell, m_side);
        NeighbourFate fate{cell, Skipped, step, now ? std::optional(now->record) : std::nullopt,
                           step.total()};
        if (hasEnded)
            fate.kind = NotNeeded;
        else if (now && !isOpen(now->look))
            fate.kind = AlreadyClosed;
        else if (now && !wouldImprove(now->record, riseOf(step)))
            fate.kind = NoBetter;
        return fate;
    }

    /// What a step adds to g, in the search's own terms.
    double riseOf(const StepCost& step) const
    {
        return m_moment.outcome->has(PATHSCOPE_IGNORES_COSTS) ? 1 : step.total() * m_scale;
    }

    /// Whether a link from the current node would lower the g of one on the frontier.
    bool wouldImprove(const NodeRecord& waiting, double cost) const
    {
        const auto from = m_now.known(m_current, m_side);
        return from && from->record.g + cost < waiting.g * (1 - toleranceOf(m_moment.run->info()));
    }

    const Moment& m_moment;
    const SearchState& m_now;
    const SearchState& m_before;
    Node m_current;
    SearchState::Side m_side;
    double m_scale;
    bool m_isAfresh = false;
};

} // namespace

std::vector<NeighbourFate> neighbourFates(const Moment& moment, const SearchState& before,
                                          const CostModel& model)
{
    const SearchState& state = moment.state;
    const Event& current = state.current();
    if (!state.nodes().contains(current.node()) || current.kind() == EventKind::Refuse
        || current.kind() == EventKind::Move)
        return {};
    FateFinder finder(moment, before);
    if (current.kind() != EventKind::Replan && state.geometry().contains(current.node())
        && state.blockSize() == 1 && moment.outcome->followsTheMap()
        && !moment.outcome->has(PATHSCOPE_SHORTCUTS))
        finder.addMoves(model);
    constexpr Position mostEvents = 2000;
    const EventLog& log = moment.run->log();
    const Position begin = log.find(kinds::beginningAnIteration, state.iteration() - 1);
    log.forEach(begin, std::min(log.endOf(state.iteration()), begin + mostEvents),
                [&](const Event& event, Position index) {
                    index < state.position() ? finder.addEvent(event)
                                             : finder.addEventToCome(event);
                });
    return std::move(finder.fates);
}

} // namespace pathscope
