// SPDX-License-Identifier: MIT
#include "grid/Sensor.h"

namespace pathscope {

namespace {

/// The rays between two slopes, which are cells sideways for each cell outwards.
struct Fan
{
    double left;
    double right;
};

/// Casts shadows through the quarter of the view around one direction, a row at a time.
template <typename Visit>
void sweepQuarter(const Map& map, Point eye, double range, int direction, Visit visit)
{
    const Point outward = sdk::offsetOf(direction);
    const Point sideways = sdk::offsetOf((direction + 1) % 4);
    std::vector<Fan> fans{{-1, 1}};
    std::vector<Fan> beyond;
    for (int depth = 1; depth <= range && !fans.empty(); ++depth) {
        const Point middle = eye + Point{outward.x * depth, outward.y * depth};
        if (!map.contains(middle))
            return;
        const int reach = int(std::min<double>(std::sqrt(range * range - depth * depth), depth));
        for (const Fan fan : fans) {
            // A cell's shadow lies between the slopes of its two outermost corners.
            const auto shadowOf = [depth](int side) {
                return Fan{(side - 0.5) / (depth + (side > 0 ? 0.5 : -0.5)),
                           (side + 0.5) / (depth + (side < 0 ? 0.5 : -0.5))};
            };
            double lit = fan.left;
            const int last = std::min(int(std::ceil(fan.right * depth)) + 1, depth);
            for (int side = std::max(int(std::floor(fan.left * depth)) - 1, -depth); side <= last;
                 ++side) {
                const Point cell = middle + Point{sideways.x * side, sideways.y * side};
                const Fan shadow = shadowOf(side);
                if (!map.contains(cell) || shadow.right <= fan.left || shadow.left >= fan.right)
                    continue;
                const bool blocks = isWall(map.tiles.at(cell));
                const double slope = double(side) / depth;
                // On the very diagonal, the cell beside it is in the way. If only that one is, the
                // next quarter sees past it.
                const int inward = side > 0 ? -1 : 1;
                const bool isScreened =
                    std::abs(side) == depth
                    && isWall(map.tiles.at(cell + Point{sideways.x * inward, sideways.y * inward}));
                const bool showsCentre = !isScreened && slope >= fan.left && slope <= fan.right;
                if (std::abs(side) <= reach && (blocks || showsCentre))
                    visit(cell);
                if (blocks && shadow.left > lit)
                    beyond.push_back({lit, shadow.left});
                lit = blocks ? std::max(lit, shadow.right) : lit;
            }
            if (lit < fan.right)
                beyond.push_back({lit, fan.right});
        }
        fans = std::exchange(beyond, {});
    }
}

bool isBehindAHill(const Layer<float>& heights, Point eye, Point cell)
{
    const RealPoint offset = RealPoint(cell) - eye;
    const double steps = std::max(std::abs(offset.x), std::abs(offset.y));
    const double eyeLevel = heights.at(eye) + Observer().eyeHeight;
    for (int step = 1; step < steps; ++step) {
        const double share = step / steps;
        if (heights.at((RealPoint(eye) + offset * share).rounded())
            > std::lerp(eyeLevel, heights.at(cell), share))
            return true;
    }
    return false;
}

} // namespace

Sensor::Sensor(const Map& map, double range)
    : m_range(std::min<double>(range, 2 * Map::longestSide))
    , m_hasHills(map.terrain && !map.terrain->heights.isUniform())
{}

std::vector<Point> Sensor::newlyInSight(const Surroundings& surroundings, Point eye) const
{
    const Map& map = surroundings.truth();
    std::vector<Point> cells;
    const auto visit = [&](Point cell) {
        if (surroundings.known().at(cell) == 0
            && !(m_hasHills && isBehindAHill(map.terrain->heights, eye, cell)))
            cells.push_back(cell);
    };
    Area::spanning(eye, eye).grown(1).intersected(map.area()).forEach(visit);
    for (int direction = 0; direction < 4; ++direction)
        sweepQuarter(map, eye, m_range, direction, visit);
    std::ranges::sort(cells, {}, [](Point cell) { return std::pair(cell.y, cell.x); });
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    return cells;
}

} // namespace pathscope
