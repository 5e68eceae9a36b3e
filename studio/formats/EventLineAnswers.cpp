// The lines that make up a program's outcome.
#include "base/Strings.h"
#include "formats/EventLines.h"

namespace pathscope {

Result<> EventLineDecoder::decodeTraits(EventKind, Words& words)
{
    while (!words.isEmpty()) {
        const std::string_view word = words.take();
        const auto bit = std::ranges::find(traitNames, lowered(word)) - traitNames.begin();
        if (bit == std::ssize(traitNames))
            return fail(Text::tr("{0} is not a trait", excerpt(word)));
        m_traits |= 1U << bit;
    }
    return {};
}

Result<> EventLineDecoder::decodeMeasure(EventKind, Words& words)
{
    const auto name = words.need("NAME");
    PATHSCOPE_TRY(name);
    const auto value = words.takeNumber("VALUE");
    PATHSCOPE_TRY(value);
    PATHSCOPE_TRY(words.end());
    const auto known = std::ranges::find(m_measures, *name, &Measurement::name);
    if (known != m_measures.end())
        known->value = *value;
    else if (m_measures.size() < PATHSCOPE_MOST_MEASURES
             && name->size() <= PATHSCOPE_LONGEST_MEASURE_NAME)
        m_measures.push_back({std::string(*name), *value});
    else
        return fail(Text::tr("a program has up to {0} measures, named in up to {1} bytes",
                             int(PATHSCOPE_MOST_MEASURES), int(PATHSCOPE_LONGEST_MEASURE_NAME)));
    return {};
}

Result<ClaimedPath> EventLineDecoder::takePath(Words& words,
                                               std::optional<std::string_view> cost) const
{
    ClaimedPath path;
    if (cost && (m_traits & PATHSCOPE_OWN_COSTS) == 0)
        return fail(Text::tr("a path has a cost of its own only after 'traits own-costs'"));
    if (cost)
        PATHSCOPE_TRY(parseCost(*cost).map([&](double value) { path.cost = value; }));
    bool isReal = false;
    while (!words.isEmpty()) {
        const auto place = m_names.placeOf(words.take());
        PATHSCOPE_TRY(place);
        isReal = isReal || place->isReal;
        // To pass between two nodes in a cell, as in turning, is no move.
        const bool stays =
            place->node != noNode && !path.points.empty() && path.points.back() == place->point;
        if (!stays || (m_traits & PATHSCOPE_WAITS) != 0)
            path.points.push_back(place->point);
    }
    if (!isReal)
        std::ranges::transform(std::exchange(path.points, {}), std::back_inserter(path.cells),
                               &RealPoint::rounded);
    return path;
}

Result<> EventLineDecoder::decodePath(EventKind, Words& words)
{
    const auto cost = words.takeOption("cost");
    // The states of a puzzle make no route on the map, so only their cost is kept.
    const auto isPuzzle = cost ? m_names.lackAPlace(words) : false;
    PATHSCOPE_TRY(isPuzzle);
    if (*isPuzzle)
        words.takeRest();
    return takePath(words, cost).map([this](ClaimedPath path) { m_path = std::move(path); });
}

Result<> EventLineDecoder::decodeImprovement(EventKind kind, Words& words)
{
    auto cost = words.takeOption("cost");
    const auto boundText = words.takeOption("bound");
    cost = cost ? cost : words.takeOption("cost");
    const auto bound = boundText ? Words(*boundText).takeNumber("BOUND") : graph::unstated;
    PATHSCOPE_TRY(bound);
    PATHSCOPE_TRY(Words(words).need("PLACE"));
    const auto path = takePath(words, cost);
    PATHSCOPE_TRY(path);
    const Problem& problem = m_run.problem();
    if (!problem.goal)
        return {};
    Improvement improvement = improvementOf(*path, CostModel(problem.map, problem.rules),
                                            problem.start.value(), problem.goal, m_traits);
    improvement.seconds = m_stopwatch.seconds() - m_prepareSeconds.value_or(0);
    improvement.expanded = m_expanded;
    improvement.bound = *bound;
    m_run.addImprovement(std::move(improvement));
    add({kind, problem.map.geometry().cellAt(*problem.goal), ++m_improvementCount,
         float(graph::unstated)});
    return {};
}

Outcome EventLineDecoder::unfinishedOutcome() const
{
    return {.traits = m_traits,
            .prepareSeconds = m_prepareSeconds,
            .improvements = m_run.improvements(),
            .measures = m_measures};
}

Outcome EventLineDecoder::outcome() const
{
    const Problem& problem = m_run.problem();
    Outcome outcome = unfinishedOutcome();
    if (const auto& best = outcome.improvements.best(); best && m_path.isEmpty()) {
        outcome.status = Status::Solved;
        outcome.route = *best->route;
    } else {
        outcome.endWithPath(m_path, CostModel(problem.map, problem.rules), problem.start.value(),
                            problem.goal);
    }
    return outcome;
}

} // namespace pathscope
