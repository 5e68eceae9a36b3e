#pragma once

#include "render/DirtyBlocks.h"
#include "render/ink/Coverage.h"
#include "render/ink/RealNodes.h"

namespace pathscope {

/// The real nodes of one run as pixels, in one viewport and style. It follows the run from moment
/// to moment by drawing again only the nodes that change.
class NodeInk
{
public:
    NodeInk(const NodeTree& tree, const Viewport& viewport);

    /// The style must be the same.
    bool canFollow(const NodeTree& tree) const;
    /// Marks where the picture changes.
    void follow(const NodeTree& tree, DirtyBlocks& dirty);
    void paint(QImage& image, QRect rect) const;

private:
    void add(Node node, const NodeMark& mark, int sign, DirtyBlocks& dirty);

    NodeTree m_tree;
    Viewport m_viewport;
    NodeSizes m_sizes;
    bool m_isFresh = true;
    std::vector<NodeMark> m_marks; ///< as they are drawn, counted from the first own node
    Coverage m_rims;
    std::array<Coverage, 2> m_lines; ///< by side
    Coverage m_heated;
    Coverage m_heatShares;
    std::array<Coverage, lookCount> m_dots;
};

} // namespace pathscope
