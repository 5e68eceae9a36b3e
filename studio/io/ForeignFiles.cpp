#include "io/ForeignFiles.h"

#include "base/Strings.h"

#include <filesystem>

namespace pathscope {

namespace {

std::string convertedName(const std::string& path, const char* suffix)
{
    return std::filesystem::path(path).replace_extension().string() + "-converted" + suffix;
}

} // namespace

bool isMeshOrNetwork(const FileHead& head)
{
    return head.beginsWith({"mesh\n", "mesh\r", "poly\n", "poly\r"})
           || ((head.beginsWith({"nodes "}) || head.isNamed({".xy"})) && head.mentions(" edges "));
}

std::string whyUnclaimed(const FileHead& head)
{
    const auto hasElement = [&](std::string_view opening) {
        return head.beginsWith({"<"}) && head.mentions(opening);
    };
    if (hasElement("<vrtdataset"))
        return howToConvertRaster("VRT", head.path);
    if (head.hasSignature({"CDF\1", "CDF\2"}))
        return howToConvertRaster("netCDF", head.path);
    if (head.hasSignature({"EHFA_HEADER_TAG"}))
        return howToConvertRaster("Erdas Imagine", head.path);
    if (hasElement("<kml"))
        return Text::tr(
            "this is KML, which Pathscope does not read; convert its features with: {0}",
            shellCommand({"ogr2ogr", convertedName(head.path, ".gpkg"), head.path}));
    if (hasElement("<svg"))
        return Text::tr("this is an SVG drawing; save it as a PNG picture, and open that");
    if (isMeshOrNetwork(head))
        return Text::tr("this is a mesh, a set of polygons or a road network, and only a grid can "
                        "be a map; open its trace without a map, or on the grid that it was made "
                        "from");
    return head.whyUnread();
}

std::string howToConvertRaster(std::string_view format, const std::string& path)
{
    return Text::tr("this is a raster in the {0} format, which Pathscope does not read; convert it "
                    "with: {1}",
                    format, shellCommand({"gdal_translate", path, convertedName(path, ".tif")}));
}

} // namespace pathscope
