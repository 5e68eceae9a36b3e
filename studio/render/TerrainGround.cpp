#include "render/Numbers.h"
#include "render/TerrainColours.h"
#include "render/Walls.h"

namespace pathscope {

namespace {

/// A cell as the pixels around it need it. Height and shade are blended between cells.
struct Sample
{
    float height = 0;
    float shade = 0;
    float slope = 0; ///< in height per cell's width
    QRgb colour = 0;
    QRgb road = 0; ///< or 0
    bool isSteep = false;
    std::optional<std::uint8_t> pattern = {}; ///< the class of cover, where that has one
};

class Sampler
{
public:
    explicit Sampler(const TerrainGround& ground)
        : m_ground(ground)
        , m_map(ground.scene.problem.map)
        , m_terrain(m_map.terrain.value())
        , m_style(ground.scene.style)
        , m_rules(m_map)
        , m_reach(std::max(1, int(0.5 / ground.viewport.shorterSide())))
    {}

    /// `columns` and `rows` are the cells that the sample stands for, and `point` is among them.
    Sample at(Point point, CellSpan columns, CellSpan rows) const
    {
        const float height = m_terrain.heights.at(point);
        const Theme& theme = *m_style.theme;
        if (isWall(m_map.tiles.at(point)))
            return {NAN, 1, 0, theme.wall, 0};
        if (isVoid(point))
            return voidSample();

        const auto heightAt = [&](int dx, int dy) {
            const Point other{std::clamp(point.x + dx, 0, m_map.width() - 1),
                              std::clamp(point.y + dy, 0, m_map.height() - 1)};
            const float value = m_terrain.heights.at(other);
            return double(std::isfinite(value) ? value : height);
        };
        const double east = (heightAt(m_reach, 0) - heightAt(-m_reach, 0)) / (2.0 * m_reach);
        const double south = (heightAt(0, m_reach) - heightAt(0, -m_reach)) / (2.0 * m_reach);
        const double dx =
            east * m_ground.relief.exaggeration / m_rules.length(point.y, PATHSCOPE_EAST);
        const double dy =
            south * m_ground.relief.exaggeration / m_rules.length(point.y, PATHSCOPE_SOUTH);
        // Lit from the north-west, 45 degrees up. Flat ground comes to 1.
        const double light = (1 + 0.707 * (dx + dy)) / std::sqrt(1 + dx * dx + dy * dy);
        // A file's cell size may be so extreme that the slope is not a number.
        const bool isShaded = m_style.shows(MapLayer::Relief) && !std::isnan(light);
        const double shade = isShaded ? std::clamp(0.54 + 0.46 * light, 0.55, 1.12) : 1;
        const double down = south / m_ground.viewport.aspect;
        return {height,
                float(shade) * daylightOf(theme),
                float(std::sqrt(east * east + down * down)),
                colourAt(point),
                roadIn(columns, rows),
                m_style.shows(MapLayer::Steep) && m_rules.limitsSlope() && isSteep(point),
                theme.isGrey() ? coverAt(point) : std::nullopt};
    }

    /// The ground of a flat terrain, whether or not a wall stands on it.
    Sample unshadedAt(CellSpan columns, CellSpan rows) const
    {
        const Point point{columns.first, rows.first};
        return isVoid(point) ? voidSample()
                             : Sample{0, 1, 0, colourAt(point), roadIn(columns, rows)};
    }

private:
    bool isVoid(Point point) const
    {
        return !std::isfinite(m_terrain.heights.at(point)) || std::isnan(m_terrain.costs.at(point));
    }

    Sample voidSample() const
    {
        return {NAN, 1, 0, mixed(m_style.theme->background, m_style.theme->wall, 70), 0};
    }

    bool showsCostAt(Point point) const
    {
        return m_terrain.hasCostRaster && !std::isinf(m_terrain.costs.at(point));
    }

    /// Its class, if that is to be seen.
    std::optional<std::uint8_t> coverAt(Point point) const
    {
        const std::uint8_t cover = m_terrain.cover.at(point);
        const bool shows = m_style.shows(MapLayer::Cover) && !showsCostAt(point)
                           && cover < m_terrain.profile.defaultCover();
        return shows ? std::optional(cover) : std::nullopt;
    }

