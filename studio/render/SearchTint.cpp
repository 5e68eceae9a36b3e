#include "render/SearchTint.h"

#include "platform/Vectorised.h"
#include "render/CellLabels.h"
#include "render/Heat.h"
#include "render/TerrainColours.h"

namespace pathscope {

namespace {

/// A colour whose alpha says how it covers the ground.
constexpr unsigned asGroundAllows = 1;
constexpr unsigned faintly = 70;
constexpr unsigned mostly = 215;
constexpr unsigned fully = 255;

/// The greatest look in each column of some rows of cells.
class LookRow
{
public:
    LookRow(int left, int right)
        : m_left(left - left % tileSide)
        , m_looks(std::size_t(right - m_left + tileSide - 1) / tileSide * tileSide)
    {}

    void gather(const SearchState& state, CellSpan rows)
    {
        std::ranges::fill(m_looks, 0);
        if (const int block = state.blockSize(); block > 1) {
            for (int x = m_left;
                 x < std::min(m_left + int(m_looks.size()), state.geometry().width()); ++x)
                m_looks[x - m_left] =
                    std::uint8_t(state.lookAt({x - x % block, rows.first - rows.first % block}));
            return;
        }
        for (const TileGrid<SearchTile>& plane : state.planes()) {
            for (int x = 0; x < int(m_looks.size()) && !plane.isEmpty(); x += tileSide)
                gatherTileColumn(plane, x, rows);
        }
    }

    Look greatestIn(CellSpan columns) const
    {
        std::uint8_t look = 0;
        for (int x = columns.first; x < columns.end; ++x)
            look = std::max(look, m_looks[x - m_left]);
        return Look(look);
    }

private:
    void gatherTileColumn(const TileGrid<SearchTile>& tiles, int x, CellSpan rows)
    {
        std::uint8_t* __restrict const greatest = &m_looks[x];
        for (int y = rows.first; y < rows.end; ++y) {
            if (const SearchTile* tile = tiles.find({m_left + x, y})) {
                const Look* __restrict const looks = &tile->looks[placeInTile({0, y})];
                for (int index = 0; index < tileSide; ++index)
                    greatest[index] = std::max(greatest[index], std::uint8_t(looks[index]));
            }
        }
    }

    int m_left;
    std::vector<std::uint8_t> m_looks;
};

class Tinter
{
public:
    Tinter(const Scene& scene, int left, int right)
        : m_scene(scene)
        , m_state(*scene.state())
        , m_other(scene.other && scene.other->run->problem().map.area() == scene.problem.map.area()
                      ? &scene.other->state
                      : nullptr)
        , m_looks(left, right)
        , m_otherLooks(left, right)
        , m_heat(scene)
    {
        for (const PaintLayer& layer : m_state.paintLayers()) {
            if (const auto colour = scene.colourOfLayer(layer.textId))
                m_layers.emplace_back(&layer, *colour);
        }
        for (std::size_t look = 1; look < m_colours.size(); ++look)
            m_colours[look] = withCover(colourOfCell(scene, Look(look)),
                                        Look(look) >= Look::Open ? fully : asGroundAllows);
    }

    void beginRow(CellSpan rows)
    {
        m_rows = rows;
        m_tiles = m_scene.searchedMap().tiles.row(rows.first);
        m_looks.gather(m_state, rows);
        if (m_other)
            m_otherLooks.gather(*m_other, rows);
    }

    QRgb tintOf(CellSpan columns) const
    {
        const Look look = m_looks.greatestIn(columns);
        if (m_other) {
            const bool inOther = isExpanded(m_otherLooks.greatestIn(columns));
            return isExpanded(look) || inOther
                       ? withCover(colourOfDifference(m_scene, isExpanded(look), inOther),
                                   m_isTerrain ? 100 : asGroundAllows)
                       : 0;
        }
        QRgb tint = m_colours[std::size_t(look)];
        if (const Tile tile = m_tiles[columns.first];
            tile > Tile::Floor && tint != 0 && !m_isTerrain)
            tint = weighted(tint, *m_scene.style.theme, tile);
        if (m_scene.style.heatMap != HeatMap::None && look != Look::Unseen && !isOpen(look))
            tint = heatTint(columns).value_or(tint);
        tint = m_layers.empty() || (isOpen(look) && !m_paintsFrontier) ? tint
                                                                       : withLayers(tint, columns);
        if (!m_walk || !isFoundWall({columns.first, m_rows.first}))
            return tint;
        // A wall that a robot has found may stay in its queue for good, and must not be lost there.
        return isOpen(look) ? withCover(tint, faintly) : 0;
    }

private:
    /// One that has just been drawn in sight counts too, although the run knows nothing of it.
    bool isFoundWall(Point cell) const
    {
        return isWall(m_tiles[cell.x])
               || (isWall(m_scene.problem.map.tiles.at(cell))
                   && m_walk->surroundings().known().at(cell) != 0);
    }

