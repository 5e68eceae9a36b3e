#include "render/CellLabels.h"

#include "analysis/WalkQueries.h"
#include "base/Strings.h"
#include "render/Numbers.h"

namespace pathscope {

namespace {

/// Its first nodes tell, since only the goal has an h of 0.
bool hasEstimates(const EventLog& log)
{
    const std::uint64_t count = log.countsBefore(log.size()).of(kinds::withParent);
    for (std::uint64_t ordinal = 0; ordinal < std::min<std::uint64_t>(count, 16); ++ordinal) {
        if (std::abs(log[log.find(kinds::withParent, ordinal)].h()) > 0)
            return true;
    }
    return false;
}

} // namespace

CellLabels::CellLabels(const Moment& moment)
    : m_moment(moment)
{
    for (const FieldColumn& field : moment.state.fields()) {
        const std::string name = moment.run->text(field.textId);
        m_rhs = name == Estimates::rhsField ? &field.values : m_rhs;
        m_settledG = name == Estimates::gField ? &field.values : m_settledG;
    }
    for (const PaintLayer& layer : moment.state.paintLayers())
        m_learnt = moment.run->text(layer.textId) == "learnt h" ? &layer : m_learnt;
    m_labelling = findLabelling();
}

Labelling CellLabels::findLabelling() const
{
    if (m_rhs && m_settledG)
        return Labelling::Repair;
    if (m_learnt)
        return Labelling::Learning;
    if (m_moment.outcome->has(PATHSCOPE_ORDER_BY_KEY))
        return Labelling::Keys;
    if (!hasEstimates(m_moment.run->log()))
        return Labelling::CostAlone;
    return m_moment.outcome->has(PATHSCOPE_ORDER_BY_H) ? Labelling::Estimates : Labelling::Costs;
}

QString CellLabels::textOf(double cost) const
{
    const double value = cost / m_moment.run->info().costScale;
    if (value == infiniteCost)
        return "∞";
    return QString::fromStdString(value >= 1000 && value < 1e5
                                      ? fmt::format("{:.0f}", value)
                                      : withLocalPoint(shortNumber(value, value >= 1e5 ? 1 : 3)));
}

CellLabel CellLabels::at(Point cell) const
{
    const auto known = m_moment.state.knownAt(cell);
    if (known && labelling() == Labelling::Repair)
        return ofRepair(*known);
    CellLabel label = known && !std::isnan(known->record.g) ? ofCosts(*known) : CellLabel();
    if (const float learnt = m_learnt ? m_learnt->valueAt(cell) : NAN; !std::isnan(learnt)) {
        label.right = "↑" + textOf(learnt);
        label.stressesRight = true;
    }
    return label;
}

CellLabel CellLabels::ofCosts(const SearchState::Known& known) const
{
    const NodeRecord& record = known.record;
    if (m_labelling == Labelling::CostAlone && !(std::abs(record.h) > 0))
        return {.head = textOf(record.g)};
    // A learner's other cells have the g of a search from some earlier place.
    if (m_learnt && !isOpen(known.look))
        return {.right = textOf(record.h)};
    CellLabel label{.head = textOf(record.g + record.h),
                    .left = textOf(record.g),
                    .right = textOf(record.h),
                    .stressesHead = m_labelling != Labelling::Estimates,
                    .stressesRight = m_labelling == Labelling::Estimates};
    if (m_labelling == Labelling::Keys) {
        const auto key = m_moment.state.keyOf(known.node, known.side);
        label.head = key ? textOf(key->first) : QString();
    }
    return label;
}

CellLabel CellLabels::ofRepair(const SearchState::Known& known) const
{
    const auto valueIn = [&](const LatestEvents* field) {
        const Event* const event = field->of(known.node, m_moment.run->log());
        return event && event->kind() == EventKind::Field ? event->value() : infiniteCost;
    };
    const double g = valueIn(m_settledG);
    const double rhs = valueIn(m_rhs);
    CellLabel label{.left = textOf(g), .stressesRight = true};
    if (g != rhs) {
        label.middle = g < rhs ? "<" : ">";
        label.right = textOf(rhs);
    }
    if (const auto key = m_moment.state.keyOf(known.node, known.side); key && isOpen(known.look)) {
        label.head = textOf(key->first);
        label.belowHead = textOf(key->second);
    }
    return label;
}

} // namespace pathscope
