#include "analysis/EventFilter.h"

#include "base/Strings.h"

namespace pathscope {

EventMatcher::EventMatcher(const Run& run, EventFilter filter)
    : m_run(run)
    , m_filter(std::move(filter))
    , m_number(parseNumber<double>(m_filter.value))
{
    if (const auto kind = m_filter.kind)
        m_kinds = kindsNamedLike(*kind);

    m_filter.nodeName = trimmed(std::string(m_filter.nodeName));
    std::string_view name = m_filter.nodeName;
    if (const std::size_t comma = name.find(','); comma != std::string_view::npos) {
        const std::string_view rest = trimmed(name.substr(comma + 1));
        const std::string_view row = rest.substr(0, rest.find(' '));
        const auto x = parseNumber<int>(name.substr(0, comma));
        const auto y = parseNumber<int>(row);
        if (x && y && run.nodes().geometry().contains(Point{*x, *y})) {
            m_cell = run.nodes().geometry().cellAt({*x, *y});
            name = trimmed(rest.substr(row.size()));
        } else if (const std::size_t space = name.find(" #"); space != std::string_view::npos) {
            name.remove_prefix(space + 1); // A point's coordinates are rounded; its number tells.
        }
    }
    m_label = name;
    if (const auto number =
            name.starts_with('#') ? parseNumber<Node>(name.substr(1)) : std::nullopt)
        m_numbered = run.nodes().firstOwn() + std::min(*number, Event::lastNode);
}

bool EventMatcher::isOwnNamed(Node node) const
{
    const Nodes& nodes = m_run.nodes();
    const std::string_view label = nodes.labelOf(node);
    if (label == m_filter.nodeName)
        return true;
    if (m_cell != noCell && nodes.cellUnder(node) != nodes.geometry().pointOf(m_cell))
        return false;
    return m_label.empty() || label == m_label || (label.empty() && node == m_numbered);
}

bool EventMatcher::textIs(std::uint32_t id, const std::string& text,
                          std::unordered_map<std::uint32_t, bool>& known) const
{
    const auto [entry, isNew] = known.try_emplace(id);
    if (isNew)
        entry->second = m_run.text(id) == text;
    return entry->second;
}

bool EventMatcher::isRelated(double value, double tolerance) const
{
    using enum EventFilter::Relation;
    if (m_filter.relation == Any || !m_number)
        return m_filter.relation == Any;
    const double slack = std::isfinite(*m_number) ? tolerance * std::abs(*m_number) : 0;
    return (m_filter.relation == AtMost || value >= *m_number - slack)
           && (m_filter.relation == AtLeast || value <= *m_number + slack);
}

bool EventMatcher::hasValue(const Event& event)
{
    const EventKind kind = event.kind();
    const std::string& field = m_filter.field;
    // A number that is typed as it is shown, to six digits, is still the same number.
    const double tolerance = m_filter.relation == EventFilter::Relation::Is ? 5e-6 : 1e-7;
    if (kinds::generating.contains(kind) && (field == "g" || field == "h" || field == "f")) {
        const double value = (field == "h" ? 0 : event.g()) + (field == "g" ? 0.0 : event.h());
        return isRelated(value / m_run.info().costScale, tolerance);
    }
    if (kinds::keying.contains(kind))
        return field == "key" && isRelated(event.key().first, tolerance);
    if (!kinds::settingAField.contains(kind) || !textIs(event.textId(), field, m_isField))
        return false;
    if (kind == EventKind::Field)
        return isRelated(event.value(), tolerance);
    return m_filter.relation == EventFilter::Relation::Any
           || (m_filter.relation == EventFilter::Relation::Is
               && textIs(event.valueTextId(), m_filter.value, m_isValue));
}

std::vector<Position> findEvents(const Run& run, const EventFilter& filter, Position begin,
                                 std::size_t most, const Task& task)
{
    EventMatcher matcher(run, filter);
    std::vector<Position> found;
    for (Position index = begin, end = run.log().size(); index < end && !task.isCancelled();) {
        for (const Event& event : run.log().slice(index, end)) {
            if (found.size() == most)
                return found;
            if (matcher.matches(event))
                found.push_back(index);
            ++index;
        }
    }
    return found;
}

} // namespace pathscope
