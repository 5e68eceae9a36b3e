#include "render/WalkGround.h"

#include "render/TerrainColours.h"

namespace pathscope {

namespace {

/// Of 256.
constexpr unsigned tintOfNewWall = 150;
constexpr unsigned tintOfChangedFloor = 56;

} // namespace

WalkGround::WalkGround(const Scene& scene)
{
    if (!scene.walk())
        return;
    const Map& map = scene.problem.map;
    const Theme& theme = *scene.style.theme;
    m_tiles = {map.tiles, scene.searchedMap().tiles};
    if (scene.hasFog()) {
        for (const Moment* moment : scene.walks())
            m_known.push_back(moment->state.walk()->surroundings().known());
    }
    m_floor = map.terrain ? TerrainColours(theme, map).usualGround() : theme.floor;
    m_wall = theme.wall;
    m_change = theme.refused;
    const int grey = qGray(m_floor);
    m_fog = mixed(map.terrain ? qRgb(grey, grey, grey) : m_floor, m_wall,
                  theme.hasDarkFloor() ? 76 : 50);
    // A robot knows the heights, so they may show through.
    m_thickness = hasRelief(map) ? 176 : 212;
}

QRgb WalkGround::changedFloor() const
{
    return mixed(m_floor, m_change, tintOfChangedFloor);
}

QRgb WalkGround::changedWall() const
{
    return mixed(m_wall, m_change, tintOfNewWall);
}

void WalkGround::paint(QImage& image, QRect rect, const Map& map, const Sampling& sampling) const
{
    const auto columns = std::span(sampling.columns).subspan(rect.left(), rect.width());
    for (int y = rect.top(); y <= rect.bottom() && !m_tiles.empty(); ++y) {
        QRgb* const pixels = pixelsOf(image, y) + rect.left();
        paintChanges(pixels, columns, sampling.rows[y], map);
        if (!m_known.empty())
            paintFog(pixels, columns, sampling.rows[y]);
    }
}

/// One changed cell is enough for a pixel, so that none is lost on a large map.
void WalkGround::paintChanges(QRgb* pixels, std::span<const CellSpan> columns, CellSpan rows,
                              const Map& map) const
{
    std::vector<unsigned> tints;
    for (int y = rows.first; y < rows.end; ++y) {
        if (map.tiles.hasSameRow(m_tiles.front(), y))
            continue;
        tints.resize(columns.size());
        const std::span<const Tile> now = map.tiles.row(y);
        const std::span<const Tile> first = m_tiles.front().row(y);
        for (std::size_t index = 0; index < columns.size(); ++index) {
            for (int x = columns[index].first; x < columns[index].end; ++x) {
                if (now[x] != first[x])
                    tints[index] =
                        std::max(tints[index], isWall(now[x]) ? tintOfNewWall : tintOfChangedFloor);
            }
        }
    }
    for (std::size_t index = 0; index < tints.size(); ++index) {
        if (tints[index] > 0)
            pixels[index] =
                withCover(mixed(pixels[index], m_change, tints[index]),
                          tints[index] == tintOfNewWall ? qAlpha(pixels[index]) : showsThrough);
    }
}

void WalkGround::paintFog(QRgb* pixels, std::span<const CellSpan> columns, CellSpan rows) const
{
    const int left = columns.front().first;
    std::vector<std::uint16_t> known(columns.back().end - left);
    for (int y = rows.first; y < rows.end; ++y) {
        const std::uint8_t* const one = &m_known.front().row(y)[left];
        const std::uint8_t* const other = &m_known.back().row(y)[left];
        for (std::size_t x = 0; x < known.size(); ++x)
            known[x] += one[x] | other[x];
    }
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const auto [first, end] = columns[index];
        const auto all = unsigned((end - first) * (rows.end - rows.first));
        unsigned hidden = all;
        for (int x = first; x < end; ++x)
            hidden -= known[x - left];
        const unsigned thickness = hidden == all ? m_thickness : m_thickness * hidden / all;
        // A search runs through the walls that the robot has not seen.
        pixels[index] = withCover(mixed(pixels[index], m_fog, thickness),
                                  2 * hidden > all ? showsThrough : qAlpha(pixels[index]));
    }
}

} // namespace pathscope
