#include "geo/BandReader.h"

#include "base/Strings.h"

#include <cfloat>

namespace pathscope::gdal {

namespace {

constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

/// Before version 3.7, GDAL reads them as unsigned, and only says so.
bool hasSignedBytes(GDALRasterBand& band)
{
    const char* const type = band.GetMetadataItem("PIXELTYPE", "IMAGE_STRUCTURE");
    return band.GetRasterDataType() == GDT_Byte && type && std::string_view(type) == "SIGNEDBYTE";
}

/// Whether a TIFF file ends before the blocks that hold row `y` do.
bool endsBeforeRow(GDALDataset& dataset, GDALRasterBand& band, int y)
{
    int width = 0;
    int height = 0;
    band.GetBlockSize(&width, &height);
    std::error_code error;
    const auto fileSize = double(std::filesystem::file_size(dataset.GetDescription(), error));
    for (int column = 0; column * width < band.GetXSize(); ++column) {
        const auto numberOf = [&](const char* key) {
            const char* const text = band.GetMetadataItem(
                fmt::format("BLOCK_{}_{}_{}", key, column, y / height).c_str(), "TIFF");
            return parseNumber<double>(text ? text : "").value_or(0);
        };
        if (numberOf("OFFSET") + numberOf("SIZE") > fileSize)
            return true;
    }
    return false;
}

} // namespace

BandReader::BandReader(GDALDataset& dataset, Geo::Content content)
    : m_dataset(dataset)
    , m_band(*dataset.GetRasterBand(1))
    , m_content(content)
{
    // GDAL's own mask leaves out an alpha band that is not of integers, or comes with no-data.
    if ((m_band.GetMaskFlags() & (GMF_PER_DATASET | GMF_ALPHA)) == GMF_PER_DATASET)
        m_masks.push_back(m_band.GetMaskBand());
    for (GDALRasterBand* const band : dataset.GetBands()) {
        if (band != &m_band && band->GetColorInterpretation() == GCI_AlphaBand)
            m_masks.push_back(band);
    }

    // Each block is read once, so caching more than a row of them would only double the memory.
    int blockWidth = 0;
    int blockHeight = 0;
    m_band.GetBlockSize(&blockWidth, &blockHeight);
    GDALSetCacheMax64((GIntBig(dataset.GetRasterXSize()) + blockWidth) * blockHeight
                          * (8 * dataset.GetRasterCount() + 1)
                      + (2 << 20));
}

Result<std::span<const double>> BandReader::row(int y)
{
    PATHSCOPE_TRY(read(m_band, y, m_row));
    PATHSCOPE_TRY(applyMasks(y));
    PATHSCOPE_TRY(applyColours(y));
    markVoids();
    return std::span<const double>(m_row);
}

Result<> BandReader::read(GDALRasterBand& band, int y, std::vector<double>& into) const
{
    const int width = band.GetXSize();
    into.resize(width);
    if (band.RasterIO(GF_Read, 0, y, width, 1, into.data(), width, 1, GDT_Float64, 0, 0) == CE_None)
        return {};
    const auto reported = failure();
    return endsBeforeRow(m_dataset, band, y)
               ? fail(Text::tr("the file is cut short, at row {0} of {1}", y + 1, band.GetYSize()))
               : reported;
}

Result<> BandReader::applyMasks(int y)
{
    for (GDALRasterBand* const mask : m_masks) {
        PATHSCOPE_TRY(read(*mask, y, m_otherRow));
        std::ranges::transform(m_row, m_otherRow, m_row.begin(), [](double value, double shown) {
            return shown == 0 ? noValue : value;
        });
    }
    return {};
}

/// A picture's heights must be shades of grey.
Result<> BandReader::applyColours(int y)
{
    bool isGrey = true;
    if (m_dataset.GetRasterCount() >= 3
        && m_dataset.GetRasterBand(2)->GetColorInterpretation() == GCI_GreenBand) {
        PATHSCOPE_TRY(read(*m_dataset.GetRasterBand(2), y, m_otherRow));
        isGrey = std::ranges::equal(m_row, m_otherRow, [](double red, double green) {
            return std::isnan(red) || red == green;
        });
    }
    if (const GDALColorTable* palette = m_band.GetColorTable();
        palette && m_content == Geo::Content::Heights) {
        for (double& value : m_row) {
            if (std::isnan(value))
                continue;
            const GDALColorEntry* const colour = palette->GetColorEntry(int(value));
            const bool isClear = colour && colour->c4 == 0;
            isGrey = isGrey && colour && (isClear || colour->c1 == colour->c2);
            value = colour && !isClear ? colour->c1 : noValue;
        }
    }
    return isGrey ? Result<>()
                  : fail(Text::tr(
                        "this is a colour picture, but a raster must be grey or have one band"));
}

void BandReader::markVoids()
{
    const bool isSigned = hasSignedBytes(m_band);
    const auto withSign = [isSigned](double value) {
        return isSigned && value > 127 ? value - 256 : value;
    };
    int isDeclared = 0;
    const auto declared = float(withSign(m_band.GetNoDataValue(&isDeclared)));
    // A palette's no-data is an index, which GDAL makes clear, and not a shade.
    const bool hasNoData =
        isDeclared != 0 && !(m_band.GetColorTable() && m_content == Geo::Content::Heights);
    for (double& value : m_row) {
        value = withSign(value);
        if ((hasNoData && float(value) == declared) || !std::isfinite(float(value))) {
            value = noValue;
        } else if (isCommonVoid(value)) {
            ++m_guessedVoids[float(value)];
            value = noValue;
        }
    }
}

/// Programs fill voids with these, and often do not say so.
bool BandReader::isCommonVoid(double value) const
{
    if (std::abs(value) < 9999)
        return false;
    constexpr std::array<double, 6> wholes{-9999, -32767, -32768, -99999, -999999, INT32_MIN};
    // The limits of a float, as programs round them, and netCDF's fill value.
    constexpr std::array vast{FLT_MAX, 3.40282e38F, 3.4028e38F, 3.402823e38F,
                              3.4e38F, 1e38F,       9.96921e36F};
    return std::ranges::count(wholes, value) > 0
           || std::ranges::count(vast, float(std::abs(value))) > 0
           || (value == INT16_MAX && m_band.GetRasterDataType() == GDT_Int16
               && m_content == Geo::Content::Heights);
}

} // namespace pathscope::gdal
