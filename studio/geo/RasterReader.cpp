#include "base/Strings.h"
#include "formats/AsciiGrid.h"
#include "formats/TextFile.h"
#include "geo/BandReader.h"
#include "geo/HeightUnits.h"
#include "geo/Placement.h"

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
        if (const auto sidecar = readWholeText(from, 1 << 20))
            folder.add(to, *sidecar);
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
    if (!dataset && head->isNamed({".hgt", ".hgt.zip"}))
        return fail(Text::tr("an SRTM tile must be named for its corner, as N42E001.hgt is, and "
                             "hold all 1201 or 3601 rows of two-byte heights"));
    if (!dataset || dataset->GetRasterCount() == 0)
        return failure();
    PATHSCOPE_TRY(Map::checkSize(dataset->GetRasterXSize(), dataset->GetRasterYSize()));
    return dataset;
}

/// Returns whether any cell has data.
Result<bool> readValues(BandReader& reader, double scale, double offset, Layer<float>& values,
                        const Task& task)
{
    bool hasData = false;
    for (int y = 0; y < values.height(); ++y) {
        PATHSCOPE_TRY(task.advance(y, values.height()));
        const auto row = reader.row(y);
        PATHSCOPE_TRY(row);
        std::ranges::transform(*row, values.mutableRow(y).begin(), [&](double value) {
            hasData = hasData || !std::isnan(value);
            return std::isnan(value) ? std::numeric_limits<float>::quiet_NaN()
                                     : float(value * scale + offset);
        });
    }
    return hasData;
}

std::string reprojectingCommand(const std::string& path, const std::string& system,
                                const BandReader& reader)
{
    std::vector<std::string> words{"gdalwarp", "-t_srs",  system,       "-r", "bilinear",
                                   "-ot",      "Float32", "-dstnodata", "nan"};
    // Or it would be blended into the cells around it.
    if (const auto& voids = reader.guessedVoids(); !voids.empty())
        words.insert(words.end(), {"-srcnodata", fmt::format("{}", voids.begin()->first)});
    words.push_back(path);
    words.push_back(std::filesystem::path(path).replace_extension().string() + "-reprojected.tif");
    return shellCommand(words);
}

Result<Raster> readDataset(GDALDataset& dataset, const std::string& path, Geo::Content content,
                           const Task& task)
{
    const Area area{0, 0, dataset.GetRasterXSize(), dataset.GetRasterYSize()};
    Raster raster{.values = {area.width(), area.height(), 0},
                  .isHeights = content == Geo::Content::Heights};
    const auto place = placeOf(dataset, raster.notices);
    PATHSCOPE_TRY(place);
    raster.georeference = *place;
    if (content == Geo::Content::Walls)
        raster.notices.clear();

    GDALRasterBand& band = *dataset.GetRasterBand(1);
    const double unit = raster.isHeights ? metresPerHeightUnit(dataset, raster.notices) : 1;
    BandReader reader(dataset, content);
    // Adding 0 keeps a depth of 0 from becoming a height of -0.
    const auto hasData = readValues(reader, band.GetScale() * unit, band.GetOffset() * unit + 0.0,
                                    raster.values, task);
    PATHSCOPE_TRY(hasData);
    if (!*hasData)
        return fail(Text::tr("every cell is marked as no-data"));
    for (const auto& [value, count] : reader.guessedVoids())
        raster.notices.push_back(Text::tr(
            "the value {0} was taken for no-data, though the file does not say so (cells: {1})",
            shortNumber(value), count));

    turnNorthUp(raster);
    const bool isMeasured = content == Geo::Content::Heights || content == Geo::Content::Values;
    if (isMeasured && !fitToGround(raster.georeference, area))
        return fail(Text::tr(
            "in this projection, distances would be over 1% from those on the ground; reproject it "
            "with: {0}",
            reprojectingCommand(path, betterSystemFor(raster.georeference, area), reader)));
    return raster;
}

} // namespace

Result<Raster> readRaster(const std::string& path, Geo::Content content, const Task& task)
{
    const MemoryFolder folder;
    const auto dataset = inFile(path, openRaster(path, folder));
    PATHSCOPE_TRY(dataset);
    return inFile(path, readDataset(**dataset, path, content, task));
}

} // namespace pathscope::gdal
