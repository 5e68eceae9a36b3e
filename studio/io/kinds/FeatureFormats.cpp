#include "geo/Geo.h"
#include "io/ForeignFiles.h"
#include "io/kinds/Kinds.h"

namespace pathscope {

namespace {

class GeoJsonFeatures : public FileFormat
{
public:
    GeoJsonFeatures()
        : FileFormat({"geojson",
                      "GeoJSON",
                      Content::Features,
                      {".geojson", ".json", ".geojson.gz", ".geojson.bz2"}})
    {}

    Match match(const FileHead& head) const override
    {
        if (head.isNamed({".geojson.gz", ".geojson.bz2"}))
            return Match::Certain;
        return matchIf(head.beginsWith({"{"})
                           && (head.mentions("\"featurecollection\"")
                               || head.mentions("\"geometry\"") || head.isNamed({".geojson"})),
                       Match::Certain);
    }
};

class OsmFeatures : public FileFormat
{
public:
    OsmFeatures()
        : FileFormat({"osm",
                      "OpenStreetMap",
                      Content::Features,
                      {".osm", ".pbf", ".osm.gz", ".osm.bz2", ".json"}})
    {}

    Match match(const FileHead& head) const override
    {
        const bool isOverpass = head.beginsWith({"{"}) && head.mentions("\"osm3s\"");
        const bool isXml = head.beginsWith({"<"}) && head.mentions("<osm");
        return matchIf(isXml || isOverpass || head.isNamed({".pbf", ".osm.gz", ".osm.bz2"}),
                       Match::Certain);
    }
};

class ShapefileFeatures : public FileFormat
{
public:
    ShapefileFeatures()
        : FileFormat({"shapefile", "Shapefile", Content::Features, {".shp", ".shp.zip"}})
    {}

    Match match(const FileHead& head) const override
    {
        using namespace std::string_view_literals;
        return matchIf(head.hasSignature({"\0\0\x27\x0A"sv}) || head.isNamed({".shp.zip"}),
                       Match::Certain);
    }
};

class GeoPackageFeatures : public FileFormat
{
public:
    GeoPackageFeatures()
        : FileFormat({"geopackage", "GeoPackage", Content::Features, {".gpkg"}})
    {}

    Match match(const FileHead& head) const override
    {
        return matchIf(head.hasSignature({"SQLite format 3"}), Match::Certain);
    }

protected:
    Result<Opened> read(const std::string& path, const OpenOptions& options,
                        const Task& task) const override
    {
        if (const auto geo = Geo::load(); geo && (*geo)->isRasterGeoPackage(path))
            return fail(howToConvertRaster(description().name, path));
        return FileFormat::read(path, options, task);
    }
};

} // namespace

void addFeatureFormats(FormatList& list)
{
    list.push_back(std::make_unique<GeoJsonFeatures>());
    list.push_back(std::make_unique<OsmFeatures>());
    list.push_back(std::make_unique<ShapefileFeatures>());
    list.push_back(std::make_unique<GeoPackageFeatures>());
}

} // namespace pathscope
