#pragma once

#include "grid/Point.h"
#include "trace/EventKind.h"

#include <bit>

namespace pathscope {

using graph::Key;
using graph::Node;
using graph::noNode;

/// The one place where an event's 16 bytes are taken apart. Each accessor says which kinds have it.
/// Nothing in an event can be trusted: it is exactly what the algorithm reported.
class Event
{
public:
    /// No map or run has it.
    static constexpr Node lastNode = (1U << 28) - 1;

    Event() = default;
    /// For the kinds up to Mark. `argument` is the parent, text id, block size or symbol.
    Event(EventKind kind, Node node, std::uint32_t argument = noNode, float g = 0, float h = 0)
        : m_nodeAndKind(node << 4 | std::uint32_t(kind))
        , m_argument(argument)
        , m_values{std::bit_cast<std::uint32_t>(g), std::bit_cast<std::uint32_t>(h)}
    {}

    /// For the kinds from Field on, as abi/details.h lays them out.
    static Event detail(EventKind kind, Node node, std::uint32_t id = 0, std::uint64_t value = 0)
    {
        Event event(EventKind::Field, node,
                    std::uint32_t(int(kind) - int(EventKind::Field)) << idBits | (id & idMask));
        event.m_values = {std::uint32_t(value), std::uint32_t(value >> 32)};
        return event;
    }
    static Event ofField(Node node, std::uint32_t nameId, double value)
    {
        return detail(EventKind::Field, node, nameId, pathscope_bits_of_double(value));
    }
    static Event ofTextField(Node node, std::uint32_t nameId, std::uint32_t valueId,
                             bool isJson = false)
    {
        return detail(EventKind::TextField, node, nameId, valueId | std::uint64_t{isJson} << 32);
    }
    static Event ofKey(EventKind kind, Node node, Key key)
    {
        return detail(kind, node, pathscope_fingerprint(key.first),
                      pathscope_bits_of_float(key.first)
                          | pathscope_bits_of_float(key.second) << 32);
    }
    static Event ofLink(Node node, Node from, double cost)
    {
        return detail(EventKind::Link, node, 0,
                      pathscope_bits_of_float(cost) | std::uint64_t{from} << 32);
    }

    static Event ofWaypoint(RealPoint point)
    {
        return detail(EventKind::Waypoint, noNode, 0,
                      pathscope_bits_of_float(point.x) | pathscope_bits_of_float(point.y) << 32);
    }

    /// The kind up to Mark, PATHSCOPE_DETAIL or PATHSCOPE_DEFINITION.
    unsigned code() const { return m_nodeAndKind & 15U; }
    EventKind kind() const
    {
        if (code() < PATHSCOPE_DETAIL) [[likely]]
            return EventKind(code());
        const unsigned kind = PATHSCOPE_DETAIL + (m_argument >> idBits);
        return code() == PATHSCOPE_DETAIL && kind < eventKindCount ? EventKind(kind)
                                                                   : EventKind::Unknown;
    }
    Node node() const { return m_nodeAndKind >> 4; }
    /// The same event about another node.
    Event about(Node node) const
    {
        Event event = *this;
        event.m_nodeAndKind = node << 4 | code();
        return event;
    }

    /// kinds::withParent
    Node parent() const { return std::min(m_argument, lastNode); }
    /// kinds::withG
    float g() const { return std::bit_cast<float>(m_values[0]); }
    /// kinds::withParent
    float h() const { return std::bit_cast<float>(m_values[1]); }
    /// kinds::withText: a note, a mark's type, or the name of a layer or field.
    std::uint32_t textId() const
    {
        return code() == PATHSCOPE_DETAIL ? m_argument & idMask : m_argument;
    }
    /// Paint and Field
    double value() const
    {
        return code() == PATHSCOPE_DETAIL ? std::bit_cast<double>(m_values) : g();
    }
    /// TextField
    std::uint32_t valueTextId() const { return m_values[0]; }
    /// TextField: the text spells a trace's list, mapping, boolean or null.
    bool isJson() const { return m_values[1] != 0; }
    /// kinds::keying
    Key key() const { return {g(), h()}; }
    /// kinds::keying: equal where the first numbers of two keys were, before they were rounded.
    std::uint32_t keyFingerprint() const { return m_argument & idMask; }
    /// Link
    Node linkSource() const { return std::min(m_values[1], lastNode); }
    float linkCost() const { return g(); }
    /// Draw and Erase
    std::uint32_t shapeId() const { return m_values[0]; }
    /// Solution: its number among the run's improvements, from 1; 0 if it only names a node.
    std::uint32_t improvementNumber() const { return m_argument; }
    /// Reset
    int blockSize() const { return int(std::clamp(m_argument, 1U, 1024U)); }
    /// PathPop
    bool forgets() const { return m_argument != 0; }
    /// Symbol
    char symbol() const { return char(m_argument); }
    /// MapChange
    std::uint8_t tile() const { return std::uint8_t(m_argument); }
    /// See
    int cellCount() const { return int(m_argument & idMask); }
    /// Replan: nothing is left of the searches before, nor of their preparing.
    bool isAfresh() const { return (m_argument & idMask) != 0; }
    /// Waypoint
    RealPoint waypoint() const { return {g(), h()}; }
    /// Answer: infinite if there is no path, and NaN for one that is not legal.
    double planCost() const { return value(); }

private:
    static constexpr int idBits = 24;
    static constexpr std::uint32_t idMask = (1U << idBits) - 1;

    std::uint32_t m_nodeAndKind = std::uint32_t(EventKind::Mark);
    std::uint32_t m_argument = noNode;
    std::array<std::uint32_t, 2> m_values{};
};
static_assert(sizeof(Event) == sizeof(PathscopeEvent));

} // namespace pathscope
