#include "geo/Placement.h"

namespace pathscope::gdal {

namespace {

/// A sixtieth, for one, is a minute of arc, and no size that anyone would give in metres.
bool looksLikeDegrees(const Georeference& place, GDALDataset& dataset)
{
    const auto isWhole = [](double value) { return std::abs(value - std::round(value)) < 0.01; };
    const auto isOnGlobe = [](Extent at) { return std::abs(at.x) <= 361 && std::abs(at.y) <= 91; };
    const double size = place.cell.x;
    return (size < 0.01 || (size < 1 && isWhole(size * 3600) && !isWhole(size * 1000)))
           && isOnGlobe(place.coordinatesOf(0, 0))
           && isOnGlobe(place.coordinatesOf(dataset.GetRasterXSize(), dataset.GetRasterYSize()));
}

} // namespace

Result<Georeference> placeOf(GDALDataset& dataset, std::vector<std::string>& notices)
{
    std::array<double, 6> transform{};
    if (dataset.GetGeoTransform(transform.data()) != CE_None)
        return Georeference();
    Georeference place{
        Georeference::Unit::Metres,
        {std::hypot(transform[1], transform[4]), std::hypot(transform[2], transform[5])},
        transform};
    if (!std::isnormal(place.cell.x) || !std::isnormal(place.cell.y))
        return fail(Text::tr("the cell size must be more than 0"));

    const OGRSpatialReference* const system = dataset.GetSpatialRef();
    if (!system && looksLikeDegrees(place, dataset)) {
        place.unit = Georeference::Unit::Degrees;
        place.coordinateSystem = Georeference::longitudeAndLatitude;
        notices.push_back(Text::tr("there is no coordinate system, and the cells are so "
                                   "small that they were taken for degrees"));
    } else if (!system) {
        notices.push_back(
            Text::tr("there is no coordinate system, so the coordinates were taken for metres"));
    } else if (system->IsGeographic() && std::abs(transform[3]) > 180) {
        notices.push_back(Text::tr("the coordinates are too large to be the degrees that the file "
                                   "says, so they were taken for metres"));
    } else if (system->IsGeographic()) {
        place.unit = Georeference::Unit::Degrees;
        place.coordinateSystem = dataset.GetProjectionRef();
        place.ellipsoid = ellipsoidOf(*system);
    } else {
        const double unit = system->GetLinearUnits();
        place.cell = {place.cell.x * unit, place.cell.y * unit};
        if (!system->IsLocal())
            place.coordinateSystem = dataset.GetProjectionRef();
        // Only the horizon depends on it here, and all models of the earth agree on that.
        if (const Ellipsoid ellipsoid = ellipsoidOf(*system); !ellipsoid.isEarth())
            place.ellipsoid = ellipsoid;
    }
    return place;
}

void turnNorthUp(Raster& raster)
{
    // GDAL gives the identity for a picture that has no place.
    std::optional<std::array<double, 6>>& transform = raster.georeference.transform;
    if (!transform || transform == std::array<double, 6>{0, 1, 0, 0, 0, 1})
        return;
    auto& [left, columnStep, xPerRow, top, yPerColumn, rowStep] = *transform;
    if (xPerRow != 0 || yPerColumn != 0)
        return;
    Layer<float>& values = raster.values;
    if (rowStep > 0) {
        for (int y = 0; y < values.height() / 2; ++y)
            std::ranges::swap_ranges(values.mutableRow(y),
                                     values.mutableRow(values.height() - 1 - y));
        top += rowStep * values.height();
        rowStep = -rowStep;
        raster.notices.push_back(
            Text::tr("the file has south at the top, so its rows were reversed"));
    }
    if (columnStep < 0) {
        for (int y = 0; y < values.height(); ++y)
            std::ranges::reverse(values.mutableRow(y));
        left += columnStep * values.width();
        columnStep = -columnStep;
        raster.notices.push_back(
            Text::tr("the file has east at the left, so its columns were reversed"));
    }
}

} // namespace pathscope::gdal
