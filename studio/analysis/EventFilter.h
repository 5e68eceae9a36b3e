// Picks events out of a log, for lists and for breakpoints.
#pragma once

#include "base/Task.h"
#include "trace/Run.h"

#include <unordered_map>

namespace pathscope {

/// An event must meet all that is given.
struct EventFilter
{
    enum class Relation { Any, AtLeast, AtMost, Is };

    std::optional<EventKind> kind;
    /// As Nodes::nameOf() writes it, or a label alone. "X,Y" stands for every node in that cell.
    std::string nodeName;
    std::optional<Node> node;
    /// "g", "h" or "f" of a generation, the "key" of a keying, or the name of a field that is set.
    std::string field;
    Relation relation = Relation::Any;
    std::string value; ///< a number, or the text that a field is to be

    friend bool operator==(const EventFilter&, const EventFilter&) = default;
};

/// A field of texts is a field to users.
inline KindSet kindsNamedLike(EventKind kind)
{
    return kinds::settingAField.contains(kind) ? kinds::settingAField : KindSet{kind};
}

/// A filter, made ready for one run. One thread at a time.
class EventMatcher
{
public:
    EventMatcher(const Run& run, EventFilter filter);

    bool matches(const Event& event)
    {
        return (!m_filter.node || event.node() == *m_filter.node)
               && (m_filter.nodeName.empty() || isNamed(event.node()) || seesTheCell(event))
               && (!m_filter.kind || m_kinds.contains(event.kind()))
               && (m_filter.field.empty() || hasValue(event));
    }

private:
    bool isNamed(Node node) const
    {
        return node < m_run.nodes().firstOwn() ? node == m_cell && m_label.empty() && node != noNode
                                               : isOwnNamed(node);
    }
    /// Such an event names only the first cell of its row.
    bool seesTheCell(const Event& event) const
    {
        return m_cell - event.node() < Node(Map::longestSide) && event.kind() == EventKind::See
               && int(m_cell - event.node()) < event.cellCount() && m_label.empty();
    }
    bool isOwnNamed(Node node) const;
    bool hasValue(const Event& event);
    bool isRelated(double value, double tolerance) const;
    bool textIs(std::uint32_t id, const std::string& text,
                std::unordered_map<std::uint32_t, bool>& known) const;

    const Run& m_run;
    EventFilter m_filter;
    KindSet m_kinds{};
    Cell m_cell = noCell;
    std::string m_label; ///< what follows the cell in the name
    std::optional<Node> m_numbered;
    std::optional<double> m_number;
    std::unordered_map<std::uint32_t, bool> m_isField;
    std::unordered_map<std::uint32_t, bool> m_isValue;
};

/// The indices of the first `most` matches from `begin` on.
std::vector<Position> findEvents(const Run& run, const EventFilter& filter, Position begin,
                                 std::size_t most, const Task& task);

} // namespace pathscope
