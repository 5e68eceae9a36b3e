#pragma once

#include "base/ByteStream.h"
#include "base/Task.h"
#include "grid/Map.h"
#include "platform/Installation.h"

namespace pathscope {

struct Raster
{
    Layer<float> values; ///< NaN where there is no data
    Georeference georeference;
    std::vector<std::string> notices;
    bool isHeights = false; ///< a file that is written then says that they are metres
};

/// What GDAL does for us. Only local files of a few formats are ever opened.
class Geo
{
public:
    static Result<Geo*> load() { return loadModule<Geo>("geo"); }

    enum class Content {
        Heights,
        Values,
        Overlay, ///< values to be laid on another map, so the size of its own cells does not matter
        Walls    ///< values of which only the order matters, and not the place
    };

    virtual ~Geo() = default;

    /// North is at the top, and heights come in metres.
    virtual Result<Raster> readRaster(const std::string& path, Content content,
                                      const Task& task) = 0;

    /// The value under the centre of each of a terrain's cells.
    virtual Result<Layer<float>> readRasterOnto(const std::string& path, const Terrain& terrain,
                                                const Task& task) = 0;

    virtual bool isRasterGeoPackage(const std::string& path) = 0;

    /// Draws roads, water and land cover on a terrain, by the tags in its profile. Polygons with
    /// no tags become the class of ground `areaClass`, or else walls. The water and cliffs
    /// that are there already give way only to `areaClass`.
    virtual Result<Notes> addFeatures(const std::string& path, Map& map,
                                      std::optional<std::uint8_t> areaClass, const Task& task) = 0;

    /// Between columns and rows, where a cell's centre is at .5, and longitude and latitude.
    /// Longitudes come from -180 to 180.
    virtual Result<std::vector<Extent>> toLonLat(const Georeference& place,
                                                 std::vector<Extent> points) = 0;
    virtual Result<Extent> fromLonLat(const Georeference& place, Extent lonLat) = 0;

    virtual Result<> writeGeoTiff(const Raster& raster, const ByteSink& sink) = 0;
};

} // namespace pathscope
