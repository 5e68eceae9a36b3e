#include "trace/Nodes.h"

#include "base/Strings.h"

namespace pathscope {

Result<Node> Nodes::add(Cell cell, std::string_view label)
{
    return add(Entry{.place = std::min(cell, Event::lastNode)}, label);
}

Result<Node> Nodes::add(RealPoint point, std::string_view label)
{
    const auto index = m_points.append({&point, 1});
    PATHSCOPE_TRY(index);
    return add(Entry{.isReal = 1, .place = std::uint32_t(*index)}, label);
}

Result<Node> Nodes::add(Entry entry, std::string_view label)
{
    const Node node = end();
    const std::size_t bytes = ownCount() * sizeof(Entry) + m_points.size() * sizeof(RealPoint)
                              + m_labels.size() * sizeof(Label) + m_letters.size();
    if (node == Event::lastNode || bytes > mostDefinitionBytes)
        return fail(Text::tr("there is no room for more than {0} nodes", ownCount()));
    if (!label.empty()) {
        const auto number = addLabel(label.substr(0, PATHSCOPE_LONGEST_TEXT));
        PATHSCOPE_TRY(number);
        entry.labelNumber = *number;
    }
    PATHSCOPE_TRY(m_entries.append({&entry, 1}));
    return node;
}

Result<std::uint32_t> Nodes::addLabel(std::string_view text)
{
    const auto at = m_letters.append(text);
    PATHSCOPE_TRY(at);
    const Label label{std::uint32_t(*at), std::uint32_t(text.size())};
    return m_labels.append({&label, 1}).map([](std::size_t index) {
        return std::uint32_t(index + 1);
    });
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
    if (!isOwn(node) || entryOf(node).labelNumber == 0)
        return {};
    const Label label = m_labels[entryOf(node).labelNumber - 1];
    return {&m_letters[label.at], label.size};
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
