#include "geo/Gdal.h"

#include <gdal_alg.h>
#include <ogrsf_frmts.h>

namespace pathscope::gdal {

namespace {

/// A feature's own field or, as GDAL gives OpenStreetMap's rarer tags, an entry of "other_tags".
std::string tagOf(const OGRFeature& feature, const std::string& key)
{
    if (const int field = feature.GetFieldIndex(key.c_str()); field >= 0)
        return feature.GetFieldAsString(field);
    const int others = feature.GetFieldIndex("other_tags");
    const std::string_view tags = others >= 0 ? feature.GetFieldAsString(others) : "";
    const std::string opening = '"' + key + "\"=>\"";
    const std::size_t found = tags.find(opening);
    if (found == std::string_view::npos)
        return {};
    const std::string_view rest = tags.substr(found + opening.size());
    return std::string(rest.substr(0, rest.find('"')));
}

/// Moves a geometry into columns and rows, and gathers its lines, rings and points.
class CellMover : public OGRDefaultGeometryVisitor
{
public:
    explicit CellMover(const Projection& projection)
        : m_projection(projection)
    {}

    using OGRDefaultGeometryVisitor::visit;

    void visit(OGRPoint* point) override
    {
        m_projection.toCells(lines.emplace_back(1, Extent{point->getX(), point->getY()}));
    }
    void visit(OGRLinearRing* ring) override { visit(static_cast<OGRLineString*>(ring)); }

    void visit(OGRLineString* line) override
    {
        std::vector<Extent>& points = lines.emplace_back();
        for (const OGRPoint& point : *line)
            points.push_back({point.getX(), point.getY()});
        m_projection.toCells(points);
        for (int index = 0; index < int(points.size()); ++index)
            line->setPoint(index, points[index].x, points[index].y);
    }

    std::vector<std::vector<Extent>> lines;

private:
    const Projection& m_projection;
};

/// The cells of a segment, after cutting off what lies well outside the map.
std::vector<Point> cellsOfSegment(Extent from, Extent to, Area area)
{
    double enter = 0;
    double leave = 1;
    for (const auto& [a, b, size] :
         {std::tuple{from.x, to.x, area.right}, {from.y, to.y, area.bottom}}) {
        if (!std::isfinite(b - a) || std::max(a, b) < 0 || std::min(a, b) > size)
            return {};
        if (a != b) {
            const auto [first, second] =
                std::minmax({(-1 - a) / (b - a), (size + 1 - a) / (b - a)});
            enter = std::max(enter, first);
            leave = std::min(leave, second);
        }
    }
    const auto cellAt = [&](double share) {
        return Point{
            int(std::clamp(std::floor(std::lerp(from.x, to.x, share)), -2.0, area.right + 2.0)),
            int(std::clamp(std::floor(std::lerp(from.y, to.y, share)), -2.0, area.bottom + 2.0))};
    };
    std::vector<Point> cells =
        enter <= leave ? cellsAlong(cellAt(enter), cellAt(leave)) : std::vector<Point>();
    std::erase_if(cells, [&](Point cell) { return !area.contains(cell); });
    return cells;
}

class Rasteriser
{
public:
    explicit Rasteriser(Terrain& terrain)
        : m_terrain(terrain)
        , m_area{0, 0, terrain.heights.width(), terrain.heights.height()}
    {}

    void add(OGRFeature& feature, const Projection& projection)
    {
        const Road road = m_terrain.profile.roadOfTag(tagOf(feature, "highway"));
        auto cover = m_terrain.profile.coverOfTag(tagOf(feature, "natural"));
        cover = cover ? cover : m_terrain.profile.coverOfTag(tagOf(feature, "landuse"));
        std::unique_ptr<OGRGeometry> geometry(feature.StealGeometry());
        if (!geometry || (road == Road::None && !cover))
            return;
        m_hasKnownTags = true;
        CellMover mover(projection);
        geometry->accept(&mover);
        if (cover && geometry->getDimension() == 2) {
            m_polygons.push_back(
                {OGR_G_Area(OGRGeometry::ToHandle(geometry.get())), *cover, std::move(geometry)});
            return;
        }
        for (const std::vector<Extent>& line : mover.lines) {
            for (std::size_t index = 0; index < line.size(); ++index) {
                for (const Point cell :
                     cellsOfSegment(line[index == 0 ? 0 : index - 1], line[index], m_area))
                    drawLineCell(cell, road, cover);
            }
        }
    }

