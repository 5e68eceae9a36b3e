#include "render/CellLabels.h"

#include "analysis/WalkQueries.h"
#include "base/Strings.h"

namespace pathscope {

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
}

Labelling CellLabels::labelling() const
{
    if (m_rhs && m_settledG)
        return Labelling::Repair;
    return m_learnt ? Labelling::Learning : Labelling::Costs;
}

QString CellLabels::textOf(double cost) const
{
    const double value = cost / m_moment.run->info().costScale;
    if (value == infiniteCost)
        return "∞";
    return QString::fromStdString(value >= 1000 && value < 1e5
                                      ? fmt::format("{:.0f}", value)
                                      : shortNumber(value, value >= 1e5 ? 1 : 3));
}

CellLabel CellLabels::at(Point cell) const
{
    const auto known = m_moment.state.knownAt(cell);
    if (known && labelling() == Labelling::Repair)
        return ofRepair(*known);
    CellLabel label;
    if (known && !std::isnan(known->record.g)) {
        label.right = textOf(known->record.h);
        // A learner's other cells have the g of a search from some earlier place.
        if (!m_learnt || isOpen(known->look)) {
            label.head = textOf(known->record.g + known->record.h);
            label.left = textOf(known->record.g);
        }
    }
    if (const float learnt = m_learnt ? m_learnt->valueAt(cell) : NAN; !std::isnan(learnt)) {
        label.right = "↑" + textOf(learnt);
        label.stressesRight = true;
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
