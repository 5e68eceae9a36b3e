#include "geo/Gdal.h"

#include <cpl_http.h>
#include <gdal_frmts.h>
#include <mutex>
#include <ogr_srs_api.h>
#include <ogrsf_frmts.h>
#include <regex>

namespace pathscope::gdal {

namespace {

void setUp()
{
    GDALRegister_GTiff();
    GDALRegister_AAIGrid();
    GDALRegister_SRTMHGT();
    GDALRegister_PNG();
    GDALRegister_JPEG();
    GDALRegister_PNM();
    GDALRegister_BMP();
    GDALRegister_GIF();
    GDALRegister_MEM();
    RegisterOGRGeoJSON();
    OSRSetPROJEnableNetwork(FALSE);
    // A GeoJSON file may give its coordinate system as a link.
    const auto refuse = [](const char*, CSLConstList, GDALProgressFunc, void*,
                           CPLHTTPFetchWriteFunc, void*, void*) {
        auto* const result = static_cast<CPLHTTPResult*>(CPLCalloc(1, sizeof(CPLHTTPResult)));
        result->nStatus = 1;
        return result;
    };
    CPLHTTPSetFetchCallback(refuse, nullptr);
}

void transform(OGRCoordinateTransformation* transformation, std::span<Extent> points)
{
    for (Extent& point : points) {
        if (transformation && !transformation->Transform(1, &point.x, &point.y))
            point = {infiniteCost, infiniteCost};
    }
}

/// Midway round the globe from the widest map that could begin at this place.
double leastLongitudeAround(const std::array<double, 6>& transform)
{
    const double span = std::clamp(transform[1] * Map::longestSide, -360.0, 360.0);
    return transform[0] + span / 2 - 180;
}

void bringRoundTo(double leastLongitude, std::span<Extent> points)
{
    double east = -infiniteCost;
    for (const Extent point : points)
        east = std::isfinite(point.x) ? std::max(east, point.x) : east;
    if (!std::isfinite(east) || (east >= leastLongitude && east <= leastLongitude + 360))
        return;
    for (Extent& point : points)
        point.x -= 360 * std::floor((east - leastLongitude) / 360);
}

} // namespace

Scope::Scope()
{
    static std::once_flag once;
    std::call_once(once, setUp);
    CPLPushErrorHandler(CPLQuietErrorHandler);
    CPLErrorReset();
}

Scope::~Scope()
{
    CPLPopErrorHandler();
}

tl::unexpected<Error> failure(const std::string& path)
{
    std::string cause = std::string(CPLGetLastErrorMsg()).substr(0, 1000);
    // What libpng and libtiff say when the bytes run out.
    if (cause.ends_with("libpng: Read Error") || cause.ends_with("Cannot read TIFF header"))
        return fail(Text::tr("the file is cut short"), path);
    // GDAL names the file by the path that it was given, which may be that of a copy in memory.
    static const std::regex paths(R"(^/.*?: ?|/vsi\w+/([^\s'`]*/)?)");
    cause = std::regex_replace(cause, paths, "");
    std::ranges::replace(cause, '\n', ' ');
    return fail(Text::tr("cannot be read: {0}", cause.empty() ? "GDAL" : cause), path);
}

Result<std::string> localPath(const std::string& path)
{
    std::error_code error;
    // The file's own name stays, link or not, since its sidecars are found by it.
    const std::filesystem::path file = std::filesystem::absolute(path, error);
    std::string absolute =
        std::filesystem::weakly_canonical(file.parent_path(), error) / file.filename();
    if (absolute.starts_with("/vsi") || !std::filesystem::is_regular_file(absolute, error))
        return fail(Text::tr("there is no such file"), path);
    return absolute;
}

MemoryFolder::MemoryFolder()
    : m_path(fmt::format("/vsimem/pathscope-{}", std::uintptr_t(this)))
{
    VSIMkdir(m_path.c_str(), 0700);
}

MemoryFolder::~MemoryFolder()
{
    VSIRmdirRecursive(m_path.c_str());
}

std::string MemoryFolder::add(const std::string& name, std::string_view contents) const
{
    VSILFILE* const file = VSIFOpenL(pathOf(name).c_str(), "wb");
    VSIFWriteL(contents.data(), 1, contents.size(), file);
    VSIFCloseL(file);
    return pathOf(name);
}

Result<OGRSpatialReference> referenceOf(std::string_view coordinateSystem)
{
    OGRSpatialReference reference;
    reference.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    if (coordinateSystem == Georeference::longitudeAndLatitude)
        reference.SetWellKnownGeogCS("WGS84");
    else if (reference.importFromWkt(std::string(coordinateSystem).c_str()) != OGRERR_NONE)
        return fail(
            Text::tr("the map has no coordinate system, so it has no longitudes and latitudes"));
    return reference;
}

Ellipsoid ellipsoidOf(const OGRSpatialReference& system)
{
    const Ellipsoid own{system.GetSemiMajor(), system.GetSquaredEccentricity()};
    const Ellipsoid usual;
    const bool isUsual = std::abs(own.radius - usual.radius) < 1
                         && std::abs(own.eccentricitySquared - usual.eccentricitySquared) < 1e-7;
    return isUsual || !own.isValid() ? usual : own;
}

OGRSpatialReference lonLatOf(const OGRSpatialReference& system)
{
    OGRSpatialReference lonLat;
    lonLat.CopyGeogCSFrom(&system);
    if (std::abs(lonLat.GetAngularUnits() / CPLAtof(SRS_UA_DEGREE_CONV) - 1) > 1e-9)
        lonLat.SetAngularUnits(SRS_UA_DEGREE, CPLAtof(SRS_UA_DEGREE_CONV));
    lonLat.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    return lonLat;
}

Result<Projection> Projection::between(const OGRSpatialReference* system, const Georeference& place)
{
    Projection projection;
    projection.m_place = place;
    std::array<double, 6> forward = place.transform.value_or(std::array<double, 6>());
    if (!GDALInvGeoTransform(forward.data(), projection.m_inverse.transform.emplace().data()))
        return fail(
            Text::tr("the map has no coordinate system, so it has no longitudes and latitudes"));
    const auto own = referenceOf(place.coordinateSystem);
    if (own && own->IsGeographic())
        projection.m_leastLongitude = leastLongitudeAround(forward);
    if (!system)
        return projection;

    PATHSCOPE_TRY(own);
    if (!own->IsSame(system)) {
        projection.m_inwards.reset(OGRCreateCoordinateTransformation(system, &*own));
        projection.m_outwards.reset(OGRCreateCoordinateTransformation(&*own, system));
        if (!projection.m_inwards || !projection.m_outwards)
            return fail(Text::tr("the coordinate systems cannot be converted into each other"));
    }
    return projection;
}

Result<Projection> Projection::ofLonLat(const Georeference& place)
{
    const auto own = referenceOf(place.coordinateSystem);
    const OGRSpatialReference lonLat =
        own && !ellipsoidOf(*own).isEarth()
            ? lonLatOf(*own)
            : referenceOf(Georeference::longitudeAndLatitude).value();
    return between(&lonLat, place);
}

void Projection::toCells(std::span<Extent> points) const
{
    transform(m_inwards.get(), points);
    if (m_leastLongitude)
        bringRoundTo(*m_leastLongitude, points);
    for (Extent& point : points)
        point = m_inverse.coordinatesOf(point.x, point.y);
}

void Projection::fromCells(std::span<Extent> points) const
{
    for (Extent& point : points)
        point = m_place.coordinatesOf(point.x, point.y);
    transform(m_outwards.get(), points);
}

} // namespace pathscope::gdal
