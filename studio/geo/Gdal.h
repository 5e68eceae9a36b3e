// GDAL, set up so that a file cannot make it read other paths or the network.
#pragma once

#include "geo/Geo.h"

#include <gdal_priv.h>
#include <ogr_spatialref.h>

namespace pathscope::gdal {

/// Keeps GDAL quiet on this thread while it lives, so that its errors can become ours.
class Scope
{
public:
    Scope();
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope();
};

/// GDAL's last error on this thread.
tl::unexpected<Error> failure(const std::string& path = {});

/// The path in a form that GDAL cannot take for a connection string or a virtual file.
Result<std::string> localPath(const std::string& path);

/// A folder in memory, which goes when this does.
class MemoryFolder
{
public:
    MemoryFolder();
    MemoryFolder(const MemoryFolder&) = delete;
    MemoryFolder& operator=(const MemoryFolder&) = delete;
    ~MemoryFolder();

    std::string pathOf(const std::string& name) const { return m_path + '/' + name; }
    std::string add(const std::string& name, std::string_view contents) const;

private:
    std::string m_path;
};

/// With x to the east and y to the north, whatever order the authority gives.
Result<OGRSpatialReference> referenceOf(std::string_view coordinateSystem);
/// WGS 84 itself, where the two cannot be told apart.
Ellipsoid ellipsoidOf(const OGRSpatialReference& system);
/// Degrees of longitude and latitude on the same datum.
OGRSpatialReference lonLatOf(const OGRSpatialReference& system);

/// Moves points between a coordinate system and a raster's columns and rows.
class Projection
{
public:
    /// A null `system` means the raster's own coordinates.
    static Result<Projection> between(const OGRSpatialReference* system, const Georeference& place);

    /// Those of WGS 84, or on another planet its own.
    static Result<Projection> ofLonLat(const Georeference& place);

    /// A point that cannot be moved becomes infinite. The points are one line: where the raster
    /// counts longitudes from elsewhere, they go round the globe together.
    void toCells(std::span<Extent> points) const;
    void fromCells(std::span<Extent> points) const;

private:
    Georeference m_place;
    Georeference m_inverse;
    std::optional<double> m_leastLongitude; ///< of the 360 degrees around a raster in degrees
    std::shared_ptr<OGRCoordinateTransformation> m_inwards;
    std::shared_ptr<OGRCoordinateTransformation> m_outwards;
};

Result<> writeGeoTiff(const Raster& raster, const ByteSink& sink);
Result<Raster> readRaster(const std::string& path, Geo::Content content, const Task& task);
bool isRasterGeoPackage(const std::string& path);
Result<Notes> addFeatures(const std::string& path, Map& map, std::optional<std::uint8_t> areaClass,
                          const Task& task);

} // namespace pathscope::gdal
