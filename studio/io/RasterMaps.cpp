#include "io/RasterMaps.h"

#include "base/Strings.h"
#include "geo/Geo.h"

namespace pathscope {

Result<Opened> openRaster(const std::string& path, bool isCost, const Task& task)
{
    auto raster = Geo::load().and_then([&](Geo* geo) {
        return geo->readRaster(path, isCost ? Geo::Content::Values : Geo::Content::Heights, task);
    });
    PATHSCOPE_TRY(raster);
    Map map(raster->values.width(), raster->values.height());
    Terrain& terrain = map.terrain.emplace(
        map.width(), map.height(),
        TerrainSettings{.georeference = raster->georeference, .hasCostRaster = isCost});
    for (int y = 0; isCost && y < map.height(); ++y) {
        const auto row = raster->values.row(y);
        if (const auto negative = std::ranges::find_if(row, [](float cost) { return cost < 0; });
            negative != row.end())
            return fail(Text::tr("{0} has the negative value {1}, but it must be 0 or more",
                                 toText(Point{int(negative - row.begin()), y}), *negative),
                        path);
    }
    (isCost ? terrain.costs : terrain.heights) = std::move(raster->values);
    return Opened{{{std::move(map), terrainRules}}, raster->notices};
}

std::vector<std::string> sizeCellsForSlopeLimit(Terrain& terrain)
{
    Georeference& place = terrain.georeference;
    if (terrain.profile.maxSlope >= 90 || place.unit != Georeference::Unit::Cells)
        return {};
    if (!place.transform || place.coordinateSystem != Georeference::longitudeAndLatitude)
        return {
            Text::tr("the cells have no size, so slopes are measured as if each were 1 m wide")};
    place.unit = Georeference::Unit::Degrees;
    place.cell = {std::abs((*place.transform)[1]), std::abs((*place.transform)[5])};
    const Extent size = place.cellSize(terrain.heights.height() / 2);
    return {Text::tr(
        "a slope limit needs a cell size, so the bounds gave {0} x {1} m; costs are now for metres",
        shortNumber(size.x, 4), shortNumber(size.y, 4))};
}

} // namespace pathscope
