// SPDX-License-Identifier: MIT
#include "grid/Viewshed.h"

#include "base/Parallel.h"

namespace pathscope {

namespace {

/// The planet's curve per square metre of distance, less the bending of light by the earth's air.
double dropPerSquareMetre(const Georeference& place)
{
    if (place.unit == Georeference::Unit::Cells)
        return 0;
    return (place.ellipsoid.isEarth() ? 0.85714 : 1) / (2 * place.ellipsoid.radius);
}

/// Sweeps outwards through one eighth of the view. For each cell of a ring it keeps the height of
/// the horizon there, which follows from the two cells between it and the eye.
void sweepOctant(const Terrain& terrain, const Observer& observer, int octant,
                 std::vector<std::uint8_t>& seen)
{
    const Area area = terrain.heights.area();
    const Point outward = sdk::offsetOf(octant / 2);
    const Point sideways = sdk::offsetOf((octant / 2 + (octant % 2 == 0 ? 1 : 3)) % 4);
    const Extent size = terrain.georeference.cellSize(observer.cell.y);
    const double drop = dropPerSquareMetre(terrain.georeference);
    const double eye = terrain.heights.at(observer.cell) + observer.eyeHeight;
    constexpr double bottomless = -1e30;

    std::vector<double> inner;
    std::vector<double> horizon;
    for (int ring = 1; area.contains(observer.cell + Point{outward.x * ring, outward.y * ring});
         ++ring) {
        std::swap(inner, horizon);
        horizon.clear();
        for (int side = 0; side <= ring; ++side) {
            const Point offset{outward.x * ring + sideways.x * side,
                               outward.y * ring + sideways.y * side};
            const Point point = observer.cell + offset;
            const double squared = std::pow(offset.x * size.x, 2) + std::pow(offset.y * size.y, 2);
            if (!area.contains(point) || squared > observer.range * observer.range)
                break;

            double hiddenBelow = bottomless;
            if (ring > 1) {
                const double nearer = side > 0 ? inner[side - 1] : 0;
                const double level = side < ring ? inner[side] : 0;
                hiddenBelow = (nearer * side + level * (ring - side)) / (ring - 1);
            }
            const double height = terrain.heights.at(point) - eye - drop * squared;
            const bool isSeen = height >= hiddenBelow;
            horizon.push_back(isSeen ? height : std::max(hiddenBelow, bottomless));
            if (isSeen)
                std::atomic_ref(seen[std::size_t(point.y) * area.width() + point.x])
                    .store(1, std::memory_order_relaxed);
        }
    }
}

Layer<std::uint8_t> computeSight(const Terrain& terrain)
{
    const int width = terrain.heights.width();
    const Area area{0, 0, width, terrain.heights.height()};
    std::vector<Observer> observers = terrain.observers;
    std::erase_if(observers,
                  [&](const Observer& observer) { return !area.contains(observer.cell); });

    std::vector<std::uint8_t> seen(std::size_t(width) * area.height());
    forEachInParallel(int(observers.size()) * 8, [&](int index) {
        sweepOctant(terrain, observers[index / 8], index % 8, seen);
    });
    for (const Observer& observer : observers)
        seen[std::size_t(observer.cell.y) * width + observer.cell.x] = 1;

    Layer<std::uint8_t> sight = terrain.sight;
    for (int y = 0; y < area.height(); ++y) {
        const std::span<std::uint8_t> row = sight.mutableRow(y);
        for (int x = 0; x < width; ++x)
            row[x] |= SightKnown | seen[std::size_t(y) * width + x];
    }
    return sight;
}

} // namespace

Layer<std::uint8_t> sightOf(const Terrain& terrain)
{
    if (terrain.observers.empty())
        return terrain.sight;

    // Enough for the runs that can be on screen at once.
    constexpr std::size_t remembered = 4;
    ViewshedCache& cache = *terrain.viewsheds;
    const std::scoped_lock lock(cache.m_mutex);
    for (const ViewshedCache::Entry& entry : cache.m_entries) {
        if (entry.observers == terrain.observers && entry.georeference == terrain.georeference
            && entry.heights == terrain.heights && entry.stored == terrain.sight)
            return entry.result;
    }
    if (cache.m_entries.size() == remembered)
        cache.m_entries.pop_back();
    cache.m_entries.push_front({terrain.observers, terrain.georeference, terrain.heights,
                                terrain.sight, computeSight(terrain)});
    return cache.m_entries.front().result;
}

} // namespace pathscope
