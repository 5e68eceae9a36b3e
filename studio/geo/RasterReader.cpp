#include "base/Strings.h"
#include "formats/AsciiGrid.h"
#include "geo/Gdal.h"

namespace pathscope::gdal {

namespace {

/// Gives GDAL a checked copy of an ASCII grid, with its sidecars.
Result<std::string> stageAsciiGrid(const std::string& path, const MemoryFolder& folder)
{
    const auto text =
        LineReader::open(path).and_then([](LineReader lines) { return cleanAsciiGrid(lines); });
    PATHSCOPE_TRY(text);
    const auto sibling = [&](const char* suffix) {
        return std::filesystem::path(path).replace_extension(suffix).string();
    };
    for (const auto& [from, to] : {std::pair{sibling(".prj"), "grid.prj"},
                                   {sibling(".PRJ"), "grid.prj"},
                                   {path + ".aux.xml", "grid.asc.aux.xml"}}) {
        if (const auto sidecar = readWholeFile(from, 1 << 20))
            folder.add(to, withoutByteOrderMark(*sidecar));
    }
    return folder.add("grid.asc", *text);
}

Result<GDALDatasetUniquePtr> openRaster(const std::string& path, const MemoryFolder& folder)
{
    const auto head = FileHead::of(path);
    PATHSCOPE_TRY(head);
    const bool isText = isAsciiGrid(*head);
    const auto local = isText ? stageAsciiGrid(path, folder) : localPath(path);
    PATHSCOPE_TRY(local);
    const std::array<const char*, 9> drivers{"GTiff", "AAIGrid", "SRTMHGT", "PNG",  "JPEG",
                                             "PNM",   "BMP",     "GIF",     nullptr};
    // Overviews may be stored at any path that the file names.
    const std::array<const char*, 3> options{"OVERVIEW_LEVEL=NONE",
                                             isText ? "DATATYPE=Float64" : nullptr, nullptr};
    GDALDatasetUniquePtr dataset(GDALDataset::Open(
        local->c_str(), GDAL_OF_RASTER | GDAL_OF_VERBOSE_ERROR, drivers.data(), options.data()));
    if (!dataset || dataset->GetRasterCount() == 0)
        return failure();
    PATHSCOPE_TRY(Map::checkSize(dataset->GetRasterXSize(), dataset->GetRasterYSize()));
    return dataset;
}

/// The size of the middle cell on the ground.
std::optional<Extent> groundCellSize(const Georeference& place, double x, double y)
{
    const auto projection = Projection::ofLonLat(place);
    if (!projection)
        return std::nullopt;
    std::array<Extent, 3> corners{{{x, y}, {x + 1, y}, {x, y + 1}}};
    projection->fromCells(corners);
    const Extent scale = metresPerDegree(corners[0].y);
    const auto distanceTo = [&](Extent other) {
        return std::hypot((other.x - corners[0].x) * scale.x, (other.y - corners[0].y) * scale.y);
    };
    return Extent{distanceTo(corners[1]), distanceTo(corners[2])};
}

Result<> locate(GDALDataset& dataset, Raster& raster)
{
    std::array<double, 6> transform{};
    if (dataset.GetGeoTransform(transform.data()) != CE_None)
        return {};
    Georeference& place = raster.georeference;
    place = {Georeference::Unit::Metres,
             {std::hypot(transform[1], transform[4]), std::hypot(transform[2], transform[5])},
             transform};
    if (!std::isnormal(place.cell.x) || !std::isnormal(place.cell.y))
        return fail(Text::tr("the cell size must be more than 0"));

    const OGRSpatialReference* const system = dataset.GetSpatialRef();
    if (!system) {
        if (place.cell.x < 0.01 && std::abs(transform[0]) <= 360 && std::abs(transform[3]) <= 90) {
            place.unit = Georeference::Unit::Degrees;
            place.coordinateSystem = Georeference::longitudeAndLatitude;
            raster.notices.push_back(Text::tr("there is no coordinate system, and the cells are so "
                                              "small that they were taken for degrees"));
        }
        return {};
    }
    place.coordinateSystem = dataset.GetProjectionRef();
    if (system->IsGeographic()) {
        place.unit = Georeference::Unit::Degrees;
        return {};
    }
    place.cell = {place.cell.x * system->GetLinearUnits(), place.cell.y * system->GetLinearUnits()};
    // A metre of Web Mercator, for one, is far from a metre on the ground.
    const auto ground =
        groundCellSize(place, dataset.GetRasterXSize() / 2.0, dataset.GetRasterYSize() / 2.0);
    if (ground && std::isnormal(ground->x) && std::isnormal(ground->y)
        && std::abs(ground->x / place.cell.x - 1) > 0.01)
        place.cell = *ground;
    return {};
}

double metresPerHeightUnit(GDALDataset& dataset, Raster& raster)
{
    const std::string unit = lowered(dataset.GetRasterBand(1)->GetUnitType());
    if (unit == "ft" || unit.find("foot") != std::string::npos
        || unit.find("feet") != std::string::npos)
        return unit.starts_with("us") ? 1200.0 / 3937 : 0.3048;
    const OGRSpatialReference* const system = dataset.GetSpatialRef();
    if (!unit.empty() || !system || !system->IsProjected() || system->GetLinearUnits() == 1)
        return 1;
    raster.notices.push_back(
        Text::tr("the heights have no unit, and were taken to be in that of the coordinates"));
    return system->GetLinearUnits();
}

/// Reads a row of the first band. A picture's heights must be shades of grey.
Result<> readRow(GDALDataset& dataset, int y, Geo::Content content, std::vector<double>& row)
{
    const auto read = [&](int band, std::vector<double>& into) {
        into.resize(dataset.GetRasterXSize());
        const int width = int(into.size());
        return dataset.GetRasterBand(band)->RasterIO(GF_Read, 0, y, width, 1, into.data(), width, 1,
                                                     GDT_Float64, 0, 0)
               == CE_None;
    };
    if (!read(1, row))
        return failure();
    bool isGrey = true;
    if (std::vector<double> green;
        dataset.GetRasterCount() >= 3
        && dataset.GetRasterBand(2)->GetColorInterpretation() == GCI_GreenBand)
        isGrey = read(2, green) && green == row;
    if (const GDALColorTable* palette = dataset.GetRasterBand(1)->GetColorTable();
        palette && content == Geo::Content::Heights) {
        for (double& value : row) {
            const GDALColorEntry* const colour = palette->GetColorEntry(int(value));
            isGrey = isGrey && colour && colour->c1 == colour->c2;
            value = colour ? colour->c1 : 0;
        }
    }
    return isGrey ? Result<>()
                  : fail(Text::tr(
                        "this is a colour picture, but a raster must be grey or have one band"));
}

Result<Raster> readDataset(GDALDataset& dataset, Geo::Content content, const Task& task)
{
    Raster raster{{dataset.GetRasterXSize(), dataset.GetRasterYSize(), 0}};
    PATHSCOPE_TRY(locate(dataset, raster));
    GDALRasterBand& band = *dataset.GetRasterBand(1);
    // Each block is read once, so caching more than a row of them would only double the memory.
    int blockWidth = 0;
    int blockHeight = 0;
    band.GetBlockSize(&blockWidth, &blockHeight);
    GDALSetCacheMax64((GIntBig(dataset.GetRasterXSize()) + blockWidth) * blockHeight * 8
                          * dataset.GetRasterCount()
                      + (2 << 20));
    int hasNoData = 0;
    const auto noData = float(band.GetNoDataValue(&hasNoData));
    const double unit = content == Geo::Content::Heights ? metresPerHeightUnit(dataset, raster) : 1;
    const double scale = band.GetScale() * unit;
    const double offset = band.GetOffset() * unit;

    bool hasData = false;
    std::vector<double> row;
    for (int y = 0; y < raster.values.height(); ++y) {
        PATHSCOPE_TRY(task.advance(y, raster.values.height()));
        PATHSCOPE_TRY(readRow(dataset, y, content, row));
        std::ranges::transform(row, raster.values.mutableRow(y).begin(), [&](double value) {
            // These two are no heights on earth, whether or not the file declares them.
            const bool isVoid =
                (hasNoData && float(value) == noData) || !std::isfinite(float(value))
                || (content == Geo::Content::Heights && (value == -9999 || value == -32768));
            hasData = hasData || !isVoid;
            return isVoid ? std::numeric_limits<float>::quiet_NaN() : float(value * scale + offset);
        });
    }
    if (!hasData)
        return fail(Text::tr("every cell is marked as no-data"));
    return raster;
}

} // namespace

Result<Raster> readRaster(const std::string& path, Geo::Content content, const Task& task)
{
    const MemoryFolder folder;
    const auto dataset = inFile(path, openRaster(path, folder));
    PATHSCOPE_TRY(dataset);
    return inFile(path, readDataset(**dataset, content, task));
}

} // namespace pathscope::gdal
