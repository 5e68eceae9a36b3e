// SPDX-License-Identifier: MIT
#include "grid/CostModel.h"

#include "grid/Viewshed.h"

namespace pathscope {

CostModel::CostModel(Map map, Rules rules)
    : m_map(std::move(map))
    , m_rules(rules)
    , m_stepRules(m_map)
{
    if (m_map.terrain)
        m_sight = sightOf(*m_map.terrain);
}

Site CostModel::site(Point point) const
{
    if (!m_map.contains(point))
        return {};
    Site site{groundCost(m_map, point), 0, siteBitsOf(m_map.tiles.at(point))};
    if (site.ground == infiniteCost)
        return {};
    if (const auto& terrain = m_map.terrain) {
        site.height = terrain->heights.at(point);
        site.bits |= terrain->usableRoad(point) != Road::None ? SiteRoad : 0;
        if (terrain->isInTunnel(point)) {
            const float floor = terrain->heights.at(point) - terrain->depths.at(point);
            site.height = std::isfinite(floor) ? floor : site.height;
            site.bits |= SiteTunnel;
        } else if ((m_sight.at(point) & SightVisible) != 0) {
            site.bits |= SiteSeen;
        }
    }
    return site;
}

StepCost CostModel::step(Point from, int direction) const
{
    const Point offset = sdk::offsetOf(direction);
    const bool isDiagonal = direction >= 4;
    const Site here = site(from);
    const Site there = site(from + offset);
    const std::uint8_t left = isDiagonal ? site(from + Point{offset.x, 0}).bits : there.bits;
    const std::uint8_t right = isDiagonal ? site(from + Point{0, offset.y}).bits : there.bits;
    const bool isWalledIn = (exitsOf(m_map, from) >> direction
                             & exitsOf(m_map, from + offset) >> sdk::opposite(direction) & 1)
                            == 0;
    if ((isDiagonal && !m_rules.diagonals) || isWalledIn
        || !mayStep(here.bits, there.bits, left, right, m_rules.cutsCorners))
        return {.edge = infiniteCost};

    const double length = m_stepRules.length(from.y, direction);
    StepCost cost = m_stepRules.cost(here, there, length);
    if (m_stepRules.isTooSteep(here, there, length))
        cost.slope = infiniteCost;
    return cost;
}

double CostModel::link(Point from, Point to, Reach reach) const
{
    const Point offset = to - from;
    const int steps = std::max(std::abs(offset.x), std::abs(offset.y));
    if (steps == 0 || !m_map.contains(from) || !m_map.contains(to))
        return infiniteCost;
    const auto isOpen = [this](Point point) { return site(point).ground != infiniteCost; };
    if (reach == Reach::AnyAngle && !m_map.terrain && isInSight(from, to, isOpen))
        return distanceBetween(from, to);

    if (steps > 1 && reach != Reach::Jumps)
        return infiniteCost;
    double cost = 0;
    while (from != to && cost != infiniteCost) {
        const int direction = sdk::directionOf(to - from);
        cost += step(from, direction).total();
        from = from + sdk::offsetOf(direction);
    }
    return cost;
}

CostModel::Reach reachOf(std::uint32_t traits)
{
    if ((traits & PATHSCOPE_ANY_ANGLE) != 0)
        return CostModel::Reach::AnyAngle;
    return (traits & PATHSCOPE_JUMPS) != 0 ? CostModel::Reach::Jumps : CostModel::Reach::Neighbours;
}

} // namespace pathscope
