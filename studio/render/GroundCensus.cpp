#include "render/GroundCensus.h"

namespace pathscope {

namespace {

template <typename T>
GroundCensus::Found valuesIn(const Layer<T>& layer)
{
    constexpr int mostSamples = 1 << 16;
    const int stride = (layer.width() * layer.height() / mostSamples) | 1;
    GroundCensus::Found isFound{};
    for (int y = 0; y < layer.height(); ++y) {
        const std::span<const T> row = layer.row(y);
        // Each row starts elsewhere, so that no straight road slips between the samples.
        for (int x = y * 7919 % stride; x < layer.width(); x += stride)
            isFound[std::size_t(row[x])] = true;
    }
    return isFound;
}

} // namespace

GroundCensus::GroundCensus(const Map& map)
    : tiles(valuesIn(map.tiles))
{
    if (map.terrain) {
        cover = valuesIn(map.terrain->cover);
        roads = valuesIn(map.terrain->roads);
    }
}

} // namespace pathscope