    Point sampleCell(int x, int y) const
    {
        return {x - x % m_state.blockSize(), y - y % m_state.blockSize()};
    }

    std::optional<QRgb> heatTint(CellSpan columns) const
    {
        const Theme& theme = *m_scene.style.theme;
        const unsigned cover = m_isTerrain ? 170 : (theme.isGrey() ? fully : mostly);
        for (int y = m_rows.first; y < m_rows.end; ++y) {
            for (int x = columns.first; x < columns.end; ++x) {
                const auto known = m_state.knownAt(sampleCell(x, y));
                if (const double share = known ? m_heat.shareOf(*known) : NAN; !std::isnan(share))
                    return withCover(heatColour(share, theme), cover);
            }
        }
        return std::nullopt;
    }

    QRgb withLayers(QRgb tint, CellSpan columns) const
    {
        const QRgb search = tint;
        for (const auto& [painted, colour] : m_layers) {
            const PaintLayer& layer = *painted;
            float value = NAN;
            for (int y = m_rows.first; y < m_rows.end; ++y) {
                for (int x = columns.first; x < columns.end && std::isnan(value); ++x)
                    value = layer.valueAt(sampleCell(x, y));
            }
            if (std::isnan(value))
                continue;
            const float share =
                layer.most > layer.least
                    ? std::clamp((value - layer.least) / (layer.most - layer.least), 0.0F, 1.0F)
                    : 1;
            // The search shows through, or one that keeps to painted cells could not be followed.
            tint =
                withCover(mixed(colour, search, search == 0 ? 0 : 150), unsigned(50 + 150 * share));
        }
        return tint;
    }

    const Scene& m_scene;
    const SearchState& m_state;
    const SearchState* m_other;
    LookRow m_looks;
    LookRow m_otherLooks;
    Heat m_heat;
    std::vector<std::pair<const PaintLayer*, QRgb>> m_layers; ///< those on show
    std::array<QRgb, lookCount> m_colours{};
    bool m_isTerrain = m_scene.problem.map.terrain.has_value();
    const WalkState* m_walk = m_scene.walk();
    /// What a repairing search paints is all in its queue.
    bool m_paintsFrontier = !m_state.paintLayers().empty()
                            && CellLabels(*m_scene.moment).labelling() == Labelling::Repair;
    CellSpan m_rows;
    std::span<const Tile> m_tiles; ///< of the first of them
};

} // namespace

PATHSCOPE_VECTORISED void paintSearchTint(QImage& image, const QImage& ground, QRect rect,
                                          const Scene& scene, const Sampling& sampling)
{
    Tinter tinter(scene, sampling.columns[rect.left()].first, sampling.columns[rect.right()].end);
    std::vector<QRgb> tints(rect.width());
    const Map& map = scene.problem.map;
    const bool isTerrain = map.terrain.has_value();
    const bool isWalk = scene.walk() != nullptr;
    const QRgb usualGround = map.terrain ? TerrainColours(*scene.style.theme, map).usualGround()
                                         : scene.style.theme->floor;
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        const bool isNewRow = y == rect.top() || sampling.rows[y] != sampling.rows[y - 1];
        if (isNewRow) {
            tinter.beginRow(sampling.rows[y]);
            const CellSpan* const columns = &sampling.columns[rect.left()];
            for (int x = 0; x < rect.width(); ++x)
                tints[x] = x > 0 && columns[x] == columns[x - 1] ? tints[x - 1]
                                                                 : tinter.tintOf(columns[x]);
        }
        const QRgb* __restrict const below =
            reinterpret_cast<const QRgb*>(ground.constScanLine(y)) + rect.left();
        QRgb* __restrict const pixels = pixelsOf(image, y) + rect.left();
        const auto paintRow = [&](auto mayMove) {
            for (std::size_t x = 0; x < tints.size(); ++x) {
                const bool asksGround = tints[x] >> 24 == asGroundAllows;
                const unsigned cover = (asksGround ? below[x] : tints[x]) >> 24;
                const unsigned amount = cover + (cover >> 7);
                const QRgb covered = mixed(below[x], tints[x], amount);
                const QRgb moved = shifted(below[x], usualGround, tints[x], int(amount));
                const bool moves = asksGround && (isTerrain || cover == showsThrough);
                pixels[x] = mayMove && moves ? moved : covered;
            }
        };
        isTerrain || isWalk ? paintRow(std::true_type()) : paintRow(std::false_type());
    }
}

} // namespace pathscope
