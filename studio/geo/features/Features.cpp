// Draws features on a terrain.
#include "geo/Barriers.h"
#include "geo/features/Omissions.h"
#include "geo/features/Sea.h"
#include "geo/features/Ways.h"

namespace pathscope::gdal {

namespace {

/// Leaves no empty line, and no point that is too far off to compute with.
void moveToCells(std::vector<Line>& lines, const Projection& projection)
{
    for (Line& line : lines) {
        projection.toCells(line);
        std::erase_if(line, [](Extent point) { return !(gapBetween(point, {}) < 1e12); });
    }
    std::erase_if(lines, [](const Line& line) { return line.empty(); });
}

class FeaturePainter
{
public:
    FeaturePainter(Map& map, std::optional<std::uint8_t> areaClass)
        : m_map(map)
        , m_terrain(map.terrain.value())
        , m_areaClass(areaClass)
    {}

    void add(Feature feature, const Projection& projection)
    {
        const Tags& tags = feature.tags;
        const Access access = tags.access(m_terrain.profile);
        const auto cover = tags.cover(m_terrain.profile);
        const bool isKnown = !access.isEmpty() || cover || tags.isCoastline() || tags.isFord();
        const bool isPlain = feature.shape == Feature::Shape::Area && !feature.isFromOsm
                             && (!tags.namesKind() || (m_areaClass && !isKnown));
        if (feature.lines.empty() || !(isKnown || isPlain)) {
            m_omissions.add(feature);
            return;
        }
        m_hasKnownFeatures = true;
        m_hasOsmTags = m_hasOsmTags || !isPlain;
        moveToCells(feature.lines, projection);
        if (isPlain)
            addPlainArea(feature.lines);
        else if (cover && feature.shape == Feature::Shape::Area && !tags.isCoastline())
            addArea(feature.lines, *cover, tags.isWaterBody());
        else
            std::ranges::for_each(feature.lines,
                                  [&](const Line& line) { addLine(line, tags, access, cover); });
    }

    Result<Notes> finish()
    {
        if (!m_hasKnownFeatures)
            return fail(m_omissions.cause());
        Barriers barriers(m_terrain);
        drawPatches(barriers);
        for (const auto& [cell, cover] : m_coverLines)
            m_terrain.cover.set(cell, cover);
        drawWaterLines();
        Notes notes = drawSea();
        std::ranges::move(barriers.restore(m_terrain), std::back_inserter(notes));
        std::ranges::move(m_omissions.notes(), std::back_inserter(notes));
        m_tunnels.dig(m_terrain);
        // An extract may have lost its ids on the way to GeoJSON, so the tags are evidence enough.
        m_terrain.creditsOpenStreetMap |= m_hasOsmTags && m_touchesMap;

        if (m_cutAreas > 0)
            notes.push_back(Text::tr(
                "areas that the extract cuts open, closed with straight lines: {0}", m_cutAreas));
        if (m_plainAreas > 0 && !m_areaClass)
            notes.push_back(
                Text::tr("polygons with no tags, taken as no-go areas and drawn as walls: {0}",
                         m_plainAreas));
        if (m_plainAreas == 0 && m_areaClass)
            notes.push_back(Text::tr("there are no plain polygons to give the class to"));
        if (!m_touchesMap)
            notes.push_back(Text::tr("none of the features lies on the map"));
        return notes;
    }

private:
    struct Patch
    {
        std::vector<Area> spans;
        std::int64_t size = 0;
        std::uint8_t cover = 0;
        bool isChosen = false; ///< the user named its class
    };
    using CellList = std::vector<Point>;
    using CoverCells = std::vector<std::pair<Point, std::uint8_t>>;

    std::vector<Point> cellsOf(const Line& line)
    {
        std::vector<Point> cells = cellsOfLine(line, m_map.area());
        m_touchesMap = m_touchesMap || !cells.empty();
        return cells;
    }

    Patch patchWithin(std::vector<Line> outlines)
    {
        std::ranges::move(linesThatClose(outlines), std::back_inserter(outlines));
        Patch patch{spansWithin(outlines, m_map.area())};
        for (const Area& span : patch.spans)
            patch.size += span.width();
        m_touchesMap = m_touchesMap || patch.size > 0;
        return patch;
    }

    void addArea(const std::vector<Line>& outlines, std::uint8_t cover, bool isWater)
    {
        Patch& patch = m_patches.emplace_back(patchWithin(outlines));
        patch.cover = cover;
        const auto liesOnMap = [this](const Line& line) { return !cellsOf(line).empty(); };
        const bool isOnMap = patch.size > 0 || std::ranges::any_of(outlines, liesOnMap);
        const std::vector<Line> closing = linesThatClose(outlines);
        m_cutAreas += isOnMap && !closing.empty() ? 1 : 0;
        if (!isWater || std::ranges::none_of(closing, liesOnMap))
            return;
        // A closing line may miss the water, but the shore that is known still bars the way.
        for (const Line& outline : outlines) {
            if (outline.front() == outline.back())
                continue;
            for (const Point cell : cellsOf(outline))
                m_waterLines.emplace_back(cell, cover);
        }
    }

