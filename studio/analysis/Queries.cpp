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
    {}

    std::optional<Node> nextNode()
    {
        while (m_index < m_log.size()) {
            if (const Event& event = m_log[m_index++];
                kinds::beginningAnIteration.contains(event.kind()))
                return event.node();
        }
        return std::nullopt;
    }

private:
    const EventLog& m_log;
    Position m_index = 0;
};

bool areAlike(const Nodes& these, Node one, const Nodes& those, Node other)
{
    if (!these.isOwn(one) && !those.isOwn(other))
        return these.geometry().pointOf(one) == those.geometry().pointOf(other);
    const auto place = these.placeOf(one);
    if (place != those.placeOf(other))
        return false;
    if (!these.isOwn(one) || !those.isOwn(other))
        return place.has_value();
    return place ? these.labelOf(one) == those.labelOf(other)
                 : these.nameOf(one) == those.nameOf(other);
}

} // namespace

std::optional<std::uint64_t> firstDivergence(const Run& a, const Run& b, const Task& task)
{
    IterationReader first(a);
    IterationReader second(b);
    for (std::uint64_t iteration = 1; !task.isCancelled(); ++iteration) {
        const auto one = first.nextNode();
        const auto other = second.nextNode();
        if (!one && !other)
            break;
        if (!one || !other || !areAlike(a.nodes(), *one, b.nodes(), *other))
            return iteration;
    }
    return std::nullopt;
}

std::vector<FrontierEntry> frontierOf(const Moment& moment, std::size_t most)
{
    const SearchState& state = moment.state;
    std::vector<FrontierEntry> entries;
    for (const SearchState::Side side : SearchState::sides) {
        state.forEachNode(side, Look::Open, [&](Node node, Look look) {
            if (isOpen(look))
                entries.push_back({state.known(node, side).value(), state.keyOf(node, side)});
        });
    }

    // How ties are broken is the algorithm's secret, but the log tells which node comes next.
    const EventLog& log = moment.run->log();
    const Position next = log.find(kinds::beginningAnIteration, state.iteration());
    const Node nextNode = next < log.size() && !kinds::ofTheWalk.contains(log[next].kind())
                              ? log[next].node()
                              : noNode;
    const Outcome& outcome = *moment.outcome;
    const bool isStack = outcome.has(PATHSCOPE_IGNORES_COSTS) && !outcome.has(PATHSCOPE_ORDER_BY_F);
    const auto rank = [&](const FrontierEntry& entry) {
        const NodeRecord& record = entry.known.record;
        const auto age = std::int64_t(record.order);
        const Key key = entry.key.value_or(Key{
            isStack ? 0 : (outcome.has(PATHSCOPE_ORDER_BY_H) ? record.h : record.g + record.h)});
        const auto ordered = [](double number) { return std::isnan(number) ? 0 : number; };
        // Keys may all change before the next is expanded, so among them it only wins a tie.
        const bool isNext = entry.known.node == nextNode;
        return std::tuple(!isNext || entry.key, ordered(key.first), ordered(key.second), !isNext,
                          sdk::OpenList::rank(record.h), isStack ? -age : age);
    };
    const auto last = entries.begin() + std::ptrdiff_t(std::min(most, entries.size()));
    std::ranges::partial_sort(entries, last, {}, rank);
    entries.erase(last, entries.end());
    return entries;
}

std::optional<Position> eventOfImprovement(const EventLog& log, std::uint32_t number)
{
    // Solutions that only name a node may lie between.
    const std::uint64_t count = log.countsBefore(log.size()).of({EventKind::Solution});
    for (std::uint64_t ordinal = number - 1; ordinal < count; ++ordinal) {
        const Position index = log.find({EventKind::Solution}, ordinal);
        if (log[index].improvementNumber() == number)
            return index;
    }
    return std::nullopt;
}

bool hasCells(const Run& run)
{
    if (!run.lacksMap())
        return true;
    const EventLog& log = run.log();
    const Position end = log.size();
    const Position first = log.find(kinds::movingANode, 0);
    const Nodes& nodes = run.nodes();
    return first < end ? nodes.geometry().contains(nodes.cellOf(log[first].node()))
                       : nodes.ownCount() == 0;
}

std::optional<Position> lastNoteBefore(const EventLog& log, Position position)
{
    const std::uint64_t count = log.countsBefore(position).of({EventKind::Note});
    return count == 0 ? std::nullopt : std::optional(log.find({EventKind::Note}, count - 1));
}

} // namespace pathscope
