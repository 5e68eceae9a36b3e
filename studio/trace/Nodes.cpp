#include "trace/Nodes.h"

#include "base/Strings.h"

namespace pathscope {

Result<Node> Nodes::add(Cell cell, std::string_view label)
{
    return add(Entry{.cell = cell}, label);
}

Result<Node> Nodes::add(RealPoint point, std::string_view label)
{
    const auto index = m_points.append({&point, 1});
    PATHSCOPE_TRY(index);
    return add(Entry{.pointNumber = std::uint32_t(*index + 1)}, label);
}

Result<Node> Nodes::add(Entry entry, std::string_view label)
{
    const Node node = end();
    const std::size_t bytes =
        ownCount() * sizeof(Entry) + m_points.size() * sizeof(RealPoint) + m_labels.size();
    if (node == Event::lastNode || bytes > mostDefinitionBytes)
        return fail(Text::tr("there is no room for more than {0} nodes", ownCount()));
    label = label.substr(0, PATHSCOPE_LONGEST_TEXT);
    const auto labelAt = m_labels.append(label);
    PATHSCOPE_TRY(labelAt);
    entry.labelAt = std::uint32_t(*labelAt);
    entry.labelSize = std::uint32_t(label.size());
    PATHSCOPE_TRY(m_entries.append({&entry, 1}));
    return node;
}

std::optional<RealPoint> Nodes::placeOf(Node node) const
{
    const Cell cell = cellOf(node);
    return m_geometry.contains(cell) ? m_geometry.pointOf(cell) : realPointOf(node);
}

std::optional<Point> Nodes::cellUnder(Node node) const
{
    const auto place = placeOf(node);
    if (!place || !m_geometry.contains(place->rounded()))
        return std::nullopt;
    return place->rounded();
}

std::string_view Nodes::labelOf(Node node) const
{
    if (!isOwn(node))
        return {};
    const auto label = m_labels.slice(entryOf(node).labelAt, entryOf(node).labelSize);
    return {label.data(), label.size()};
}

std::string Nodes::nameOf(Node node) const
{
    if (node < m_firstOwn)
        return toText(m_geometry.pointOf(node));
    if (!isOwn(node))
        return fmt::format("?{}", node);
    const std::string label =
        labelOf(node).empty() ? fmt::format("#{}", node - m_firstOwn) : std::string(labelOf(node));
    if (const auto point = realPointOf(node); point && labelOf(node).empty())
        return fmt::format("{:.2f},{:.2f} {}", point->x, point->y, label);
    const Cell cell = cellOf(node);
    return m_geometry.contains(cell) ? toText(m_geometry.pointOf(cell)) + ' ' + label : label;
}

} // namespace pathscope
