// Rasters that are worked out from a problem. A cell with no finite value is no-data.
#include "formats/Files.h"
#include "formats/Sidecars.h"
#include "geo/Geo.h"
#include "grid/CostModel.h"
#include "grid/Footing.h"
#include "grid/Viewshed.h"
#include "io/kinds/Kinds.h"

#include <filesystem>
#include <queue>

namespace pathscope {

namespace {

template <typename CostAt>
Layer<float> costLayerOf(const Map& map, CostAt costAt)
{
    Layer<float> layer(map.width(), map.height(), std::numeric_limits<float>::quiet_NaN());
    map.area().forEach([&](Point point) {
        if (const double cost = costAt(point); cost != infiniteCost)
            layer.set(point, float(cost));
    });
    return layer;
}

/// Dijkstra's algorithm on CostModel, because a SearchGrid rounds the cost of each step.
Result<Layer<float>> accumulatedCostOf(const Problem& problem, const Task& task)
{
    if (!problem.start)
        return fail(Text::tr("accumulated cost is counted from the start, and there is none"));
    const Map& map = problem.map;
    PATHSCOPE_TRY((Problem{map, problem.rules, problem.start}.checkEnds()));
    const CostModel model(map, problem.rules);
    const Geometry geometry = map.geometry();
    std::vector<double> least(geometry.cellCount(), infiniteCost);
    using Entry = std::pair<double, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
    const auto reach = [&](Cell cell, double cost) {
        if (cost < least[cell]) {
            least[cell] = cost;
            frontier.emplace(cost, cell);
        }
    };
    reach(geometry.cellAt(*problem.start), 0);
    for (std::size_t settled = 0; !frontier.empty();) {
        const auto [cost, cell] = frontier.top();
        frontier.pop();
        if (cost > least[cell])
            continue;
        if (settled++ % 4096 == 0)
            PATHSCOPE_TRY(task.advance(double(settled), double(least.size())));
        const Point from = geometry.pointOf(cell);
        for (int direction = 0; direction < 8; ++direction) {
            const Point to = from + sdk::offsetOf(direction);
            if (map.contains(to) && least[geometry.cellAt(to)] > cost)
                reach(geometry.cellAt(to), cost + model.step(from, direction).total());
        }
    }
    return costLayerOf(map, [&](Point point) { return least[geometry.cellAt(point)]; });
}

Result<Layer<float>> groundCostOf(const Problem& problem, const Task&)
{
    return costLayerOf(problem.map, [&](Point point) { return groundCost(problem.map, point); });
}

Result<Layer<float>> heightsOf(const Problem& problem, const Task&)
{
    return problem.map.terrain.value().heights;
}

Result<Layer<float>> viewshedOf(const Problem& problem, const Task&)
{
    const Terrain& terrain = problem.map.terrain.value();
    const Layer<std::uint8_t> sight = sightOf(terrain);
    return costLayerOf(problem.map, [&](Point point) {
        if (sight.at(point) == 0 || !std::isfinite(terrain.heights.at(point)))
            return infiniteCost;
        return (sight.at(point) & SightVisible) != 0 ? 1.0 : 0.0;
    });
}

Result<> needsNothing(const Map&)
{
    return {};
}

Result<> needsHeights(const Map& map)
{
    if (!map.terrain || (map.terrain->hasCostRaster && map.terrain->heights.isUniform()))
        return fail(Text::tr("this map has no heights"));
    return {};
}

Result<> needsObservers(const Map& map)
{
    return isWatched(map) ? Result<>()
                          : fail(Text::tr("a viewshed is what observers see, and there are none"));
}

Result<> removeSidecars(const Paths& sidecars)
{
    for (const std::string& path : sidecars) {
        std::error_code error;
        std::filesystem::remove(path, error);
        if (error)
            return fail(Text::tr("this describes the raster that was replaced, but cannot be "
                                 "removed: {0}",
                                 error.message()),
                        path);
    }
    return {};
}

class GeoTiffFormat : public FileFormat
{
public:
    struct Source
    {
        Result<Layer<float>> (*values)(const Problem&, const Task&);
        Result<> (*check)(const Map&); ///< asked before the values are
        bool suitsMazes = false;
    };

    GeoTiffFormat(const std::string& id, const std::string& name, Source source)
        : FileFormat({id, name, Content::Raster, {}, {".tif", ".tiff"}})
        , m_source(source)
    {}

    bool suits(const Problem& problem) const override
    {
        return (m_source.suitsMazes || problem.map.terrain) && m_source.check(problem.map);
    }
    Result<Problem> roundTrip(const Problem& problem) const override
    {
        // Costs are those of the map at first, to one who knows all of it.
        const bool isOfCosts =
            m_source.values == accumulatedCostOf || m_source.values == groundCostOf;
        return m_source.check(problem.map).map([&] {
            return isOfCosts ? Problem{problem.map, problem.rules, problem.start, problem.goal}
                             : problem;
        });
    }
    Paths filesRemovedFor(const std::string& path) const override { return staleSidecarsOf(path); }

    Result<> save(const Project& project, const std::string& path, const Task& task) const override
    {
        const Paths stale = filesRemovedFor(path);
        PATHSCOPE_TRY(FileFormat::save(project, path, task));
        return removeSidecars(stale);
    }

protected:
    Result<> write(const Project& project, const ByteSink& sink, const Task& task) const override
    {
        PATHSCOPE_TRY(m_source.check(project.problem.map));
        const auto layer = m_source.values(project.problem, task);
        PATHSCOPE_TRY(layer);
        const auto& terrain = project.problem.map.terrain;
        const Raster raster{.values = *layer,
                            .georeference = terrain ? terrain->georeference : Georeference(),
                            .isHeights = m_source.values == heightsOf};
        return Geo::load().and_then([&](Geo* geo) { return geo->writeGeoTiff(raster, sink); });
    }

private:
    Source m_source;
};

} // namespace

void addGeoTiffFormats(FormatList& list)
{
    const auto add = [&](const char* id, const std::string& name, GeoTiffFormat::Source source) {
        list.push_back(std::make_unique<GeoTiffFormat>(id, name, source));
    };
    add("accumulated-cost", Text::tr("Accumulated cost as GeoTIFF"),
        {accumulatedCostOf, needsNothing, true});
    add("heights", Text::tr("Heights as GeoTIFF"), {heightsOf, needsHeights});
    add("ground-cost", Text::tr("Cost of the ground as GeoTIFF"), {groundCostOf, needsNothing});
    add("viewshed", Text::tr("Viewshed as GeoTIFF"), {viewshedOf, needsObservers});
}

} // namespace pathscope
