// How events become nodes. PosthocGraphRun.cpp makes the run of them.
#include "formats/PosthocGraph.h"

#include "base/ByteStream.h"
#include "base/Strings.h"

namespace pathscope {

namespace {

std::optional<RealPoint> ifFinite(RealPoint point)
{
    return std::isfinite(point.x) && std::isfinite(point.y) ? std::optional(point) : std::nullopt;
}

std::optional<RealPoint> pointNamed(const PosthocEvent& source, std::string_view x,
                                    std::string_view y)
{
    const auto number = [&](std::string_view name) {
        const auto field = std::ranges::find(source.fields, name, &PosthocField::name);
        return field == source.fields.end() ? graph::unstated
                                            : field->number.value_or(graph::unstated);
    };
    return ifFinite({number(x), number(y)});
}

/// The node's place, and in Anya and Polyanya then the ends of the interval that is seen from it.
std::vector<RealPoint> cornersOf(const PosthocEvent& source)
{
    if (const auto plain = ifFinite({source.x, source.y}))
        return {*plain};
    const auto root = pointNamed(source, "cx", "cy");
    const auto first = pointNamed(source, "x1", "y1");
    const auto second = pointNamed(source, "x2", "y2");
    if (root)
        return first && second ? std::vector{*root, *first, *second} : std::vector{*root};
    const auto third = pointNamed(source, "x3", "y3");
    return first && second && third ? std::vector{*first, *second, *third}
                                    : std::vector<RealPoint>();
}

} // namespace

Result<> PosthocGraphImporter::receive(const PosthocEvent& source)
{
    const std::string typeName = lowered(source.type);
    PosthocType type = PosthocType::named(typeName);
    if (type.kind == EventKind::Solution && source.hasFailedCost()) {
        type.kind = EventKind::Mark;
        m_hasGivenUp = true;
    }
    const std::vector<RealPoint> corners = cornersOf(source);
    for (const RealPoint corner : corners)
        m_bounds.add(corner, corner == RealPoint(source.x, source.y));
    const auto node =
        nodeOf(source, corners.empty() ? std::nullopt : std::optional(corners[0]), type.kind);
    PATHSCOPE_TRY(node);
    const Node parent = parentOf(source);
    std::uint32_t argument = kinds::withParent.contains(type.kind) ? parent : noNode;
    if (type.kind == EventKind::Mark)
        argument = m_stage.textId(typeName);
    const Event event(directed(type.kind, *node, parent), *node, argument, float(source.g),
                      float(source.estimate()));
    m_stage.add(event);
    keepSpelling(source, event, parent);
    follow(event);
    noteEnds(source, type, event, parent);

    // A place may be scaled or rounded, so the coordinates stay as fields.
    for (const auto& [name, value] : {std::pair{"x", source.x}, std::pair{"y", source.y}}) {
        if (!std::isnan(value))
            m_stage.setField(*node, {name, value});
    }
    for (const PosthocField& field : source.fields)
        m_stage.setField(*node, field);
    if (corners.size() > 1)
        PATHSCOPE_TRY(drawInterval(*node, corners));
    return m_stage.flushIfFull();
}

/// Without an id a node is known by its place, and without either it is new each time.
Result<Node> PosthocGraphImporter::nodeOf(const PosthocEvent& source,
                                          std::optional<RealPoint> place, EventKind kind)
{
    const bool hasId = !source.id.empty() && source.id != "null";
    if (!hasId && !place && !kinds::withParent.contains(kind))
        return noNode;
    Node unnamed = noNode;
    Node& node = hasId || place
                     ? m_nodes[std::hash<std::string_view>()(hasId ? source.id : bytesOf(&*place))]
                     : unnamed;
    if (node == noNode) {
        if (m_vertices.size() + 1 == Event::lastNode)
            return fail(Text::tr("there is no room for more than {0} nodes", m_vertices.size()));
        m_vertices.push_back({hasId ? source.id : ""});
        node = Node(m_vertices.size());
    }
    if (!vertexOf(node).place)
        vertexOf(node).place = place;
    return node;
}

Node PosthocGraphImporter::parentOf(const PosthocEvent& source) const
{
    const Node known = m_nodes.value(std::hash<std::string_view>()(source.parentId));
    return known != noNode || namesNoNode(source.parentId) ? known : Event::lastNode;
}

/// A search from both ends shows itself by a second root, at the destination.
EventKind PosthocGraphImporter::directed(EventKind kind, Node node, Node parent) const
{
    if (kind != EventKind::Expand && kind != EventKind::Generate)
        return kind;
    bool isBackward = parent == noNode && node == m_destination && node != m_source;
    if (isSearched(parent))
        isBackward = vertexOf(parent).isBackward;
    else if (isSearched(node))
        isBackward = vertexOf(node).isBackward;
    if (!isBackward)
        return kind;
    return kind == EventKind::Expand ? EventKind::ExpandBackward : EventKind::GenerateBackward;
}

/// Where the writer would not come back to the trace's own words, they follow the event as fields
/// of no node.
void PosthocGraphImporter::keepSpelling(const PosthocEvent& source, const Event& event, Node parent)
{
    const EventKind kind = event.kind();
    const Vertex* const vertex = isVertex(event.node()) ? &vertexOf(event.node()) : nullptr;
    if (kind == EventKind::Mark
            ? source.type != lowered(source.type)
            : source.type != foreignTypeOf(kind, vertex && vertex->wasGenerated))
        m_stage.setField(noNode, {.name = "type", .text = source.type});
    const bool hasOtherParent = !kinds::withParent.contains(kind) && parent != noNode
                                && (!vertex || vertex->parent != parent);
    if (parent == Event::lastNode || hasOtherParent)
        m_stage.setField(noNode, {.name = "pId", .text = source.parentId});
    // A solution's cost keeps all its digits, and any other a float's.
    const auto keepCost = [&](const char* name, double cost, float written) {
        const bool isKept = kind == EventKind::Solution
                                ? asWritten(written) == cost
                                : std::abs(written - cost) <= 2e-7 * std::abs(cost);
        if (!std::isnan(cost) && !isKept)
            m_stage.setField(noNode, {name, cost});
    };
    keepCost("g", source.g, event.g());
    keepCost("f", source.f, event.g() + event.h());
}

void PosthocGraphImporter::follow(const Event& event)
{
    const EventKind kind = event.kind();
    const bool generates = kinds::generating.contains(kind);
    if (!generates && (!kinds::expanding.contains(kind) || isSearched(event.node())))
        return;
    Vertex& vertex = vertexOf(event.node());
    if (isSearched(event.parent())) {
        const Vertex& parent = vertexOf(event.parent());
        if (vertex.place && parent.place)
            m_calibration.addLink(vertex.place->rounded() - parent.place->rounded(),
                                  event.g() - parent.g);
    }
    vertex.parent = event.parent();
    vertex.g = event.g();
    vertex.h = event.h();
    vertex.isSearched = true;
    vertex.wasGenerated = vertex.wasGenerated || generates;
    vertex.isBackward = kinds::backward.contains(kind);
    if (m_root == noNode && !vertex.isBackward)
        m_root = event.node();
}

void PosthocGraphImporter::noteEnds(const PosthocEvent& source, PosthocType type,
                                    const Event& event, Node parent)
{
    const Node node = event.node();
    if (type.role == PosthocType::Source && m_source == noNode)
        m_source = node;
    else if (type.role == PosthocType::Destination && m_destination == noNode)
        m_destination = node;
    else if (type.role == PosthocType::PathStep && node != noNode)
        m_listedPath.push_back(node);
    else if (event.kind() == EventKind::Solution)
        m_ending = {node, parent, source.g, source.f};
    else if (event.kind() == EventKind::Expand)
        m_lastExpanded = node;
}

Result<> PosthocGraphImporter::drawInterval(Node node, std::span<const RealPoint> corners)
{
    if (std::exchange(vertexOf(node).hasInterval, true) || corners[1] == corners[2])
        return {};
    const auto draw = [&](PathscopeDefinitionType type, std::uint8_t flags, const char* layer,
                          std::span<const RealPoint> points) {
        flags |= PATHSCOPE_WHILE_CURRENT;
        return m_stage.addShape({type, flags, m_stage.textId(layer), node, points})
            .map([this](const Event& event) { m_stage.add(event); });
    };
    PATHSCOPE_TRY(draw(PATHSCOPE_POLYGON, PATHSCOPE_FILLED, "view", corners));
    return draw(PATHSCOPE_LINE, 0, "interval", corners.subspan(1));
}

} // namespace pathscope
