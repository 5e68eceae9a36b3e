#include "analysis/Queries.h"
#include <pathscope/open_list.hpp>

namespace pathscope {

namespace {

/// Reads a log's iterations one after another.
class IterationReader
{
public:
    explicit IterationReader(const Run& run)
        : m_log(run.log())
        , m_geometry(run.problem().map.geometry())
    {}

    std::optional<Point> nextCell()
    {
        while (m_index < m_log.size()) {
            if (const Event& event = m_log[m_index++];
                kinds::beginningAnIteration.contains(event.kind()))
                return m_geometry.pointOf(event.node());
        }
        return std::nullopt;
    }

private:
    const EventLog& m_log;
    Geometry m_geometry;
    Position m_index = 0;
};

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
    return moment.state.geometry().pointOf(current.node())
               == (kinds::backward.contains(current.kind()) ? problem.start : problem.goal)
           || (end == log.size() && moment.outcome->status == Status::Solved);
}

/// Whether a step from the current cell would lower the g of one on the frontier.
bool wouldImprove(const Moment& moment, const SearchState::Known& waiting, const StepCost& step)
{
    const SearchState& state = moment.state;
    const auto from = state.known(state.current().node(), waiting.side);
    const double cost = moment.outcome->has(PATHSCOPE_IGNORES_COSTS)
                            ? 1
                            : step.total() * moment.run->info().costScale;
    return from && from->record.g + cost < waiting.record.g * (1 - toleranceOf(moment.run->info()));
}

NeighbourFate fateOf(Point cell, const Moment& moment, const SearchState& before,
                     std::optional<StepCost> step)
{
    using enum NeighbourFate::Kind;
    const auto side = kinds::backward.contains(moment.state.current().kind())
                          ? SearchState::Backward
                          : SearchState::Forward;
    const auto now = moment.state.known(before.geometry().cellAt(cell), side);
    const auto earlier = before.known(before.geometry().cellAt(cell), side);
    NeighbourFate fate{cell, Skipped, step, now ? std::optional(now->record) : std::nullopt};
    if (now && isOpen(now->look) && now->record.order >= before.position()) {
        fate.kind = earlier ? Improved : Added;
    } else if (step && step->total() == infiniteCost) {
        fate = {cell, step->edge == infiniteCost ? Blocked : TooSteep};
    } else if (endsAtCurrentCell(moment)) {
        fate.kind = NotNeeded;
    } else if (now) {
        if (!isOpen(now->look))
            fate.kind = AlreadyClosed;
        else if (step && !wouldImprove(moment, *now, *step))
            fate.kind = NoBetter;
    }
    return fate;
}

} // namespace

std::vector<Position> historyOf(const Run& run, Point cell, std::size_t most, const Task& task)
{
    const Cell wanted = run.problem().map.geometry().cellAt(cell);
    std::vector<Position> history;
    for (Position index = 0, end = run.log().size();
         index < end && history.size() < most && !task.isCancelled();) {
        for (const Event& event : run.log().slice(index, end)) {
            if (event.node() == wanted && history.size() < most)
                history.push_back(index);
            ++index;
        }
    }
    return history;
}

std::optional<std::uint64_t> firstDivergence(const Run& a, const Run& b, const Task& task)
{
    IterationReader first(a);
    IterationReader second(b);
    for (std::uint64_t iteration = 1; !task.isCancelled(); ++iteration) {
        const auto cell = first.nextCell();
        if (cell != second.nextCell())
            return iteration;
        if (!cell)
            break;
    }
    return std::nullopt;
}

std::vector<FrontierEntry> frontierOf(const Moment& moment, std::size_t most)
{
    std::vector<FrontierEntry> entries;
    for (const SearchState::Side side : SearchState::sides) {
        moment.state.forEachNode(side, Look::Open, [&](Node node, Look look) {
            if (isOpen(look))
                entries.push_back({moment.state.geometry().pointOf(node),
                                   moment.state.known(node, side).value()});
        });
    }

    // How ties are broken is the algorithm's secret, but the log tells which cell comes next.
    const EventLog& log = moment.run->log();
    const Position next = log.find(kinds::beginningAnIteration, moment.state.iteration());
    const Point nextCell =
        moment.state.geometry().pointOf(next < log.size() ? log[next].node() : noCell);
    const Outcome& outcome = *moment.outcome;
    const bool isStack = outcome.has(PATHSCOPE_IGNORES_COSTS) && !outcome.has(PATHSCOPE_ORDER_BY_F);
    const auto rank = [&](const FrontierEntry& entry) {
        const NodeRecord& record = entry.known.record;
        const auto age = std::int64_t(record.order);
        const float key =
            isStack ? 0 : (outcome.has(PATHSCOPE_ORDER_BY_H) ? record.h : record.g + record.h);
        return std::tuple(entry.cell != nextCell, std::isnan(key) ? 0 : key,
                          sdk::OpenList::rank(record.h), isStack ? -age : age);
    };
    const auto last = entries.begin() + std::ptrdiff_t(std::min(most, entries.size()));
    std::ranges::partial_sort(entries, last, {}, rank);
    entries.erase(last, entries.end());
    return entries;
}

std::vector<NeighbourFate> neighbourFates(const Moment& moment, const SearchState& before,
                                          const CostModel& model)
{
    const Geometry& geometry = moment.state.geometry();
    const Event& current = moment.state.current();
    if (!geometry.contains(current.node()) || current.kind() == EventKind::Refuse)
        return {};
    const Point from = geometry.pointOf(current.node());

    std::vector<NeighbourFate> fates;
    for (int direction = 0; direction < (moment.run->problem().rules.diagonals ? 8 : 4);
         ++direction) {
        const Point cell = from + sdk::offsetOf(direction);
        const bool isBackward = kinds::backward.contains(current.kind());
        if (geometry.contains(cell) && moment.state.blockSize() == 1)
            fates.push_back(fateOf(cell, moment, before,
                                   isBackward ? model.step(cell, sdk::opposite(direction))
                                              : model.step(from, direction)));
    }
    const Position end = std::min(moment.state.position(), before.position() + 64);
    moment.run->log().forEach(before.position(), end, [&](const Event& event, Position) {
        const Point cell = geometry.pointOf(event.node());
        if (kinds::generating.contains(event.kind()) && geometry.contains(cell) && cell != from
            && std::ranges::count(fates, cell, &NeighbourFate::cell) == 0)
            fates.push_back(fateOf(cell, moment, before, std::nullopt));
    });
    return fates;
}

std::optional<Position> lastNoteBefore(const EventLog& log, Position position)
{
    const std::uint64_t count = log.countsBefore(position).of({EventKind::Note});
    return count == 0 ? std::nullopt : std::optional(log.find({EventKind::Note}, count - 1));
}

} // namespace pathscope