    QRgb colourAt(Point point) const
    {
        const ReliefScale& relief = m_ground.relief;
        const auto shareOf = [](double value, double span) {
            return span > 0 ? unsigned(256 * std::clamp(value / span, 0.0, 1.0)) : 0U;
        };
        QRgb colour = mixed(
            lowlandColour, highlandColour,
            shareOf(m_terrain.heights.at(point) - relief.lowest, relief.highest - relief.lowest));
        if (showsCostAt(point))
            colour = mixed(0xFBF7EC, 0x8A6A45,
                           shareOf(m_terrain.costs.at(point) - relief.cheapest,
                                   relief.dearest - relief.cheapest));
        else if (const auto cover = coverAt(point))
            colour =
                m_style.theme->isGrey() ? greyOfCover(*cover) : m_terrain.coverClass(*cover).colour;
        else if (relief.isFlat)
            colour = m_terrain.profile.cover.back().colour;
        if (const Tile tile = m_map.tiles.at(point); tile != Tile::Floor && !isWall(tile))
            colour = mixed(colour, colourOfTile(*m_style.theme, tile), 170);
        if (m_style.shows(MapLayer::Sight) && (m_ground.sight.at(point) & SightVisible) != 0)
            colour = inSight(colour);
        return colour;
    }

    bool isSteep(Point point) const
    {
        for (int direction = 0; direction < 4; ++direction) {
            const Point next = point + sdk::offsetOf(direction);
            if (m_map.contains(next)
                && m_rules.isTooSteep({1, m_terrain.heights.at(point)},
                                      {1, m_terrain.heights.at(next)},
                                      m_rules.length(point.y, direction)))
                return true;
        }
        return false;
    }

    /// The largest road in any of the cells, so that roads stay whole when zoomed out.
    QRgb roadIn(CellSpan columns, CellSpan rows) const
    {
        int largest = -1;
        for (int y = rows.first; y < rows.end && m_style.shows(MapLayer::Roads); ++y) {
            for (const Road road :
                 m_terrain.roads.row(y).subspan(columns.first, columns.end - columns.first))
                largest = road < Road::None ? std::max(largest, int(road)) : largest;
        }
        if (largest < 0)
            return 0;
        return m_style.theme->isGrey() ? greyOfRoad(largest)
                                       : 0xFF000000U | m_terrain.profile.roads[largest].colour;
    }

    const TerrainGround& m_ground;
    const Map& m_map;
    const Terrain& m_terrain;
    const SceneStyle& m_style;
    StepRules m_rules;
    int m_reach;
};

class PixelPainter
{
public:
    explicit PixelPainter(const TerrainGround& ground)
        : m_isGrey(ground.scene.style.theme->isGrey())
        , m_scale(float(ground.viewport.scale / ground.scene.pixelRatio))
        , m_hatchWidth(std::max(1, int(std::lround(ground.scene.pixelRatio * 1.4))))
        , m_hatchSpacing(std::max(4, int(std::lround(ground.scene.pixelRatio * 7))))
        , m_dotSide(std::max(1, int(std::lround(ground.scene.pixelRatio))))
    {
        // Lines closer than a few pixels would only darken the slope.
        const double readable = 7 * ground.relief.typicalSlope / m_scale;
        if (ground.scene.style.shows(MapLayer::Contours) && ground.relief.contourInterval > 0)
            m_interval = float(roundedUp(std::max(ground.relief.contourInterval, readable)));
    }

