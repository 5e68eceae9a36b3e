// SPDX-License-Identifier: MIT
#include "grid/SearchGrid.h"

namespace pathscope {

std::uint32_t featuresOf(const Map& map, Rules rules)
{
    return (rules.diagonals ? PATHSCOPE_DIAGONALS : 0)
           | (rules.diagonals && rules.cutsCorners ? PATHSCOPE_CORNER_CUTTING : 0)
           | (map.terrain || map.hasWeightedTiles() ? PATHSCOPE_WEIGHTS : 0);
}

SearchGrid::SearchGrid(const Map& map, Rules rules, std::uint32_t features)
    : m_geometry(map.geometry())
    , m_stepRules(map)
    , m_bits(m_geometry.cellCount())
    , m_moves(m_geometry.cellCount())
{
    m_abi = {.size = sizeof(PathscopeGrid),
             .width = std::uint32_t(map.width()),
             .height = std::uint32_t(map.height()),
             .stride = std::uint32_t(m_geometry.stride()),
             .features = features & ~unsigned(PATHSCOPE_FLOOD),
             .moves = m_moves.data(),
             .reverse_moves = m_moves.data(),
             .host = this};
    for (int direction = 0; direction < 8; ++direction)
        m_offsets[direction] =
            pathscope_dy(direction) * m_geometry.stride() + pathscope_dx(direction);

    if ((features & PATHSCOPE_WEIGHTS) != 0)
        m_ground.resize(m_geometry.cellCount());
    if (map.terrain && m_stepRules.dependsOnHeight()
        && !(map.terrain->heights.isUniform() && map.terrain->depths.isUniform()))
        m_heights.resize(m_geometry.cellCount());
    const CostModel model(map, rules);
    const double leastGround = copySites(model, map.area());
    workOutMoves(model, map.area());
    scaleCosts(leastGround);

    if (!m_ground.empty()) {
        const bool groundOnly =
            m_heights.empty() && (m_anyBits & SiteSeen) == 0 && !m_stepRules.variesPace();
        m_abi.step_costs = groundOnly ? &fillCosts<false, true> : &fillCosts<false, false>;
        m_abi.reverse_step_costs = groundOnly ? &fillCosts<true, true> : &fillCosts<true, false>;
    }
    m_abi.line_of_sight = [](const PathscopeGrid* grid, Cell from, Cell to) {
        const auto& self = *static_cast<const SearchGrid*>(grid->host);
        const Geometry& geometry = self.m_geometry;
        return int(geometry.contains(from) && geometry.contains(to)
                   && isInSight(geometry.pointOf(from), geometry.pointOf(to), [&](Point point) {
                          return self.m_bits[geometry.cellAt(point)] != 0;
                      }));
    };
}

void SearchGrid::update(const CostModel& model, Area area)
{
    copySites(model, area);
    workOutMoves(model, area.grown(1).intersected(model.map().area()));
}

double SearchGrid::groundAt(Point point) const
{
    if (!m_geometry.contains(point) || m_bits[m_geometry.cellAt(point)] == 0)
        return infiniteCost;
    return m_ground.empty() ? 1 : m_ground[m_geometry.cellAt(point)];
}

void SearchGrid::prefetch(Cell cell) const
{
    const auto stride = std::size_t(m_geometry.stride());
    if (cell < stride || cell + stride >= m_moves.size())
        return;
    __builtin_prefetch(&m_moves[cell]);
    for (std::size_t near = cell - stride; near <= cell + stride; near += stride) {
        if (!m_ground.empty())
            __builtin_prefetch(&m_ground[near]);
        if (!m_heights.empty()) {
            __builtin_prefetch(&m_heights[near]);
            __builtin_prefetch(&m_bits[near]);
        }
    }
}

double SearchGrid::copySites(const CostModel& model, Area area)
{
    if (m_ground.empty()) {
        for (int y = area.top; y < area.bottom; ++y)
            std::ranges::transform(model.map().tiles.row(y).subspan(area.left, area.width()),
                                   &m_bits[m_geometry.cellAt({area.left, y})], siteBitsOf);
        return 1;
    }

    double leastGround = infiniteCost;
    area.forEach([&](Point point) {
        const Site site = model.site(point);
        const Cell cell = m_geometry.cellAt(point);
        m_bits[cell] = site.bits;
        m_anyBits |= site.bits;
        if (site.bits == 0)
            return;
        m_ground[cell] = float(std::min<double>(site.ground, std::numeric_limits<float>::max()));
        leastGround = std::min<double>(leastGround, m_ground[cell]);
        if (!m_heights.empty())
            m_heights[cell] = float(site.height);
    });
    return leastGround == infiniteCost ? 1 : leastGround;
}

void SearchGrid::workOutMoves(const CostModel& model, Area area)
{
    const Area whole = model.map().area();
    findMoves(model.rules(), area);
    if (m_stepRules.limitsSlope() && !m_heights.empty())
        dropSteepMoves(area);
    if ((m_anyBits & SiteTunnel) != 0)
        sealTunnels(model.map(), area.grown(1).intersected(whole));
    if ((m_anyBits & SiteWater) != 0)
        reverseMoves(m_reverseMoves.empty() ? whole : area.grown(1).intersected(whole));
}

void SearchGrid::findMoves(Rules rules, Area area)
{
    const int width = area.width();
    const std::uint8_t cutsCorners = rules.cutsCorners ? 1 : 0;
    for (int y = area.top; y < area.bottom; ++y) {
        const std::uint8_t* const from = &m_bits[m_geometry.cellAt({area.left, y})];
        std::uint8_t* __restrict const moves = &m_moves[m_geometry.cellAt({area.left, y})];
        std::fill_n(moves, width, 0);
        for (int direction = 0; direction < (rules.diagonals ? 8 : 4); ++direction) {
            const std::uint8_t* const to = from + m_offsets[direction];
            const std::uint8_t* const left = direction < 4 ? to : from + pathscope_dx(direction);
            const std::uint8_t* const right = direction < 4 ? to : to - pathscope_dx(direction);
            const auto bit = std::uint8_t(1 << direction);
            for (int x = 0; x < width; ++x)
                moves[x] |= mayStep(from[x], to[x], left[x], right[x], cutsCorners) != 0 ? bit : 0;
        }
    }
}

void SearchGrid::dropSteepMoves(Area area)
{
    area.forEach([this](Point point) {
        const Cell cell = m_geometry.cellAt(point);
        const Site here = siteAt(cell);
        unsigned steep = 0;
        for (int direction = 0; direction < 8; ++direction) {
            const double length = m_stepRules.length(point.y, direction);
            steep |=
                unsigned(m_stepRules.isTooSteep(here, siteAt(cell + m_offsets[direction]), length))
                << direction;
        }
        m_moves[cell] &= ~steep;
    });
}

void SearchGrid::sealTunnels(const Map& map, Area area)
{
    area.forEach([&](Point point) {
        const Cell cell = m_geometry.cellAt(point);
        if ((m_bits[cell] & SiteTunnel) == 0)
            return;
        const std::uint8_t exits = exitsOf(map, point);
        m_moves[cell] &= exits;
        for (int direction = 0; direction < 8; ++direction) {
            if ((exits >> direction & 1) == 0)
                m_moves[cell + m_offsets[direction]] &= ~(1 << sdk::opposite(direction));
        }
    });
}

void SearchGrid::reverseMoves(Area area)
{
    m_reverseMoves.resize(m_moves.size());
    area.forEach([this](Point point) {
        const Cell cell = m_geometry.cellAt(point);
        unsigned sources = 0;
        for (int direction = 0; direction < 8; ++direction)
            sources |= (m_moves[cell + m_offsets[direction]] >> sdk::opposite(direction) & 1U)
                       << direction;
        m_reverseMoves[cell] = std::uint8_t(sources);
    });
    m_abi.reverse_moves = m_reverseMoves.data();
}

void SearchGrid::scaleCosts(double leastGround)
{
    // The median of a sample, because some maps use huge costs as walls.
    std::vector<double> sample;
    const std::size_t spacing = m_ground.size() / 1000 | 1;
    for (std::size_t cell = 0; cell < m_ground.size(); cell += spacing) {
        if (m_ground[cell] > 0)
            sample.push_back(m_ground[cell]);
    }
    std::ranges::sort(sample);
    const double ground = sample.empty() ? 1 : sample[sample.size() / 2];
    m_abi.typical_cost = ground * m_stepRules.length(m_geometry.height() / 2, PATHSCOPE_SOUTH);

    const std::span least(m_abi.least_costs);
    for (int direction = 0; direction < 8; ++direction) {
        double length = infiniteCost;
        for (int y = 0; y < m_geometry.height(); ++y)
            length = std::min(length, m_stepRules.length(y, direction));
        least[direction] = length * leastGround;
    }

    // Adding and subtracting the rounder leaves 32 bits below `unit`, and 20 above it for exact
    // sums. However dear the typical step is, the cheapest must keep more bits than a float has.
    const double unit = std::min(m_abi.typical_cost, 64 * std::ranges::min(least));
    m_rounder = unit > 0 ? std::ldexp(1.0, std::ilogb(unit) + 20) : 0;
    for (double& cost : least)
        cost = rounded(cost);
}

Site SearchGrid::siteAt(Cell cell) const
{
    return {m_ground[cell], m_heights.empty() ? 0 : m_heights[cell], m_bits[cell]};
}

template <bool reverse, bool groundOnly>
void SearchGrid::fillCosts(const PathscopeGrid* grid, Cell cell, double* __restrict costs)
{
    const auto& self = *static_cast<const SearchGrid*>(grid->host);
    const Point point = self.m_geometry.pointOf(cell);
    if (!self.m_geometry.contains(point))
        return;
    const std::array<double, 8>& lengths = self.m_stepRules.lengths(point.y);
    std::array<double, 8> exact{};
#pragma GCC unroll 8
    for (int direction = 0; direction < 8; ++direction) {
        const Cell next = cell + self.m_offsets[direction];
        const Cell from = reverse ? next : cell;
        const Cell to = reverse ? cell : next;
        exact[direction] =
            groundOnly
                ? StepRules::travelCost(self.m_ground[from], self.m_ground[to], lengths[direction])
                : self.m_stepRules.cost(self.siteAt(from), self.siteAt(to), lengths[direction])
                      .total();
    }
    // Apart, so that they are stored in pairs: a search reads them so, and would otherwise stall.
    std::ranges::transform(exact, costs, [&self](double cost) { return self.rounded(cost); });
}

} // namespace pathscope
