#include "render/GroundCensus.h"

namespace pathscope {

namespace {

template <typename T>
GroundCensus::Found valuesIn(const Layer<T>& layer, Area area)
{
    constexpr int mostSamples = 1 << 16;
    const int stride = (area.width() * area.height() / mostSamples) | 1;
    const float share = float(stride) / float(std::max(area.width() * area.height(), 1));
    GroundCensus::Found found{};
    for (int y = area.top; y < area.bottom; ++y) {
        const std::span<const T> row = layer.row(y);
        // Each row starts elsewhere, so that no straight road slips between the samples.
        for (int x = area.left + y * 7919 % stride; x < area.right; x += stride)
            found[std::size_t(row[x])] += share;
    }
    return found;
}

} // namespace

GroundCensus::GroundCensus(const Map& map, Area area)
    : m_map(map)
    , m_area(area)
    , m_tiles(valuesIn(map.tiles, area))
{
    if (map.terrain) {
        m_cover = valuesIn(map.terrain->cover, area);
        m_roads = valuesIn(map.terrain->roads, area);
    }
}

bool GroundCensus::isOf(const Map& map, Area area) const
{
    if (area != m_area || !map.tiles.sharesAllWith(m_map.tiles))
        return false;
    if (!map.terrain || !m_map.terrain)
        return !map.terrain && !m_map.terrain;
    return map.terrain->cover.sharesAllWith(m_map.terrain->cover)
           && map.terrain->roads.sharesAllWith(m_map.terrain->roads);
}

} // namespace pathscope
