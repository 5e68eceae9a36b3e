#include "geo/HeightUnits.h"
#include "geo/Placement.h"

namespace pathscope::gdal {

namespace {

/// Whether a reader would find the cells as large as they are.
bool keepsCellSize(GDALDataset& dataset, const Georeference& place)
{
    std::vector<std::string> notices;
    auto found = placeOf(dataset, notices);
    const Area area{0, 0, dataset.GetRasterXSize(), dataset.GetRasterYSize()};
    // One that the reader would refuse has no size to compare, and is better off with its place.
    if (!found || !fitToGround(*found, area))
        return true;
    // Sizes that were measured depend a little on the part of the map that is left.
    const bool isMeasured = !place.stretch.factors.empty() || !found->stretch.factors.empty();
    const Extent ours = place.cellSize(area.height() / 2);
    const Extent theirs = found->cellSize(area.height() / 2);
    return std::max(std::abs(theirs.x / ours.x - 1), std::abs(theirs.y / ours.y - 1))
           <= (isMeasured || place.variesByRow() ? groundTolerance : 1e-6);
}

void writePlace(GDALDataset& dataset, const Raster& raster)
{
    const Georeference& place = raster.georeference;
    if (auto transform = place.transform)
        dataset.SetGeoTransform(transform->data());
    if (auto system = referenceOf(place.coordinateSystem)) {
        // A vertical system would give the values its own unit and direction.
        if (system->IsCompound()
            && !(raster.isHeights && system->GetTargetLinearUnits("VERT_CS") == 1
                 && !measuresDepth(*system)))
            system->DemoteTo2D(nullptr);
        dataset.SetSpatialRef(&*system);
    }
    if (place.unit == Georeference::Unit::Cells
        || (place.transform && keepsCellSize(dataset, place)))
        return;

    // Cells of another size no longer cover the same ground, so they get plain metres.
    const Extent size = place.cellSize(raster.values.height() / 2);
    dataset.SetGeoTransform(std::array{0.0, size.x, 0.0, 0.0, 0.0, -size.y}.data());
    OGRSpatialReference metres;
    metres.SetLocalCS("Metres");
    metres.SetLinearUnits(SRS_UL_METER, 1);
    dataset.SetSpatialRef(&metres);
}

Result<> createGeoTiff(const Raster& raster, const std::string& path)
{
    const int width = raster.values.width();
    const std::array<const char*, 3> options{"COMPRESS=DEFLATE", "PREDICTOR=3", nullptr};
    const GDALDatasetUniquePtr dataset(GetGDALDriverManager()->GetDriverByName("GTiff")->Create(
        path.c_str(), width, raster.values.height(), 1, GDT_Float32, options.data()));
    if (!dataset)
        return failure();
    writePlace(*dataset, raster);
    GDALRasterBand& band = *dataset->GetRasterBand(1);
    band.SetNoDataValue(std::numeric_limits<double>::quiet_NaN());
    if (raster.isHeights)
        band.SetUnitType("metre");
    for (int y = 0; y < raster.values.height(); ++y) {
        if (band.RasterIO(GF_Write, 0, y, width, 1, const_cast<float*>(raster.values.row(y).data()),
                          width, 1, GDT_Float32, 0, 0)
            != CE_None)
            return failure();
    }
    return {};
}

} // namespace

Result<> writeGeoTiff(const Raster& raster, const ByteSink& sink)
{
    const MemoryFolder folder;
    const std::string path = folder.pathOf("raster.tif");
    PATHSCOPE_TRY(createGeoTiff(raster, path));
    vsi_l_offset size = 0;
    const GByte* const bytes = VSIGetMemFileBuffer(path.c_str(), &size, FALSE);
    return sink(bytesOf(bytes, size));
}

} // namespace pathscope::gdal