    void addPlainArea(const std::vector<Line>& outlines)
    {
        ++m_plainAreas;
        if (m_areaClass) {
            addArea(outlines, *m_areaClass, false);
            m_patches.back().isChosen = true;
            return;
        }
        const auto block = [this](Point cell) { m_map.tiles.set(cell, Tile::Wall); };
        const Patch patch = patchWithin(outlines);
        for (const Area& span : patch.spans)
            span.forEach(block);
        // A strip narrower than a cell slips between the centres, so its outline is drawn too.
        std::vector<Point> rim;
        for (const Line& outline : outlines)
            std::ranges::copy(cellsOf(outline), std::back_inserter(rim));
        if (2 * patch.size < std::ssize(rim))
            std::ranges::for_each(rim, block);
    }

    void addLine(const Line& line, const Tags& tags, Access access,
                 std::optional<std::uint8_t> cover)
    {
        const std::vector<Point> cells = cellsOf(line);
        if (tags.isCoastline()) {
            m_coast.push_back(line);
        } else if (!access.isEmpty() && tags.isTunnel()) {
            m_tunnels.add(line, access);
        } else if (!access.isEmpty()) {
            m_tunnels.addOpenWay(line);
            for (const Point cell : cells)
                addWay(m_terrain, cell, {.surface = access});
        } else if (cover) {
            CoverCells& kept = cover == m_water ? m_waterLines : m_coverLines;
            for (const Point cell : cells)
                kept.emplace_back(cell, *cover);
        } else {
            CellList& kept = tags.has("ford", "stepping_stones") ? m_steppingStones : m_fords;
            kept.insert(kept.end(), cells.begin(), cells.end());
        }
    }

    void drawPatches(Barriers& barriers)
    {
        // The largest first, so that a lake in a forest shows.
        std::ranges::stable_sort(m_patches, std::greater(), &Patch::size);
        for (const Patch& patch : m_patches) {
            for (const Area& span : patch.spans) {
                span.forEach([&](Point cell) { m_terrain.cover.set(cell, patch.cover); });
                if (patch.isChosen)
                    span.forEach([&](Point cell) { barriers.release(cell); });
            }
        }
    }

    /// A ford on a way needs none: the way crosses, for those who may use it.
    std::set<std::pair<int, int>> crossingsAt(const CellList& fords) const
    {
        std::set<std::pair<int, int>> cells;
        for (const auto [x, y] : fords) {
            // A river may be two cells wide where it bends.
            if (m_terrain.ways.at({x, y}).surface.isEmpty())
                cells.insert({{x, y}, {x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
        }
        return cells;
    }

    void drawWaterLines()
    {
        const auto gaps = crossingsAt(m_fords);
        const auto stones = crossingsAt(m_steppingStones);
        Access onFoot;
        for (const Traveller traveller : {Traveller::Anyone, Traveller::Foot})
            onFoot.set(traveller, Road::Small);
        for (const auto& [cell, cover] : m_waterLines) {
            if (!gaps.contains({cell.x, cell.y}))
                m_terrain.cover.set(cell, cover);
            if (stones.contains({cell.x, cell.y}))
                addWay(m_terrain, cell, {.surface = onFoot});
        }
    }

    Notes drawSea()
    {
        if (m_coast.empty())
            return {};
        if (!m_water)
            return {Text::tr("the profile has no class for water, so the sea is not drawn")};
        // With south at the top, the picture is a mirror image.
        const auto transform = m_terrain.georeference.transform.value_or(std::array<double, 6>());
        if (transform[1] * transform[5] > transform[2] * transform[4])
            std::ranges::for_each(m_coast, std::ranges::reverse);
        const bool wasCut = completeCoast(m_coast, m_map.area());
        forEachSeaCell(m_coast, m_map.area(),
                       [this, water = *m_water](Point cell) { m_terrain.cover.set(cell, water); });
        if (wasCut)
            return {Text::tr(
                "the coastline ends within the map, and is continued with straight lines")};
        return {};
    }

    Map& m_map;
    Terrain& m_terrain;
    std::optional<std::uint8_t> m_areaClass;
    std::optional<std::uint8_t> m_water = m_terrain.profile.coverOfTag("water");
    std::vector<Patch> m_patches;
    CoverCells m_coverLines;
    CoverCells m_waterLines;
    CellList m_fords;
    CellList m_steppingStones;
    std::vector<Line> m_coast;
    Tunnels m_tunnels;
    Omissions m_omissions;
    std::size_t m_cutAreas = 0;
    std::size_t m_plainAreas = 0;
    bool m_hasKnownFeatures = false;
    bool m_hasOsmTags = false;
    bool m_touchesMap = false;
};

} // namespace

Result<Notes> addFeatures(const std::string& path, Map& map, std::optional<std::uint8_t> areaClass,
                          const Task& task)
{
    FeaturePainter painter(map, areaClass);
    auto notes = inFile(path, readFeatures(path, map.terrain.value().georeference,
                                           std::bind_front(&FeaturePainter::add, &painter), task));
    PATHSCOPE_TRY(notes);
    const auto drawn = inFile(path, painter.finish());
    PATHSCOPE_TRY(drawn);
    notes->insert(notes->end(), drawn->begin(), drawn->end());
    return notes;
}

} // namespace pathscope::gdal
