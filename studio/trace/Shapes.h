#pragma once

#include "trace/Nodes.h"

namespace pathscope {

/// Whether both coordinates are finite and below 1e9.
inline bool isDrawable(RealPoint point)
{
    return std::abs(point.x) < 1e9 && std::abs(point.y) < 1e9;
}

/// As abi/nodes.h describes it. It does not own its points or its text.
struct Shape
{
    PathscopeDefinitionType type = PATHSCOPE_LINE;
    std::uint8_t flags = 0;
    std::uint32_t layer = 0; ///< a text id
    Node node = noNode;      ///< under PATHSCOPE_WHILE_CURRENT
    std::span<const RealPoint> points;
    std::string_view text;

    bool has(PathscopeShapeFlag flag) const { return (flags & flag) != 0; }
    /// Whether it is of a known type, with the points that this needs, all drawable.
    bool isDrawable() const;
};

/// The shapes of a run, in the order of their Draw events. One thread adds, while any number read.
class Shapes
{
public:
    /// Returns its id, or fails at the limit.
    Result<std::uint32_t> add(const Shape& shape);

    std::uint32_t size() const { return std::uint32_t(m_entries.size()); }
    Shape operator[](std::uint32_t id) const
    {
        const Entry& entry = m_entries[id];
        const auto text = m_texts.slice(entry.textAt, entry.textSize);
        return {PathscopeDefinitionType(entry.type),
                entry.flags,
                entry.layer,
                entry.node,
                m_points.slice(entry.pointsAt, entry.pointCount),
                {text.data(), text.size()}};
    }

private:
    struct Entry
    {
        std::uint32_t layer;
        Node node;
        std::uint32_t pointsAt;
        std::uint32_t pointCount;
        std::uint32_t textAt;
        std::uint16_t textSize;
        std::uint8_t type;
        std::uint8_t flags;
    };

    AppendOnly<Entry> m_entries;
    AppendOnly<RealPoint> m_points;
    AppendOnly<char> m_texts;
};

/// In the user's language.
std::string nameOf(PathscopeDefinitionType type);

} // namespace pathscope
