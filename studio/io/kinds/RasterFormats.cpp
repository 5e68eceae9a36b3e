#include "formats/AsciiGrid.h"
#include "formats/Sidecars.h"
#include "io/RasterMaps.h"
#include "io/kinds/Kinds.h"

namespace pathscope {

namespace {

/// Any that GDAL reads for us.
class RasterFormat : public FileFormat
{
public:
    using Test = bool (*)(const FileHead&);

    RasterFormat(const std::string& id, const std::string& name,
                 const std::vector<std::string>& suffixes, Test isIt)
        : FileFormat({id, name, Content::Map, suffixes})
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
        return openRaster(path, options.rasterIsCost, task);
    }

private:
    Test m_isIt;
};

} // namespace

void addRasterFormats(FormatList& list)
{
    using namespace std::string_view_literals;
    const auto add = [&](const std::string& id, const std::string& name,
                         const std::vector<std::string>& suffixes, RasterFormat::Test isIt) {
        list.push_back(std::make_unique<RasterFormat>(id, name, suffixes, isIt));
    };
    add("geotiff", "GeoTIFF", {".tif", ".tiff"}, [](const FileHead& head) {
        return head.hasSignature({"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv});
    });
    add("ascii-grid", Text::tr("Esri ASCII grid"), {".asc"}, isAsciiGrid);
    add("srtm", "SRTM", {".hgt", ".hgt.zip"},
        [](const FileHead& head) { return head.isNamed({".hgt", ".hgt.zip"}); });
    add("png", "PNG", {".png"},
        [](const FileHead& head) { return head.hasSignature({"\x89PNG"}); });
}

} // namespace pathscope
