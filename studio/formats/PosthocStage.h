#pragma once

#include "formats/PosthocParser.h"

#include <QHash>

#include <unordered_map>

namespace pathscope {

/// Holds a trace's events, texts and shapes until its end. Only then is its map known, and with
/// that the ids of its nodes.
class PosthocStage
{
public:
    void add(const Event& event);
    /// Adds an event only if the node's field changes. One about no node describes the event before
    /// it, and is always added.
    void setField(Node node, const PosthocField& field);
    /// Returns the event that draws it.
    Result<Event> addShape(const Shape& shape);
    std::uint32_t textId(const std::string& text);
    Result<> flushIfFull() { return m_writer.flushIfFull(); }

    /// `nodeOf` is not asked about noNode.
    Result<> moveTo(Run& run, const std::function<Node(Node)>& nodeOf,
                    const std::function<RealPoint(RealPoint)>& placeOf = std::identity());

private:
    EventLog m_log;
    EventWriter m_writer{m_log};
    Shapes m_shapes;
    std::unordered_map<std::string, std::uint32_t> m_textIds;
    QHash<std::uint64_t, Event> m_fields; ///< by node and name
};

} // namespace pathscope
