#include "render/ink/ShapeInk.h"

namespace pathscope {

namespace {

/// Fewer shapes than this are drawn sooner than a sheet is copied and painted.
constexpr std::uint32_t longJump = 1 << 14;
constexpr std::size_t mostKeyframeBytes = std::size_t{256} << 20;

/// With only its first shapes.
Drawing shortened(Drawing drawing, std::uint32_t count)
{
    drawing.drawnCount = count;
    for (std::uint32_t* number :
         {&drawing.preparedCount, &drawing.firstSinceReset, &drawing.firstOfIteration})
        *number = std::min(*number, count);
    for (Drawing::Layer& layer : drawing.layers)
        layer.erasedBefore = std::min(layer.erasedBefore, count);
    return drawing;
}

} // namespace

ShapeInk::ShapeInk(const Scene& scene, const Viewport& viewport)
    : m_scene(scene)
    , m_viewport(viewport)
    , m_layerBytes(sizeof(std::uint32_t) * viewport.size.width() * viewport.size.height())
    , m_sheet(scene, viewport)
    , m_keyframes{{0, m_sheet}}
{}

bool ShapeInk::canFollow(const Scene& scene) const
{
    return scene.moment->run == m_scene.moment->run && scene.layerNames == m_scene.layerNames
           && scene.hasBusyGround() == m_scene.hasBusyGround();
}

void ShapeInk::follow(const Scene& scene, DirtyBlocks& dirty)
{
    const Drawing& target = scene.moment->state.drawing();
    if (target.preparedCount != m_crowding.preparedCount()) {
        m_crowding = {scene, m_viewport};
        dirty.addAll();
    }
    // While the user zooms or pans, each picture is a first, and keyframes would be wasted.
    if (!std::exchange(m_isFresh, false) && m_sheet.distanceTo(target) > longJump) {
        startFromNearest(target, dirty);
        leaveKeyframesTowards(target, dirty);
    }
    m_sheet.become(target, NodesInFocus::of(scene), dirty);
}

void ShapeInk::startFromNearest(const Drawing& target, DirtyBlocks& dirty)
{
    const auto nearest = std::ranges::min_element(
        m_keyframes, {}, [&](const auto& keyframe) { return keyframe.second.distanceTo(target); });
    if (nearest->second.distanceTo(target) + longJump < m_sheet.distanceTo(target)) {
        m_sheet = nearest->second;
        dirty.addAll();
    }
}

void ShapeInk::leaveKeyframesTowards(const Drawing& target, DirtyBlocks& dirty)
{
    const std::size_t sheetBytes =
        m_layerBytes * (target.layers.size() + std::size_t(m_scene.hasBusyGround()));
    const auto room =
        std::uint32_t(std::clamp<std::size_t>(mostKeyframeBytes / (sheetBytes + 1), 1, 32));
    const std::uint32_t spacing =
        std::max(2 * longJump, std::bit_ceil(m_scene.moment->run->shapes().size() / room));
    std::erase_if(m_keyframes, [&](const auto& keyframe) { return keyframe.first % spacing != 0; });

    const auto [least, most] = std::minmax({m_sheet.drawing().drawnCount, target.drawnCount});
    std::vector<std::uint32_t> stops;
    for (std::uint32_t count = (least / spacing + 1) * spacing; count < most; count += spacing) {
        if (!m_keyframes.contains(count))
            stops.push_back(count);
    }
    if (target.drawnCount < most)
        std::ranges::reverse(stops);
    for (const std::uint32_t count : stops) {
        m_sheet.become(shortened(target, count), {}, dirty);
        m_keyframes.emplace(count, m_sheet);
    }
}

} // namespace pathscope
