#include "analysis/Series.h"

#include <bit>

namespace pathscope {

std::string nameOf(Measure measure)
{
    return std::array<std::string, measureCount>{Text::tr("Frontier size"), Text::tr("Expansions"),
                                                 "f", "g", "h"}[std::size_t(measure)];
}

SeriesBuilder::SeriesBuilder(RunPointer run)
    : m_run(std::move(run))
    , m_geometry(m_run->problem().map.geometry())
    , m_sides{TileGrid<Tile>(m_geometry), TileGrid<Tile>(m_geometry)}
{}

void SeriesBuilder::closeIteration(Series& series) const
{
    std::vector<Series::Bucket>& buckets = series.buckets;
    if (m_iteration == series.iterationsPerBucket * Series::mostBuckets) {
        for (std::size_t index = 0; index < buckets.size() / 2; ++index) {
            buckets[index] = buckets[2 * index];
            for (std::size_t measure = 0; measure < measureCount; ++measure)
                buckets[index][measure].add(buckets[2 * index + 1][measure]);
        }
        buckets.resize(buckets.size() / 2);
        series.iterationsPerBucket *= 2;
    }
    if (m_iteration >> std::countr_zero(series.iterationsPerBucket) == buckets.size())
        buckets.emplace_back();

    const auto scale = float(m_run->info().costScale);
    const std::array values{m_iteration == 0 ? 0.0F : float(m_frontier), float(m_expansions),
                            (m_g + m_h) / scale, m_g / scale, m_h / scale};
    for (std::size_t measure = 0; measure < measureCount; ++measure) {
        if (std::isfinite(values[measure]))
            buckets.back()[measure].add({values[measure], values[measure]});
    }
}

void SeriesBuilder::apply(const Event& event)
{
    const EventKind kind = event.kind();
    if (kinds::beginningAnIteration.contains(kind)) {
        closeIteration(m_series);
        ++m_iteration;
        m_expansions += std::uint64_t(kinds::expanding.contains(kind));
        m_g = m_h = std::numeric_limits<float>::quiet_NaN();
    } else if (kind == EventKind::Reset) {
        for (TileGrid<Tile>& side : m_sides)
            side.clear();
        m_frontier = 0;
    }
    const Point point = m_geometry.pointOf(event.cell());
    if (!m_geometry.contains(point))
        return;

    Tile& tile = m_sides[kinds::backward.contains(kind) ? 1 : 0].edit(point);
    const std::size_t place = placeInTile(point);
    const Look before = std::exchange(tile.looks[place], lookAfter(event, tile.looks[place]));
    m_frontier += int(isOpen(tile.looks[place])) - int(isOpen(before));
    if (kinds::generating.contains(kind) || before == Look::Unseen)
        tile.h[place] = event.h;
    if (kinds::expanding.contains(kind)) {
        std::uint8_t& expansions = tile.expansions[place];
        m_series.reExpansions += std::uint64_t(expansions > 0);
        expansions += std::uint8_t(expansions < CellRecord::mostExpansions);
        m_series.mostExpansionsOfACell =
            std::max<unsigned>(m_series.mostExpansionsOfACell, expansions);
        if (kind != EventKind::Visit) {
            m_g = event.g;
            m_h = tile.h[place];
        }
    }
}

Series SeriesBuilder::update(const Task& task)
{
    for (const Position end = m_run->log().size(); m_position < end && !task.isCancelled();) {
        const auto events = m_run->log().slice(m_position, end);
        for (const Event& event : events)
            apply(event);
        m_position += events.size();
    }
    Series series = m_series;
    closeIteration(series);
    series.lastIteration = m_iteration;
    for (const Series::Bucket& bucket : series.buckets) {
        for (std::size_t measure = 0; measure < measureCount; ++measure)
            series.overall[measure].add(bucket[measure]);
    }
    return series;
}

} // namespace pathscope
