#include "render/ink/NodeInk.h"

#include "base/ByteStream.h"
#include "render/ink/Clipping.h"
#include "render/ink/Outline.h"

namespace pathscope {

NodeInk::NodeInk(const NodeTree& tree, const Viewport& viewport)
    : m_tree(tree)
    , m_viewport(viewport)
    , m_sizes(tree.scene, viewport)
    , m_rims(viewport.size)
    , m_heated(viewport.size)
    , m_heatShares(viewport.size)
{
    m_lines.fill(Coverage(viewport.size));
    m_dots.fill(Coverage(viewport.size));
}

bool NodeInk::canFollow(const NodeTree& tree) const
{
    const Scene& known = m_tree.scene;
    return tree.scene.moment->run == known.moment->run && tree.scene.style == known.style
           && tree.colours.lines == m_tree.colours.lines
           && tree.scene.heatRange.least == known.heatRange.least
           && tree.scene.heatRange.most == known.heatRange.most
           && NodeSizes(tree.scene, m_viewport) == m_sizes;
}

void NodeInk::follow(const NodeTree& tree, DirtyBlocks& dirty)
{
    const Scene before = std::exchange(m_tree, tree).scene;
    const SearchState& state = tree.scene.moment->state;
    const Nodes& nodes = state.nodes();
    const Heat heat(tree.scene);
    m_marks.resize(nodes.ownCount());
    const auto review = [&](std::size_t number) {
        const auto node = Node(nodes.firstOwn() + number);
        if (const NodeMark mark = markOf(node, state, heat); mark != m_marks[number]) {
            add(node, std::exchange(m_marks[number], mark), -1, dirty);
            add(node, mark, 1, dirty);
        }
    };
    const auto differs = [](const SearchTile& a, const SearchTile& b, std::size_t place) {
        return a.looks[place] != b.looks[place]
               || bytesOf(&a.entries[place]) != bytesOf(&b.entries[place]);
    };
    const SharedTiles<SearchTile> nothing;
    for (const SearchState::Side side : SearchState::sides)
        forEachChangedPlace(m_isFresh ? nothing : before.moment->state.ownNodes(side),
                            state.ownNodes(side), differs, review);
    heat.forEachFieldChange(Heat(before), [&](Node node) {
        if (nodes.isOwn(node))
            review(node - nodes.firstOwn());
    });
    m_isFresh = false;
}

void NodeInk::add(Node node, const NodeMark& mark, int sign, DirtyBlocks& dirty)
{
    const Nodes& nodes = m_tree.scene.moment->state.nodes();
    const auto centre = mark.look == Look::Unseen ? std::nullopt : pixelOf(node, nodes, m_viewport);
    if (!centre)
        return;
    const QLineF line(*centre, pixelOf(mark.parent, nodes, m_viewport).value_or(*centre));
    const QRectF reach =
        grown(QRectF(line.p1(), line.p2()).normalized(), m_sizes.radius + 2 * m_sizes.rim + 2);
    if (!touches(reach, QRectF({}, m_viewport.size)))
        return;
    dirty.add(reach);

    const auto draw = [&](Coverage& lines, Coverage& dots, double growth, int weight) {
        lines.addLine(line, m_sizes.lineWidth + 2 * growth, sign * weight);
        dots.addDisc(*centre, m_sizes.radius + growth, sign * weight);
    };
    if (m_sizes.rim > 0)
        draw(m_rims, m_rims, m_sizes.rim, Coverage::opaque);
    if (mark.heat) {
        draw(m_heated, m_heated, 0, Coverage::opaque);
        draw(m_heatShares, m_heatShares, 0, *mark.heat);
    } else {
        draw(m_lines[mark.side], m_dots[std::size_t(mark.look)], 0, Coverage::opaque);
    }
}

void NodeInk::paint(QImage& image, QRect rect) const
{
    m_rims.paint(image, rect, m_tree.scene.style.theme->floor, unsigned(256 * rimOpacity));
    for (const SearchState::Side side : SearchState::sides)
        m_lines[side].paint(image, rect, m_tree.colours.lines[side]);
    m_heated.paintAsHeat(image, rect, m_heatShares, *m_tree.scene.style.theme);
    for (std::size_t look = 0; look < lookCount; ++look)
        m_dots[look].paint(image, rect, m_tree.colours.dots[look]);
}

} // namespace pathscope