    QRgb operator()(const Sample& sample, Point pixel = {}) const
    {
        // Hatching leaves the ground between its lines in its own colour.
        const bool isHatched =
            sample.isSteep && (pixel.x + pixel.y) % m_hatchSpacing < m_hatchWidth;
        QRgb colour = shaded(isHatched ? hatched(sample.colour) : sample.colour, sample.shade);
        // Contours would crowd on steep ground, and tangle with its hatching.
        if (m_interval > 0 && !sample.isSteep && sample.slope > 0
            && std::abs(sample.height) < 1e9F * m_interval) {
            const float level = std::abs(sample.height) / m_interval;
            const float fraction = level - float(int(level));
            const float pixelsAway =
                std::min(fraction, 1 - fraction) * m_interval * m_scale / sample.slope;
            if (pixelsAway < 1)
                colour = mixed(colour, 0x5C4326, unsigned((1 - pixelsAway) * 75));
        }
        const bool isGround = !std::isnan(sample.height);
        if (m_isGrey && isGround)
            colour = paleGreyOf(colour);
        if (sample.pattern
            && isInPatternOf(*sample.pattern, {pixel.x / m_dotSide, pixel.y / m_dotSide}))
            colour = inPattern(colour);
        if (sample.road != 0)
            colour = m_isGrey ? sample.road : shadedRoad(sample.road, sample.shade);
        return withCover(colour, sample.road != 0 || !isGround ? 64 : 255);
    }

private:
    bool m_isGrey;
    float m_scale;
    int m_hatchWidth;
    int m_hatchSpacing;
    int m_dotSide;
    float m_interval = 0;
};

Sample blended(const Sample& a, const Sample& b, float share)
{
    Sample result = share < 0.5F ? a : b;
    if (!std::isnan(a.height + b.height)) {
        result.height = a.height + (b.height - a.height) * share;
        result.shade = a.shade + (b.shade - a.shade) * share;
        result.slope = a.slope + (b.slope - a.slope) * share;
        result.colour =
            mixed(a.colour, b.colour, unsigned(std::clamp(share * 2 - 0.5F, 0.0F, 1.0F) * 256));
    }
    return result;
}

void paintZoomedIn(const TerrainGround& ground, QImage& image, QRect rect)
{
    const Sampler sampler(ground);
    const PixelPainter pixelOf(ground);
    const Map& map = ground.scene.problem.map;
    const auto placeOf = [&](int x, int y) {
        return ground.viewport.toCells({x + 0.5, y + 0.5}) - QPointF(0.5, 0.5);
    };
    const int left = int(std::floor(placeOf(rect.left(), 0).x()));
    const int count = int(std::floor(placeOf(rect.right(), 0).x())) + 2 - left;
    const auto sampleRow = [&](int row, std::vector<Sample>& samples) {
        samples.clear();
        const int y = std::clamp(row, 0, map.height() - 1);
        for (int index = 0; index < count; ++index) {
            const int x = std::clamp(left + index, 0, map.width() - 1);
            samples.push_back(sampler.at({x, y}, {x, x + 1}, {y, y + 1}));
        }
    };
    std::vector<std::pair<int, float>> columns;
    for (int x = rect.left(); x <= rect.right(); ++x) {
        const double column = placeOf(x, 0).x();
        columns.emplace_back(int(std::floor(column)) - left, float(column - std::floor(column)));
    }

    std::vector<Sample> above;
    std::vector<Sample> below;
    std::vector<Sample> between(count);
    for (int y = rect.top(), rowAbove = INT_MIN; y <= rect.bottom(); ++y) {
        const double place = placeOf(0, y).y();
        if (const int row = int(std::floor(place)); row != rowAbove) {
            row == rowAbove + 1 ? above.swap(below) : sampleRow(row, above);
            sampleRow(row + 1, below);
            rowAbove = row;
        }
        for (int index = 0; index < count; ++index)
            between[index] = blended(above[index], below[index], float(place - rowAbove));
        QRgb* const pixels = pixelsOf(image, y);
        for (int x = rect.left(); const auto& [index, share] : columns) {
            pixels[x] = pixelOf(blended(between[index], between[index + 1], share), {x, y});
            ++x;
        }
    }
}

void paintFlat(const TerrainGround& ground, QImage& image, QRect rect)
{
    const Sampler sampler(ground);
    const PixelPainter pixelOf(ground);
    paintWallsAndFloor(image, rect, ground.scene, ground.sampling, [&](CellSpan rows) {
        return [&, rows](CellSpan columns) { return pixelOf(sampler.unshadedAt(columns, rows)); };
    });
}

} // namespace

ReliefScale::ReliefScale(const Terrain& terrain)
    : isFlat(terrain.heights.isUniform())
{
    // A sample of the cells is enough, and keeps this quick on any map.
    const Layer<float>& heights = terrain.heights;
    const int spacing = std::max(heights.width(), heights.height()) / 128 + 1;
    Series::Range heightRange;
    std::vector<float> rises;
    std::vector<float> costs;
    for (int y = 0; y < heights.height(); y += spacing) {
        for (int x = 0; x < heights.width(); x += spacing) {
            const float height = heights.at({x, y});
            const float rise =
                std::abs(heights.at({std::min(x + 1, heights.width() - 1), y}) - height);
            if (std::isfinite(rise)) {
                heightRange.add({height, height});
                rises.push_back(rise);
            }
            if (std::isfinite(terrain.costs.at({x, y})))
                costs.push_back(terrain.costs.at({x, y}));
        }
    }
    std::ranges::sort(rises);
    std::ranges::sort(costs);
    if (!costs.empty()) {
        cheapest = costs.front();
        dearest = costs[costs.size() * 98 / 100];
    }
    if (heightRange.most > heightRange.least) {
        lowest = heightRange.least;
        highest = heightRange.most;
        contourInterval = roundedUp((highest - lowest) / 24);
        typicalSlope =
            std::max<double>(rises[rises.size() * 3 / 4], (highest - lowest) / (spacing * 1280));
        exaggeration = 0.35 * terrain.georeference.cellSize(0).x / typicalSlope;
    }
}

void TerrainGround::paint(QImage& image, QRect rect) const
{
    if (relief.isFlat) {
        paintFlat(*this, image, rect);
        return;
    }
    if (viewport.shorterSide() > 1) {
        paintZoomedIn(*this, image, rect);
        return;
    }
    const Sampler sampler(*this);
    const PixelPainter pixelOf(*this);
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        QRgb* const pixels = pixelsOf(image, y);
        for (int x = rect.left(); x <= rect.right(); ++x)
            pixels[x] = pixelOf(sampler.at({sampling.columns[x].first, sampling.rows[y].first},
                                           sampling.columns[x], sampling.rows[y]),
                                {x, y});
    }
}

} // namespace pathscope
