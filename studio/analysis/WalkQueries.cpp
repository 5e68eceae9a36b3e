#include "analysis/WalkQueries.h"

namespace pathscope {

namespace {

/// The text ids of the two fields.
struct EstimateFields
{
    std::uint32_t g;
    std::uint32_t rhs;

    static std::optional<EstimateFields> of(const Run& run, const SearchState& state)
    {
        const auto idNamed = [&](std::string_view name) -> std::optional<std::uint32_t> {
            for (const FieldColumn& field : state.fields()) {
                if (run.text(field.textId) == name)
                    return field.textId;
            }
            return std::nullopt;
        };
        const auto gId = idNamed(Estimates::gField);
        const auto rhsId = idNamed(Estimates::rhsField);
        return gId && rhsId ? std::optional(EstimateFields{*gId, *rhsId}) : std::nullopt;
    }

    Estimates at(const SearchState& state, Node node) const
    {
        const auto valueOf = [&](std::uint32_t nameId) {
            const Event* const event = state.fieldOf(node, nameId);
            return event && event->kind() == EventKind::Field ? event->value() : infiniteCost;
        };
        return {valueOf(g), valueOf(rhs)};
    }
};

} // namespace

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
    const auto fields = EstimateFields::of(run, state);
    if (!fields || !state.walk() || state.walk()->isSearching() || !state.geometry().contains(cell)
        || !run.outcome()->followsTheMap())
        return std::nullopt;
    const double rhs = fields->at(state, node).rhs;
    if (rhs == 0)
        return std::nullopt;
    const CostModel model(state.walk()->surroundings().belief(), run.problem().rules);
    double least = infiniteCost;
    for (int direction = 0; direction < 8; ++direction) {
        const Point other = cell + sdk::offsetOf(direction);
        const double step = side == SearchState::Backward
                                ? model.step(cell, direction).total()
                                : model.step(other, sdk::opposite(direction)).total();
        if (step != infiniteCost)
            least = std::min(least, step + fields->at(state, state.geometry().cellAt(other)).g);
    }
    // Both sides were rounded.
    const bool agrees =
        least == rhs || std::abs(least - rhs) <= 2 * toleranceOf(run.info()) * std::min(least, rhs);
    return agrees ? std::nullopt : std::optional(least);
}

std::optional<Estimates> estimatesOf(const Run& run, const SearchState& state, Node node)
{
    const auto fields = EstimateFields::of(run, state);
    return fields ? std::optional(fields->at(state, node)) : std::nullopt;
}

} // namespace pathscope
