#include "render/ink/Ink.h"

namespace pathscope {

void Ink::follow(const Scene& scene, const Viewport& viewport, DirtyBlocks& dirty)
{
    const bool hasShapes =
        scene.showsSearch() && !scene.other && scene.moment->run->shapes().size() > 0;
    if (m_shapes && !(hasShapes && m_shapes->canFollow(scene))) {
        m_shapes.reset();
        dirty.addAll();
    }
    if (hasShapes)
        (m_shapes ? *m_shapes : m_shapes.emplace(scene, viewport)).follow(scene, dirty);

    const std::vector<NodeTree> trees = nodeTreesOf(scene);
    if (!std::ranges::equal(m_trees, trees, &NodeInk::canFollow)) {
        m_trees.clear();
        for (const NodeTree& tree : trees)
            m_trees.emplace_back(tree, viewport);
        dirty.addAll();
    }
    for (std::size_t index = 0; index < trees.size(); ++index)
        m_trees[index].follow(trees[index], dirty);
}

void Ink::paint(QImage& image, QRect rect) const
{
    if (m_shapes)
        m_shapes->paint(image, rect);
    for (const NodeInk& tree : m_trees)
        tree.paint(image, rect);
}

std::vector<PlacedText> Ink::texts() const
{
    return m_shapes ? m_shapes->texts() : std::vector<PlacedText>();
}

} // namespace pathscope
