#include "render/Heat.h"

namespace pathscope {

Heat::Heat(const Scene& scene)
    : m_scene(scene)
{
    if (scene.style.heatMap != HeatMap::Field || !scene.state())
        return;
    for (const FieldColumn& field : scene.moment->state.fields()) {
        if (!m_field && scene.moment->run->text(field.textId) == scene.style.heatField)
            m_field = &field.values;
    }
}

double Heat::shareOf(const SearchState::Known& known) const
{
    const double value = isOpen(known.look) ? NAN : valueOf(known);
    if (std::isnan(value))
        return value;
    const Series::Range range = m_scene.heatRange;
    const double share = (value - range.least) / (range.most - range.least);
    return share > 0 ? std::min(share, 1.0) : 0;
}

double Heat::valueOf(const SearchState::Known& known) const
{
    const Run& run = *m_scene.moment->run;
    const double scale = run.info().costScale;
    const NodeRecord& record = known.record;
    switch (m_scene.style.heatMap) {
    case HeatMap::G:
        return record.g / scale;
    case HeatMap::H:
        return record.h / scale;
    case HeatMap::F:
        return (record.g + record.h) / scale;
    case HeatMap::Order:
        return record.expansions > 0 ? double(record.order) : NAN;
    case HeatMap::Expansions:
        return record.expansions > 0 ? double(record.expansions) : NAN;
    case HeatMap::Field:
        if (const Event* const event = m_field ? m_field->of(known.node, run.log()) : nullptr)
            return event->kind() == EventKind::Field ? event->value() : NAN;
        break;
    case HeatMap::Traffic:
    case HeatMap::Waiting:
    case HeatMap::None:
        break;
    }
    return NAN;
}

} // namespace pathscope