    Result<> finish()
    {
        if (!m_hasKnownTags)
            return fail(Text::tr(
                "no feature has a highway, natural or landuse tag that the profile knows"));
        PATHSCOPE_TRY(fillPolygons());
        for (const auto& [cell, cover] : m_coverLines)
            m_terrain.cover.set(cell, cover);
        return m_hasDrawn ? Result<>() : fail(Text::tr("none of the features lies on the map"));
    }

private:
    struct Polygon
    {
        double area;
        std::uint8_t cover;
        std::unique_ptr<OGRGeometry> geometry;
    };

    void drawLineCell(Point cell, Road road, std::optional<std::uint8_t> cover)
    {
        m_hasDrawn = true;
        const Road there = m_terrain.roads.at(cell);
        if (road != Road::None)
            m_terrain.roads.set(cell, there == Road::None ? road : std::max(road, there));
        else if (cover)
            m_coverLines.emplace_back(cell, *cover);
    }

    Result<> fillPolygons()
    {
        std::erase_if(m_polygons,
                      [](const Polygon& polygon) { return !std::isfinite(polygon.area); });
        if (m_polygons.empty())
            return {};
        // The largest first, so that a lake in a forest shows.
        std::ranges::stable_sort(m_polygons, std::greater(), &Polygon::area);
        std::vector<OGRGeometryH> geometries;
        std::vector<double> values;
        for (const Polygon& polygon : m_polygons) {
            geometries.push_back(OGRGeometry::ToHandle(polygon.geometry.get()));
            values.push_back(polygon.cover + 1);
        }
        const GDALDatasetUniquePtr canvas(GetGDALDriverManager()->GetDriverByName("MEM")->Create(
            "", m_area.right, m_area.bottom, 1, GDT_UInt16, nullptr));
        const GDALTransformerFunc unchanged = [](void*, int, int count, double*, double*, double*,
                                                 int* succeeded) {
            std::fill_n(succeeded, count, TRUE);
            return TRUE;
        };
        int band = 1;
        if (!canvas
            || GDALRasterizeGeometries(canvas.get(), 1, &band, int(values.size()),
                                       geometries.data(), unchanged, nullptr, values.data(),
                                       nullptr, nullptr, nullptr)
                   != CE_None)
            return failure();

        std::vector<std::uint16_t> row(m_area.right);
        for (int y = 0; y < m_area.bottom; ++y) {
            if (canvas->GetRasterBand(1)->RasterIO(GF_Read, 0, y, m_area.right, 1, row.data(),
                                                   m_area.right, 1, GDT_UInt16, 0, 0)
                != CE_None)
                return failure();
            for (int x = 0; x < m_area.right; ++x) {
                m_hasDrawn = m_hasDrawn || row[x] != 0;
                if (row[x] != 0)
                    m_terrain.cover.set({x, y}, std::uint8_t(row[x] - 1));
            }
        }
        return {};
    }

    Terrain& m_terrain;
    Area m_area;
    std::vector<Polygon> m_polygons;
    std::vector<std::pair<Point, std::uint8_t>> m_coverLines;
    bool m_hasKnownTags = false;
    bool m_hasDrawn = false;
};

} // namespace

Result<> addFeatures(const std::string& path, Terrain& terrain, const Task& task)
{
    const auto local = localPath(path);
    PATHSCOPE_TRY(local);
    const std::array<const char*, 3> drivers{"GeoJSON", "OSM", nullptr};
    const GDALDatasetUniquePtr dataset(
        GDALDataset::Open(local->c_str(), GDAL_OF_VECTOR | GDAL_OF_VERBOSE_ERROR, drivers.data()));
    if (!dataset)
        return failure(path);

    Rasteriser rasteriser(terrain);
    std::map<OGRLayer*, Result<Projection>> projections;
    OGRLayer* layer = nullptr;
    double progress = 0;
    while (const OGRFeatureUniquePtr feature{
        dataset->GetNextFeature(&layer, &progress, nullptr, nullptr)}) {
        PATHSCOPE_TRY(task.advance(progress, 1));
        if (!projections.contains(layer))
            projections.emplace(layer, inFile(path, Projection::between(layer->GetSpatialRef(),
                                                                        terrain.georeference)));
        PATHSCOPE_TRY(projections.at(layer));
        // Reprojection may fail for a far-off feature, which is no reason to refuse the file.
        const CPLErrorStateBackuper keepsLastError;
        rasteriser.add(*feature, *projections.at(layer));
    }
    if (CPLGetLastErrorType() >= CE_Failure)
        return failure(path);
    return inFile(path, rasteriser.finish());
}

} // namespace pathscope::gdal
