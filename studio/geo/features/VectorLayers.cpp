#include "base/Strings.h"
#include "geo/features/Feature.h"

#include <mutex>
#include <ogrsf_frmts.h>

namespace pathscope::gdal {

namespace {

/// Gathers a geometry's points and lines apart from its rings.
class LineGatherer : public OGRDefaultConstGeometryVisitor
{
public:
    using OGRDefaultConstGeometryVisitor::visit;

    void visit(const OGRPoint* point) override
    {
        if (!point->IsEmpty())
            lines.push_back({{point->getX(), point->getY()}});
    }
    void visit(const OGRLineString* line) override { lines.push_back(pointsOf(*line)); }
    void visit(const OGRPolygon* polygon) override
    {
        std::vector<Line>& rings = polygons.emplace_back();
        for (const OGRLinearRing* ring : *polygon)
            rings.push_back(pointsOf(*ring));
    }

    std::vector<Line> lines;
    std::vector<std::vector<Line>> polygons;

private:
    static Line pointsOf(const OGRSimpleCurve& curve)
    {
        Line points;
        for (const OGRPoint& point : curve)
            points.push_back({point.getX(), point.getY()});
        return points;
    }
};

/// A feature's fields, as OpenStreetMap's tags.
class FieldReader
{
public:
    explicit FieldReader(const OGRFeature& feature)
    {
        for (const OGRFeature::FieldValue& field : feature) {
            if (field.IsUnset() || field.IsNull())
                continue;
            if (field.GetType() != OFTStringList) {
                add(lowered(field.GetName()), field.GetAsString());
                continue;
            }
            for (const std::string& value : field.GetAsStringList())
                add(lowered(field.GetName()), value);
        }
    }

