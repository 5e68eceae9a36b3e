#include "formats/AsciiGrid.h"
#include "formats/Sidecars.h"
#include "geo/Geo.h"
#include "io/RasterMaps.h"
#include "io/kinds/Kinds.h"
#include "io/pictures/WallMaps.h"

#include <numeric>

namespace pathscope {

namespace {

/// A cell with no data is a wall. So is a 1 among zeros, and otherwise the darker half of the
/// values.
Opened wallsOfValues(const Layer<float>& values, std::optional<double> pixelsPerCell)
{
    Ink ink{.walls = {values.width(), values.height(), 0}};
    float least = std::numeric_limits<float>::infinity();
    float most = -least;
    ink.area().forEach([&](Point point) {
        least = std::fmin(least, values.at(point));
        most = std::fmax(most, values.at(point));
    });
    const bool isMatrix = least >= 0 && most <= 1;
    const float middle = isMatrix ? 0.5F : std::midpoint(least, most);
    ink.area().forEach([&](Point point) {
        const float value = values.at(point);
        ink.walls.set(point, std::isnan(value) || (value < middle) != isMatrix ? 1 : 0);
    });
    Opened opened = mazeOfInk(ink, pixelsPerCell);
    opened.notices.push_back(isMatrix ? Text::tr("values from {0} up were taken for walls", middle)
                                      : Text::tr("values below {0} were taken for walls", middle));
    return opened;
}

/// Any that GDAL reads for us.
class RasterFormat : public FileFormat
{
public:
    using Test = bool (*)(const FileHead&);

    RasterFormat(const std::string& id, const std::string& name,
                 const std::vector<std::string>& suffixes, Test isIt)
        : FileFormat({id, name, Content::Map, suffixes, {}, {Choice::Meaning}})
        , m_isIt(isIt)
    {}

    Match match(const FileHead& head) const override
    {
        return matchIf(m_isIt(head), Match::Certain);
    }
    Paths companionsOf(const std::string& path, const OpenOptions&) const override
    {
        return sidecarsOf(path);
    }

protected:
    Result<Opened> read(const std::string& path, const OpenOptions& options,
                        const Task& task) const override
    {
        if (options.raster != RasterMeaning::Walls)
            return openRaster(path, options.raster == RasterMeaning::Costs, task);
        return Geo::load()
            .and_then([&](Geo* geo) { return geo->readRaster(path, Geo::Content::Walls, task); })
            .map([&](const Raster& raster) {
                Opened opened = wallsOfValues(raster.values, options.pixelsPerCell);
                opened.notices.insert(opened.notices.begin(), raster.notices.begin(),
                                      raster.notices.end());
                return opened;
            });
    }

private:
    Test m_isIt;
};

/// A drawing of walls, or a raster like any other.
class PictureFormat : public RasterFormat
{
public:
    using RasterFormat::RasterFormat;

protected:
    Result<Opened> read(const std::string& path, const OpenOptions& options,
                        const Task& task) const override
    {
        if (options.raster.value_or(RasterMeaning::Walls) != RasterMeaning::Walls)
            return RasterFormat::read(path, options, task);
        const auto ink = readPicture(path).map(Ink::of);
        PATHSCOPE_TRY(ink);
        const bool isWalls = options.raster || ink->isTwoTone || ink->hasColours;
        auto opened =
            isWalls ? mazeOfInk(*ink, options.pixelsPerCell) : openRaster(path, false, task);
        if (opened && !options.raster)
            opened->notices.insert(
                opened->notices.begin(),
                isWalls
                    ? Text::tr("it looks like a drawing, so its dark pixels were taken for walls")
                    : Text::tr("it has many greys, which were taken for heights"));
        return opened;
    }
};

bool isNetpbm(const FileHead& head)
{
    const std::string& bytes = head.bytes;
    return bytes.size() > 2 && bytes[0] == 'P' && bytes[1] >= '1' && bytes[1] <= '6'
           && std::isspace(static_cast<unsigned char>(bytes[2])) != 0;
}

} // namespace

void addRasterFormats(FormatList& list)
{
    using namespace std::string_view_literals;
    using Suffixes = std::vector<std::string>;
    list.push_back(std::make_unique<PictureFormat>(
        "picture", Text::tr("Picture"),
        Suffixes{".png", ".jpg", ".jpeg", ".pgm", ".pbm", ".ppm", ".bmp", ".gif"},
        [](const FileHead& head) {
            return isNetpbm(head)
                   || (!head.isText
                       && head.hasSignature({"\x89PNG", "\xFF\xD8\xFF", "BM", "GIF8"}));
        }));
    list.push_back(std::make_unique<RasterFormat>(
        "geotiff", "GeoTIFF", Suffixes{".tif", ".tiff"}, [](const FileHead& head) {
            return head.hasSignature({"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv});
        }));
    list.push_back(std::make_unique<RasterFormat>("ascii-grid", Text::tr("Esri ASCII grid"),
                                                  Suffixes{".asc"}, isAsciiGrid));
    list.push_back(std::make_unique<RasterFormat>(
        "srtm", "SRTM", Suffixes{".hgt", ".hgt.zip"},
        [](const FileHead& head) { return head.isNamed({".hgt", ".hgt.zip"}); }));
}

} // namespace pathscope
