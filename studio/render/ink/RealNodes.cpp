#include "render/ink/RealNodes.h"

#include "render/Looks.h"
#include "render/SceneColours.h"

namespace pathscope {

namespace {

NodeColours nodeColoursOf(const Scene& scene)
{
    const Theme& theme = *scene.style.theme;
    NodeColours colours{};
    for (std::size_t look = 0; look < lookCount; ++look)
        colours.dots[look] = colourOfLook(theme, Look(look), Surface::Dot);
    const Surface surface = scene.hasBusyGround() ? Surface::Relief : Surface::Dot;
    const unsigned faintness = scene.hasBusyGround() ? 0 : 45;
    colours.lines = {
        mixed(colourOfLook(theme, Look::Closed, surface), theme.floor, faintness),
        mixed(colourOfLook(theme, Look::ClosedBackward, surface), theme.floor, faintness)};
    return colours;
}

} // namespace

NodeMark markOf(Node node, const SearchState& state, const Heat& heat)
{
    const auto known = state.nodes().realPointOf(node) ? state.known(node) : std::nullopt;
    if (!known)
        return {};
    const double share = heat.shareOf(*known);
    return {known->record.parent, known->look,
            std::isnan(share) ? std::nullopt : std::optional(std::uint8_t(share * 255)),
            known->side};
}

NodeSizes::NodeSizes(const Scene& scene, const Viewport& viewport)
{
    const QSizeF map = viewport.rectOf(scene.problem.map.area()).size();
    // In powers of two, so that a growing run is seldom drawn afresh.
    const auto count = double(std::bit_ceil(scene.moment->state.nodes().ownCount()));
    const double spacing = std::sqrt(map.width() * map.height() / count);
    const double ratio = scene.pixelRatio;
    radius = std::clamp(spacing * 0.14, 0.6 * ratio, 4 * ratio);
    lineWidth = std::clamp(spacing * 0.07, 0.4 * ratio, 1.5 * ratio);
    lineWidth = std::max(lineWidth, scene.leastMark / 12);
    rim = scene.hasBusyGround() ? std::min(ratio, lineWidth) : 0;
}

std::vector<NodeTree> nodeTreesOf(const Scene& scene)
{
    if (!scene.showsSearch())
        return {};
    if (!scene.other)
        return scene.hasRealNodes() ? std::vector{NodeTree{scene, nodeColoursOf(scene)}}
                                    : std::vector<NodeTree>();
    std::vector<NodeTree> trees;
    for (const bool isFirst : {false, true}) {
        NodeTree tree{scene, {}};
        tree.scene.moment = isFirst ? scene.moment : scene.other;
        tree.scene.other = nullptr;
        tree.scene.style.chooseHeat("none");
        tree.colours.lines.fill(colourOfDifference(scene, isFirst, !isFirst));
        tree.colours.dots.fill(tree.colours.lines.front());
        if (tree.scene.hasRealNodes())
            trees.push_back(std::move(tree));
    }
    return trees;
}

std::optional<QPointF> pixelOf(Node node, const Nodes& nodes, const Viewport& viewport)
{
    const auto place = nodes.placeOf(node);
    return place && isDrawable(*place) ? std::optional(viewport.centreOf(*place)) : std::nullopt;
}

Node realNodeNear(QPointF pixel, double reach, const SearchState& state, const Viewport& viewport)
{
    Node nearest = noNode;
    double least = reach * reach;
    const Nodes& nodes = state.nodes();
    for (Node node = nodes.firstOwn(), end = nodes.end(); node < end; ++node) {
        const auto point = nodes.realPointOf(node);
        if (!point)
            continue;
        const QPointF offset = viewport.centreOf(*point) - pixel;
        if (const double square = QPointF::dotProduct(offset, offset);
            square <= least && state.known(node)) {
            least = square;
            nearest = node;
        }
    }
    return nearest;
}

} // namespace pathscope
