// SPDX-License-Identifier: MIT
// The cost model, for one step. Plugins, checks and the inspector all come here; docs/terrain.md
// gives it in words.
#pragma once

#include "grid/Problem.h"

namespace pathscope {

enum SiteBit : std::uint8_t {
    SitePassable = 1,
    SiteRoad = 2,
    SiteWater = 4,
    SiteSeen = 8,
    SiteTunnel = 16
};

/// What the cost model needs to know of a cell.
struct Site
{
    double ground = infiniteCost;
    double height = 0;
    std::uint8_t bits = 0;
};

/// The five terms of a step's cost.
struct StepCost
{
    double edge = 0;
    double road = 0;
    double slope = 0;
    double terrain = 0;
    double visibility = 0;

    double total() const { return edge + road + slope + terrain + visibility; }
};

/// Whether the edge term is finite, from the SiteBits of a step's ends and of the two cells beside
/// it. For a straight step, pass `to` for both. It has no branches, so that whole rows vectorise.
///
/// Each value below is a truth held in bit 0, the place of SitePassable, so & is "and" and | is
/// "or". The higher bits mean nothing, and the last line drops them. `cutsCorners` is 0 or 1.
constexpr std::uint8_t mayStep(std::uint8_t from, std::uint8_t to, std::uint8_t left,
                               std::uint8_t right, std::uint8_t cutsCorners)
{
    static_assert(SitePassable == 1 && SiteRoad >> 1 == 1 && SiteWater >> 2 == 1);
    // Water is entered only from water. `in & ~out` has SiteWater just where `in` is water and
    // `out` is not, and the shift brings that to bit 0: "`in` is passable, and that is not so".
    const auto leads = [](std::uint8_t out, std::uint8_t in) {
        return std::uint8_t(in & ~((in & ~out) >> 2));
    };
    // A corner is open if one could go by way of it, so land is a corner for a step in water.
    const std::uint8_t byLeft = leads(from, left) & leads(left, to);
    const std::uint8_t byRight = leads(from, right) & leads(right, to);
    // Both ends have SiteRoad, shifted to bit 0. Such a step needs no open corner.
    const std::uint8_t onRoad = (from & to) >> 1;
    // Both corners are open, or one is and corners may be cut.
    const std::uint8_t sides = (byLeft & byRight) | ((byLeft | byRight) & cutsCorners);
    return from & leads(from, to) & (sides | onRoad) & SitePassable;
}

class StepRules
{
public:
    explicit StepRules(const Map& map);

    /// The distances from a cell in row `y` to its neighbours.
    const std::array<double, 8>& lengths(int y) const { return m_lengths[m_variesByRow ? y : 0]; }
    double length(int y, int direction) const { return lengths(y)[direction]; }
    bool limitsSlope() const
    {
        return m_maxHeightDiff != infiniteCost || m_maxGradient != infiniteCost;
    }
    bool dependsOnHeight() const { return limitsSlope() || m_climbCost != 0 || variesPace(); }
    /// Whether even a level step has a slope term.
    bool variesPace() const { return m_pace != Pace::Steady; }

    bool isTooSteep(const Site& from, const Site& to, double length) const
    {
        const double change = std::abs(to.height - from.height);
        return !isOnRoad(from, to) && (change > m_maxHeightDiff || change > m_maxGradient * length);
    }

    /// The whole cost of a step where only the ground counts: half of it lies in each cell.
    static double travelCost(double fromGround, double toGround, double length)
    {
        return length * (fromGround + toGround) / 2;
    }

    /// The terms of a step that is legal.
    StepCost cost(const Site& from, const Site& to, double length) const
    {
        StepCost cost;
        const double travel = travelCost(from.ground, to.ground, length);
        const bool onRoad = isOnRoad(from, to);
        cost.road = onRoad ? travel : 0;
        cost.terrain = onRoad ? 0 : travel;
        if (m_climbsOnRoads || !onRoad) {
            const double rise = to.height - from.height;
            cost.slope = m_climbCost * std::max(rise, 0.0);
            if (m_pace == Pace::Tobler)
                cost.slope += travel * toblerDelay(rise / length);
        }
        cost.visibility = (to.bits & SiteSeen) != 0 ? length * m_exposureCost : 0;
        return cost;
    }

private:
    /// The time that a gradient adds, as a share of the time at the best pace. It is never
    /// negative, so the heuristic holds, and it stops growing at 84 degrees, so it stays finite.
    static double toblerDelay(double gradient)
    {
        return std::expm1(3.5 * std::min(10.0, std::abs(gradient + 0.05)));
    }

    static bool isOnRoad(const Site& from, const Site& to)
    {
        return (from.bits & to.bits & SiteRoad) != 0;
    }

    std::vector<std::array<double, 8>> m_lengths;
    bool m_variesByRow = false;
    double m_maxHeightDiff = infiniteCost;
    double m_maxGradient = infiniteCost;
    double m_climbCost = 0;
    double m_exposureCost = 0;
    bool m_climbsOnRoads = false;
    Pace m_pace = Pace::Steady;
};

/// What a unit of distance costs in a cell of the map: infinite where it cannot be stood on.
inline double groundCost(const Map& map, Point point)
{
    const Tile tile = map.tiles.at(point);
    if (isWall(tile))
        return infiniteCost;
    if (!map.terrain)
        return weightOf(tile);
    const Terrain& terrain = *map.terrain;
    double cost = terrain.hasCostRaster ? terrain.costs.at(point)
                                        : terrain.coverClass(terrain.cover.at(point)).cost;
    if (!std::isfinite(terrain.heights.at(point)) || !(cost >= 0))
        return infiniteCost;
    if (const Road road = terrain.usableRoad(point); road != Road::None)
        cost = terrain.profile.roads[std::size_t(road)].cost;
    return cost * weightOf(tile);
}

/// The directions in which a step may leave a cell, or from which it may come: all but in a tunnel.
inline std::uint8_t exitsOf(const Map& map, Point point)
{
    const bool isEnclosed = map.terrain && map.contains(point) && map.terrain->isInTunnel(point);
    return isEnclosed ? map.terrain->ways.at(point).exits : 0xFF;
}

/// The SiteBits that a maze's tile has.
constexpr std::uint8_t siteBitsOf(Tile tile)
{
    return (isWall(tile) ? 0 : SitePassable) | (tile == Tile::Water ? SiteWater : 0);
}

/// Whether the line between two cell centres touches only cells that are open. Touching a corner
/// counts as touching all four cells there.
template <typename IsOpen>
bool isInSight(Point from, Point to, IsOpen isOpen)
{
    const int columns = std::abs(to.x - from.x);
    const int rows = std::abs(to.y - from.y);
    const Point across{to.x > from.x ? 1 : -1, 0};
    const Point down{0, to.y > from.y ? 1 : -1};
    // After i steps across and j down, the line leaves the cell through its side at (2i + 1) /
    // (2 columns) of its length, and through its top or bottom at (2j + 1) / (2 rows). `error` is
    // (2j + 1) columns - (2i + 1) rows: positive if the side comes first, and 0 at a corner.
    for (int error = columns - rows; isOpen(from);) {
        if (from == to)
            return true;
        if (error == 0 && !(isOpen(from + across) && isOpen(from + down)))
            return false;
        const int before = error;
        if (before >= 0) {
            from = from + across;
            error -= 2 * rows;
        }
        if (before <= 0) {
            from = from + down;
            error += 2 * columns;
        }
    }
    return false;
}

} // namespace pathscope
