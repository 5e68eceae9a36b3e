// How nodes at real coordinates look: a dot, and a line to the parent.
#pragma once

#include "render/Heat.h"
#include "render/Viewport.h"

namespace pathscope {

/// All that the picture of a node depends on.
struct NodeMark
{
    Node parent = noNode;
    Look look = Look::Unseen; ///< which is not drawn
    std::optional<std::uint8_t> heat;
    SearchState::Side side = SearchState::Forward;

    friend bool operator==(const NodeMark&, const NodeMark&) = default;
};

NodeMark markOf(Node node, const SearchState& state, const Heat& heat);

/// In pixels. They shrink as the nodes of the whole run crowd together.
struct NodeSizes
{
    NodeSizes(const Scene& scene, const Viewport& viewport);

    double radius;
    double lineWidth;
    double rim; ///< 0 on a plain ground

    friend bool operator==(const NodeSizes&, const NodeSizes&) = default;
};

struct NodeColours
{
    std::array<QRgb, lookCount> dots;
    std::array<QRgb, 2> lines; ///< by side
};

/// A run's real nodes, with the scene that shows that run alone.
struct NodeTree
{
    Scene scene;
    NodeColours colours{};
};

/// None, one, or in the Difference view up to two, each in a colour of its own.
std::vector<NodeTree> nodeTreesOf(const Scene& scene);

/// Nothing if it has no place that can be drawn.
std::optional<QPointF> pixelOf(Node node, const Nodes& nodes, const Viewport& viewport);
/// The nearest real node that the search has seen, within some pixels, or noNode.
Node realNodeNear(QPointF pixel, double reach, const SearchState& state, const Viewport& viewport);

} // namespace pathscope
