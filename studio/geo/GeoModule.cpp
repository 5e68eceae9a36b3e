#include "geo/Gdal.h"

namespace pathscope::gdal {

namespace {

Result<Layer<float>> resample(const Raster& source, const Terrain& terrain, const Task& task)
{
    const Area target = terrain.heights.area();
    const Area available = source.values.area();
    if (!source.georeference.transform || !terrain.georeference.transform) {
        if (available == target)
            return source.values;
        return fail(Text::tr("without coordinates, the raster must be {0} x {1} cells like the map",
                             target.right, target.bottom));
    }
    const auto system = referenceOf(source.georeference.coordinateSystem);
    const bool converts = system && !terrain.georeference.coordinateSystem.empty();
    const auto fromMap = Projection::between(converts ? &*system : nullptr, terrain.georeference);
    const auto toSource = Projection::between(nullptr, source.georeference);
    PATHSCOPE_TRY(fromMap);
    PATHSCOPE_TRY(toSource);

    Layer<float> values(target.right, target.bottom, std::numeric_limits<float>::quiet_NaN());
    bool overlaps = false;
    std::vector<Extent> points(target.right);
    for (int y = 0; y < target.bottom; ++y) {
        PATHSCOPE_TRY(task.advance(y, target.bottom));
        for (int x = 0; x < target.right; ++x)
            points[x] = {x + 0.5, y + 0.5};
        fromMap->fromCells(points);
        for (int x = 0; x < target.right; ++x) {
            toSource->toCells({&points[x], 1});
            if (const Extent at = points[x];
                at.x >= 0 && at.y >= 0 && at.x < available.right && at.y < available.bottom) {
                values.set({x, y}, source.values.at({int(at.x), int(at.y)}));
                overlaps = true;
            }
        }
    }
    return overlaps ? Result<Layer<float>>(values)
                    : fail(Text::tr("the raster does not overlap the map"));
}

class GdalGeo : public Geo
{
public:
    Result<Raster> readRaster(const std::string& path, Content content, const Task& task) override
    {
        const Scope scope;
        return gdal::readRaster(path, content, task);
    }

    Result<Layer<float>> readRasterOnto(const std::string& path, const Terrain& terrain,
                                        const Task& task) override
    {
        const Scope scope;
        return inFile(
            path,
            gdal::readRaster(path, Content::Overlay, task).and_then([&](const Raster& raster) {
                return resample(raster, terrain, task);
            }));
    }

    bool isRasterGeoPackage(const std::string& path) override
    {
        const Scope scope;
        return gdal::isRasterGeoPackage(path);
    }

    Result<Notes> addFeatures(const std::string& path, Map& map,
                              std::optional<std::uint8_t> areaClass, const Task& task) override
    {
        const Scope scope;
        return gdal::addFeatures(path, map, areaClass, task);
    }

    Result<std::vector<Extent>> toLonLat(const Georeference& place,
                                         std::vector<Extent> points) override
    {
        const Scope scope;
        return Projection::ofLonLat(place).map([&](const Projection& projection) {
            projection.fromCells(points);
            for (Extent& point : points)
                point.x = std::abs(point.x) > 180 ? std::remainder(point.x, 360) : point.x;
            return points;
        });
    }

    Result<Extent> fromLonLat(const Georeference& place, Extent lonLat) override
    {
        const Scope scope;
        return Projection::ofLonLat(place).map([&](const Projection& projection) {
            projection.toCells({&lonLat, 1});
            return lonLat;
        });
    }

    Result<> writeGeoTiff(const Raster& raster, const ByteSink& sink) override
    {
        const Scope scope;
        return gdal::writeGeoTiff(raster, sink);
    }
};

} // namespace

} // namespace pathscope::gdal

PATHSCOPE_MODULE(pathscope::Geo, pathscope::gdal::GdalGeo)
