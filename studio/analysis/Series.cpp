#include "analysis/Series.h"

#include "base/LocalNames.h"
namespace pathscope {

namespace {

void halve(Series::Curve& curve)
{
    std::vector<Series::Range> halved((curve.buckets.size() + 1) / 2);
    for (std::size_t index = 0; index < curve.buckets.size(); ++index)
        halved[index / 2].add(curve.buckets[index]);
    curve.buckets = std::move(halved);
}

} // namespace

std::string titleOfCurve(std::string_view name)
{
    if (name == quantityIds[std::size_t(Quantity::Frontier)])
        return Text::tr("Frontier size");
    if (name == quantityIds[std::size_t(Quantity::Expansions)])
        return Text::tr("Expansions");
    return name == quantityIds[std::size_t(Quantity::Key)] ? Text::tr("Key")
                                                           : localName(std::string(name));
}

std::vector<std::string> Series::curveNames() const
{
    std::vector<std::string> names;
    for (std::size_t index = 0; index < quantities.size(); ++index) {
        if (!quantities[index].overall.isEmpty())
            names.emplace_back(quantityIds[index]);
    }
    for (const Field& field : fields) {
        if (!field.buckets.empty() && curveNamed(field.name) == &field)
            names.push_back(field.name);
    }
    return names;
}

const Series::Curve* Series::curveNamed(std::string_view name) const
{
    const auto index = std::size_t(std::ranges::find(quantityIds, name) - quantityIds.begin());
    return index < quantities.size() ? &quantities[index] : fieldNamed(name);
}

SeriesBuilder::SeriesBuilder(RunPointer run)
    : m_run(std::move(run))
    , m_state(*m_run)
{}

void SeriesBuilder::sample(Series& series, bool withFrontier) const
{
    const std::uint64_t iteration = m_state.iteration();
    if (iteration == series.iterationsPerBucket * Series::mostBuckets) {
        std::ranges::for_each(series.quantities, halve);
        std::ranges::for_each(series.fields, halve);
        series.iterationsPerBucket *= 2;
    }
    const std::size_t bucket = iteration >> std::countr_zero(series.iterationsPerBucket);
    const auto add = [bucket](Series::Curve& curve, double value) {
        if (bucket >= curve.buckets.size())
            curve.buckets.resize(bucket + 1);
        curve.buckets[bucket].add(value);
    };
    const auto curveOf = [&](Quantity quantity) -> Series::Curve& {
        return series.quantities[std::size_t(quantity)];
    };
    if (withFrontier)
        add(curveOf(Quantity::Frontier), iteration == 0 ? 0 : double(m_state.frontierSize()));
    add(curveOf(Quantity::Expansions), double(m_expansions));

    const Event& current = m_state.current();
    if (!kinds::expanding.contains(current.kind()) || !kinds::withG.contains(current.kind())
        || !m_state.nodes().contains(current.node()))
        return;
    const SearchState::Side side = SearchState::sideOf(current);
    const auto known = m_state.known(current.node(), side);
    const double scale = m_run->info().costScale;
    const double g = current.g() / scale;
    const double h = (known ? known->record.h : current.h()) / scale;
    add(curveOf(Quantity::F), g + h);
    add(curveOf(Quantity::G), g);
    add(curveOf(Quantity::H), h);
    if (const auto key = m_state.keyOf(current.node(), side))
        add(curveOf(Quantity::Key), key->first);
    for (Series::Field& field : series.fields) {
        const Event* const value = m_state.fieldOf(current.node(), field.textId);
        if (value && value->kind() == EventKind::Field)
            add(field, value->value());
    }
}

void SeriesBuilder::noteField(const Event& event)
{
    std::vector<Series::Field>& fields = m_series.fields;
    auto field = std::ranges::find(fields, event.textId(), &Series::Field::textId);
    if (field == fields.end()) {
        if (fields.size() == Annotations::mostFields)
            return;
        field = fields.insert(field, {{}, event.textId()});
    }
    if (event.kind() == EventKind::Field)
        field->overall.add(event.value());
}

void SeriesBuilder::take(const Event& event, Position index)
{
    const EventKind kind = event.kind();
    if (kinds::beginningAnIteration.contains(kind) || kind == EventKind::Reset) {
        m_state.replay(index);
        sample(m_series, kind != EventKind::Reset);
        m_expansions += std::uint64_t(kinds::expanding.contains(kind));
        if (m_state.walk() && kinds::ofTheWalk.contains(kind))
            (kind == EventKind::Move ? m_series.moves : m_series.searches)
                .add(m_state.iteration() + 1);
    } else if (kinds::settingAField.contains(kind) && m_run->nodes().contains(event.node())) {
        noteField(event);
    } else if (kinds::removing.contains(kind) && !m_series.hasDroppedNodes) {
        m_state.replay(index + 1);
        const auto known = m_state.known(event.node(), SearchState::sideOf(event));
        m_series.hasDroppedNodes = known && known->look == Look::Dropped;
    }
}

Series SeriesBuilder::update(const Task& task)
{
    for (const Position end = m_run->log().size(); m_position < end && !task.isCancelled();) {
        for (const Event& event : m_run->log().slice(m_position, end))
            take(event, m_position++);
    }
    m_state.replay(m_position);
    Series series = m_series;
    sample(series, true);
    series.lastIteration = m_state.iteration();
    series.hasPartlyClosedCells = m_state.hasPartlyClosedCells();
    series.reExpansions = m_state.reExpansions();
    series.mostExpansionsOfACell = m_state.mostExpansionsOfACell();
    for (Series::Curve& curve : series.quantities) {
        for (const Series::Range range : curve.buckets)
            curve.overall.add(range);
    }
    for (Series::Field& field : series.fields)
        field.name = m_run->text(field.textId);
    for (const Drawing::Layer& layer : m_state.drawing().layers)
        series.layers.push_back(m_run->text(layer.textId));
    return series;
}

} // namespace pathscope
