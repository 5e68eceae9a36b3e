#include "analysis/Reckoning.h"

#include <numbers>

namespace pathscope {

namespace {

/// None unless the cells are neighbours, with a legal step between them.
std::optional<Reckoning::Move> moveBetween(Point from, Point to, const CostModel& model)
{
    const int direction = sdk::directionOf(to - from);
    if (direction < 0 || from + sdk::offsetOf(direction) != to)
        return std::nullopt;
    const StepCost cost = model.step(from, direction);
    if (cost.total() == infiniteCost)
        return std::nullopt;
    return Reckoning::Move{StepRules(model.map()).length(from.y, direction),
                           model.site(from).ground, model.site(to).ground, cost};
}

/// Tries each reason in turn, on a reckoning that has both values of g.
Reckoning withReason(Reckoning sum, const Run& run, Node fromNode, Node toNode,
                     const CostModel& model)
{
    using enum Reckoning::Reason;
    const auto holds = [&](Reckoning::Reason reason, double cost) {
        if (!(std::abs(sum.parentG + cost - sum.g) <= toleranceOf(run.info()) * std::abs(sum.g)))
            return false;
        sum.reason = reason;
        sum.added = cost;
        return true;
    };
    const auto outcome = run.outcome();
    if (outcome->has(PATHSCOPE_IGNORES_COSTS) && holds(Counted, 1))
        return sum;
    const Nodes& nodes = run.nodes();
    const Point from = nodes.geometry().pointOf(nodes.cellOf(fromNode));
    const Point to = nodes.geometry().pointOf(nodes.cellOf(toNode));
    const bool isOnCells = model.map().contains(from) && model.map().contains(to);
    const auto move = isOnCells && !run.lacksCosts() ? moveBetween(from, to, model) : std::nullopt;
    if (move) {
        sum.move = *move;
        if (holds(Move, move->cost.total()))
            return sum;
    }
    if (isOnCells && outcome->has(PATHSCOPE_JUMPS) && !model.map().terrain) {
        const auto [least, most] = std::minmax({std::abs(to.x - from.x), std::abs(to.y - from.y)});
        sum.diagonalSteps = run.problem().rules.diagonals ? least : 0;
        sum.straightSteps = most + least - 2 * sum.diagonalSteps;
        if (most > 1 && holds(Jump, sum.straightSteps + sum.diagonalSteps * std::numbers::sqrt2))
            return sum;
    }
    const auto [begin, end] = std::pair(nodes.placeOf(fromNode), nodes.placeOf(toNode));
    if (begin && end && (!isOnCells || outcome->has(PATHSCOPE_ANY_ANGLE))
        && holds(Line, (*end - *begin).length()))
        return sum;
    if (move && !outcome->has(PATHSCOPE_SHORTCUTS))
        sum.reason = outcome->has(PATHSCOPE_OWN_COSTS) && sum.added > move->cost.total() ? OwnCost
                                                                                         : Disputed;
    return sum;
}

std::optional<Precedence::Order> declaredOrderOf(const Outcome& outcome)
{
    if (outcome.has(PATHSCOPE_ORDER_BY_KEY))
        return Precedence::Order::Key;
    if (outcome.has(PATHSCOPE_ORDER_BY_H))
        return Precedence::Order::H;
    return outcome.has(PATHSCOPE_ORDER_BY_F) ? std::optional(Precedence::Order::F) : std::nullopt;
}

} // namespace

Reckoning reckonNextEvent(const Run& run, const SearchState& before, const CostModel& model)
{
    const Event& event = run.log()[before.position()];
    const SearchState::Side side = SearchState::sideOf(event);
    const double scale = run.info().costScale;
    Reckoning sum{.g = event.g() / scale};
    if (const auto earlier = before.known(event.node(), side))
        sum.earlierG = earlier->record.g / scale;
    const auto parent = before.known(event.parent(), side);
    if (!parent || !std::isfinite(parent->record.g) || !std::isfinite(sum.g))
        return sum;
    sum.reason = Reckoning::Reason::Reported;
    sum.parentG = parent->record.g / scale;
    sum.added = sum.g - sum.parentG;
    if (before.blockSize() > 1)
        return sum;
    return side == SearchState::Forward ? withReason(sum, run, event.parent(), event.node(), model)
                                        : withReason(sum, run, event.node(), event.parent(), model);
}

std::optional<Precedence> precedenceOfNextEvent(const Run& run, const SearchState& before)
{
    const Event& event = run.log()[before.position()];
    const SearchState::Side side = SearchState::sideOf(event);
    const auto order = declaredOrderOf(*run.outcome());
    const auto chosen = before.known(event.node(), side);
    if (!order || !chosen || !isOpen(chosen->look))
        return std::nullopt;
    const auto rankOf = [&](Node node) -> double {
        if (*order == Precedence::Order::Key)
            return before.keyOf(node, side).value_or(Key{NAN, NAN}).first;
        const auto known = before.known(node, side);
        return known ? known->record.h + (*order == Precedence::Order::F ? known->record.g : 0.0)
                     : NAN;
    };
    const double rank = rankOf(event.node());
    const double margin = toleranceOf(run.info()) * std::abs(rank);
    Precedence precedence{*order};
    bool isFirst = std::isfinite(rank);
    before.forEachNode(side, Look::Open, [&](Node node, Look look) {
        if (!isOpen(look) || node == event.node())
            return;
        const double other = rankOf(node);
        isFirst = isFirst && !(other < rank - margin);
        precedence.ties += other <= rank + margin ? 1 : 0;
    });
    return isFirst ? std::optional(precedence) : std::nullopt;
}

} // namespace pathscope