    Tags tags;
    bool isFromOsm = false;

private:
    void add(std::string_view key, std::string_view value)
    {
        static const std::vector<std::string_view> osmKeys =
            split("osm_id osm_way_id osmid @id building leisure amenity boundary man_made "
                  "railway aeroway tourism barrier");
        isFromOsm = isFromOsm || (!value.empty() && std::ranges::count(osmKeys, key) > 0);
        if (key == "other_tags") {
            // As ogr2ogr writes them: "key"=>"value","key"=>"value".
            const std::vector<std::string_view> pieces = split(value, "\"");
            for (std::size_t index = 2; index < pieces.size(); ++index) {
                if (pieces[index - 1] == "=>")
                    tags.add(pieces[index - 2], pieces[index]);
            }
        } else if (key == "fclass") {
            // Geofabrik's Shapefiles give the value without its key, and a track with its grade.
            for (const char* kind : {"highway", "natural", "waterway"})
                tags.add(kind, value.starts_with("track_grade") ? "track" : value);
        } else {
            // A Shapefile's names have at most ten letters.
            tags.add(key == "motor_vehi" ? "motor_vehicle" : key, value);
        }
    }
};

/// Returns whether the feature has a shape.
bool passOn(const OGRFeature& feature, const Projection& projection, const FeatureSink& sink)
{
    const OGRGeometry* const geometry = feature.GetGeometryRef();
    if (!geometry || geometry->IsEmpty())
        return false;
    LineGatherer shapes;
    if (!geometry->hasCurveGeometry())
        geometry->accept(&shapes);
    else if (const std::unique_ptr<OGRGeometry> straightened{geometry->getLinearGeometry()})
        straightened->accept(&shapes);
    const FieldReader fields(feature);
    if (!shapes.lines.empty())
        sink({fields.tags, Feature::Shape::Lines, std::move(shapes.lines), fields.isFromOsm},
             projection);
    for (std::vector<Line>& rings : shapes.polygons)
        sink({fields.tags, Feature::Shape::Area, std::move(rings), fields.isFromOsm}, projection);
    return true;
}

void registerDrivers()
{
    static std::once_flag once;
    std::call_once(once, [] {
        RegisterOGRShape();
        RegisterOGRGeoPackage();
    });
}

/// GDAL's own words hold SQL and its paths, so they are not passed on.
tl::unexpected<Error> whyUnreadable(const std::string& path)
{
    const std::string said = CPLGetLastErrorMsg();
    const GDALOpenInfo file(path.c_str(), GA_ReadOnly);
    const std::string_view head(reinterpret_cast<const char*>(file.pabyHeader), file.nHeaderBytes);
    using namespace std::string_view_literals;
    if (path.starts_with("/vsizip/"))
        return fail(Text::tr("no whole Shapefile is at the top of this archive"));
    if (head.starts_with("SQLite format 3"))
        return fail(Text::tr("this database is cut short, or is no GeoPackage with features"));
    if (head.starts_with("\0\0\x27\x0A"sv))
        return fail(said.find(".shx") != said.npos
                        ? Text::tr("a Shapefile needs its .shx file beside it")
                        : Text::tr("the file is cut short"));
    if (head.find('{') < 8)
        return fail(Text::tr("this is not whole, valid GeoJSON"));
    return fail(Text::tr("this is not OpenStreetMap data, GeoJSON, a Shapefile or a GeoPackage"));
}

} // namespace

bool isRasterGeoPackage(const std::string& path)
{
    registerDrivers();
    const std::array<const char*, 2> drivers{"GPKG", nullptr};
    const auto local = localPath(path);
    return local
           && GDALDatasetUniquePtr(
               GDALDataset::Open(local->c_str(), GDAL_OF_RASTER, drivers.data()));
}

Result<Notes> readVectorLayers(const std::string& path, const Georeference& place,
                               const FeatureSink& sink, const Task& task)
{
    registerDrivers();
    const std::array<const char*, 4> drivers{"GeoJSON", "ESRI Shapefile", "GPKG", nullptr};
    const GDALDatasetUniquePtr dataset(
        GDALDataset::Open(path.c_str(), GDAL_OF_VECTOR, drivers.data()));
    if (!dataset)
        return whyUnreadable(path);

    const std::string_view driver = dataset->GetDriverName();
    Notes notes;
    std::int64_t shapeless = 0;
    for (OGRLayer* layer : dataset->GetLayers()) {
        if (layer->GetGeomType() == wkbNone)
            continue;
        const auto projection = Projection::between(layer->GetSpatialRef(), place);
        PATHSCOPE_TRY(projection);
        if (!layer->GetSpatialRef())
            notes.push_back(Text::tr("{0} has no coordinate system, so the map's is assumed",
                                     excerpt(layer->GetName())));
        if (driver == "ESRI Shapefile" && layer->GetLayerDefn()->GetFieldCount() == 0) {
            notes.push_back(Text::tr(
                "the .dbf file of {0} is missing or unreadable, so its features have no tags",
                excerpt(layer->GetName())));
            // Only polygons mean something without tags.
            if (dataset->GetLayerCount() == 1 && wkbFlatten(layer->GetGeomType()) != wkbPolygon)
                return fail(notes.back());
        }
        const std::int64_t count = layer->GetFeatureCount(FALSE);
        std::int64_t done = 0;
        CPLErrorReset();
        for (const OGRFeatureUniquePtr& feature : *layer) {
            PATHSCOPE_TRY(task.advance(double(++done), double(count)));
            // Reprojection may fail for a far-off feature, which is no reason to refuse the file.
            const CPLErrorStateBackuper keepsLastError;
            shapeless += passOn(*feature, *projection, sink) ? 0 : 1;
        }
        if (CPLGetLastErrorType() >= CE_Failure)
            return whyUnreadable(path);
        // GDAL reads such a feature, but neither counts it nor looks at it for the names of fields.
        if (driver == "GeoJSON" && count >= 0 && done > count)
            notes.push_back(Text::tr(
                "features whose \"type\" is not \"Feature\", and whose tags may be lost: {0}",
                done - count));
    }
    if (shapeless > 0)
        notes.push_back(
            Text::tr("features left out, since their geometry is missing or of no known type: {0}",
                     shapeless));
    return notes;
}

} // namespace pathscope::gdal
