#include "geo/Gdal.h"

namespace pathscope::gdal {

namespace {

Result<Layer<float>> resample(const Raster& source, const Terrain& terrain, const Task& task)
{
    const Area target{0, 0, terrain.heights.width(), terrain.heights.height()};
    const Area available{0, 0, source.values.width(), source.values.height()};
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
        toSource->toCells(points);
        for (int x = 0; x < target.right; ++x) {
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

Result<> createGeoTiff(const Raster& raster, const std::string& path)
{
    const int width = raster.values.width();
    const std::array<const char*, 3> options{"COMPRESS=DEFLATE", "PREDICTOR=3", nullptr};
    const GDALDatasetUniquePtr dataset(GetGDALDriverManager()->GetDriverByName("GTiff")->Create(
        path.c_str(), width, raster.values.height(), 1, GDT_Float32, options.data()));
    if (!dataset)
        return failure();
    const Georeference& place = raster.georeference;
    if (place.transform || place.unit != Georeference::Unit::Cells)
        dataset->SetGeoTransform(
            place.transform.value_or(std::array{0.0, place.cell.x, 0.0, 0.0, 0.0, -place.cell.y})
                .data());
    if (const auto system = referenceOf(place.coordinateSystem))
        dataset->SetSpatialRef(&*system);
    GDALRasterBand& band = *dataset->GetRasterBand(1);
    band.SetNoDataValue(std::numeric_limits<double>::quiet_NaN());
    for (int y = 0; y < raster.values.height(); ++y) {
        if (band.RasterIO(GF_Write, 0, y, width, 1, const_cast<float*>(raster.values.row(y).data()),
                          width, 1, GDT_Float32, 0, 0)
            != CE_None)
            return failure();
    }
    return {};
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
            path, gdal::readRaster(path, Content::Values, task).and_then([&](const Raster& raster) {
                return resample(raster, terrain, task);
            }));
    }

    Result<> addFeatures(const std::string& path, Terrain& terrain, const Task& task) override
    {
        const Scope scope;
        return gdal::addFeatures(path, terrain, task);
    }

    Result<std::vector<Extent>> toLonLat(const Georeference& place,
                                         std::vector<Extent> points) override
    {
        const Scope scope;
        return Projection::ofLonLat(place).map([&](const Projection& projection) {
            projection.fromCells(points);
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
        const MemoryFolder folder;
        const std::string path = folder.pathOf("raster.tif");
        PATHSCOPE_TRY(createGeoTiff(raster, path));
        vsi_l_offset size = 0;
        const GByte* const bytes = VSIGetMemFileBuffer(path.c_str(), &size, FALSE);
        return sink(bytesOf(bytes, size));
    }
};

} // namespace

} // namespace pathscope::gdal

PATHSCOPE_MODULE(pathscope::Geo, pathscope::gdal::GdalGeo)
