#include "analysis/WalkQueries.h"

namespace pathscope {

int timeStepAt(const EventLog& log, Position position)
{
    return std::max(int(log.countsBefore(position).of({EventKind::Move})) - 1, 0);
}

Position endOfTimeStep(const EventLog& log, int time)
{
    return log.find({EventKind::Move}, std::uint64_t(time) + 1);
}

std::uint64_t replansAt(const EventLog& log, Position position)
{
    return std::max<std::uint64_t>(log.countsBefore(position).of({EventKind::Replan}), 1) - 1;
}

const Map& searchedMap(const Run& run, const SearchState& state)
{
    const auto& walk = state.walk();
    return walk ? walk->surroundings().belief() : run.problem().map;
}

std::optional<double> rhsOnBelief(const Run& run, const SearchState& state, Node node,
                                  SearchState::Side side)
{
    const Point cell = state.geometry().pointOf(node);
    const auto own = estimatesOf(run, state, node);
    if (!own || own->rhs == 0 || !state.walk() || state.walk()->isSearching()
        || !state.geometry().contains(cell) || !run.outcome()->followsTheMap())
        return std::nullopt;
    const CostModel model(state.walk()->surroundings().belief(), run.problem().rules);
    double least = infiniteCost;
    for (int direction = 0; direction < 8; ++direction) {
        const Point other = cell + sdk::offsetOf(direction);
        const double step = side == SearchState::Backward
                                ? model.step(cell, direction).total()
                                : model.step(other, sdk::opposite(direction)).total();
        if (step != infiniteCost)
            least = std::min(
                least, step + estimatesOf(run, state, state.geometry().cellAt(other)).value().g);
    }
    // Both sides were rounded.
    const bool agrees =
        least == own->rhs
        || std::abs(least - own->rhs) <= 2 * toleranceOf(run.info()) * std::min(least, own->rhs);
    return agrees ? std::nullopt : std::optional(least);
}

std::optional<Estimates> estimatesOf(const Run& run, const SearchState& state, Node node)
{
    Estimates estimates;
    int found = 0;
    for (const FieldColumn& field : state.fields()) {
        const std::string name = run.text(field.textId);
        if (!Estimates::isField(name))
            continue;
        ++found;
        const Event* const event =
            state.nodes().contains(node) ? field.values.of(node, run.log()) : nullptr;
        if (event && event->kind() == EventKind::Field)
            (name == Estimates::gField ? estimates.g : estimates.rhs) = event->value();
    }
    return found >= 2 ? std::optional(estimates) : std::nullopt;
}

} // namespace pathscope
