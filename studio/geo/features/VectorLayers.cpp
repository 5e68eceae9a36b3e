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
            split("osm_id osm_way_id osmid @id fclass building leisure amenity boundary man_made "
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

void passOn(const OGRFeature& feature, const Projection& projection, const FeatureSink& sink)
{
    const OGRGeometry* const geometry = feature.GetGeometryRef();
    if (!geometry)
        return;
    LineGatherer shapes;
    if (!geometry->hasCurveGeometry())
        geometry->accept(&shapes);
    else if (const std::unique_ptr<OGRGeometry> straightened{geometry->getLinearGeometry()})
        straightened->accept(&shapes);
    const FieldReader fields(feature);
    const bool isPlain = !fields.isFromOsm && !fields.tags.namesKind();
    sink({fields.tags, Feature::Shape::Lines, std::move(shapes.lines)}, projection);
    for (std::vector<Line>& rings : shapes.polygons)
        sink({fields.tags, isPlain ? Feature::Shape::PlainArea : Feature::Shape::Area,
              std::move(rings)},
             projection);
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

Result<Notes> readVectorLayers(const std::string& path, const Georeference& place,
                               const FeatureSink& sink, const Task& task)
{
    static std::once_flag once;
    std::call_once(once, [] {
        RegisterOGRShape();
        RegisterOGRGeoPackage();
    });
    const std::array<const char*, 4> drivers{"GeoJSON", "ESRI Shapefile", "GPKG", nullptr};
    const GDALDatasetUniquePtr dataset(
        GDALDataset::Open(path.c_str(), GDAL_OF_VECTOR, drivers.data()));
    if (!dataset)
        return whyUnreadable(path);

    Notes notes;
    for (OGRLayer* layer : dataset->GetLayers()) {
        if (layer->GetGeomType() == wkbNone)
            continue;
        const auto projection = Projection::between(layer->GetSpatialRef(), place);
        PATHSCOPE_TRY(projection);
        if (!layer->GetSpatialRef())
            notes.push_back(Text::tr("{0} has no coordinate system, so the map's is assumed",
                                     excerpt(layer->GetName())));
        const auto count = double(layer->GetFeatureCount(FALSE));
        double done = 0;
        CPLErrorReset();
        for (const OGRFeatureUniquePtr& feature : *layer) {
            PATHSCOPE_TRY(task.advance(++done, count));
            // Reprojection may fail for a far-off feature, which is no reason to refuse the file.
            const CPLErrorStateBackuper keepsLastError;
            passOn(*feature, *projection, sink);
        }
        if (CPLGetLastErrorType() >= CE_Failure)
            return whyUnreadable(path);
    }
    return notes;
}

} // namespace pathscope::gdal
