#pragma once

#include "geo/Gdal.h"

#include <map>

namespace pathscope::gdal {

/// Reads the numbers of a raster's first band, with NaN for every kind of void.
class BandReader
{
public:
    BandReader(GDALDataset& dataset, Geo::Content content);

    /// Before any scale or unit. The row lasts until the next call.
    Result<std::span<const double>> row(int y);

    /// How often each value was taken for a void, though the file does not declare it as one.
    const std::map<double, std::int64_t>& guessedVoids() const { return m_guessedVoids; }

private:
    Result<> read(GDALRasterBand& band, int y, std::vector<double>& into) const;
    Result<> applyMasks(int y);
    Result<> applyColours(int y);
    void markVoids();
    bool isCommonVoid(double value) const;

    GDALDataset& m_dataset;
    GDALRasterBand& m_band;
    Geo::Content m_content;
    std::vector<GDALRasterBand*> m_masks; ///< each is 0 where there is no data
    std::vector<double> m_row;
    std::vector<double> m_otherRow;
    std::map<double, std::int64_t> m_guessedVoids;
};

} // namespace pathscope::gdal
