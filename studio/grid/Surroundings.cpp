// SPDX-License-Identifier: MIT
#include "grid/Surroundings.h"

namespace pathscope {

namespace {

float leastCostIn(const Layer<float>& costs)
{
    float least = std::numeric_limits<float>::max();
    for (int y = 0; y < costs.height(); ++y) {
        for (const float cost : costs.row(y))
            least = cost >= 0 ? std::min(least, cost) : least;
    }
    return least;
}

Map unseen(const Map& truth)
{
    Map map = withoutObstacles(truth);
    if (auto& terrain = map.terrain; terrain && terrain->hasCostRaster) {
        terrain->costs = {map.width(), map.height(), leastCostIn(terrain->costs)};
    } else if (terrain) {
        const auto& classes = terrain->profile.cover;
        const auto cheapest = std::ranges::min_element(classes, {}, &GroundClass::cost);
        terrain->cover = {map.width(), map.height(), std::uint8_t(cheapest - classes.begin())};
    }
    return map;
}

} // namespace

Surroundings::Surroundings(const Problem& problem)
    : m_truth(problem.map)
    , m_belief(problem.sensor ? unseen(m_truth) : m_truth)
    , m_known(m_truth.width(), m_truth.height(), problem.sensor ? 0 : 1)
{}

void Surroundings::change(Point cell, Tile tile)
{
    if (m_truth.tiles.at(cell) == tile)
        return;
    m_truth.tiles.set(cell, tile);
    m_known.set(cell, 0);
}

bool Surroundings::see(Point cell)
{
    const auto believed = [&] {
        return std::pair(groundCost(m_belief, cell), m_belief.tiles.at(cell) == Tile::Water);
    };
    const auto before = believed();
    m_known.set(cell, 1);
    CellUpdate::of(m_truth, cell).applyTo(m_belief);
    return believed() != before;
}

std::size_t Surroundings::bytesReplacedSince(const Surroundings& earlier) const
{
    std::size_t bytes = m_known.bytesReplacedSince(earlier.m_known)
                        + m_truth.tiles.bytesReplacedSince(earlier.m_truth.tiles);
    forEachLayer([&](const auto& now, const auto& then) { bytes += now.bytesReplacedSince(then); },
                 m_belief, earlier.m_belief);
    return bytes;
}

std::uint32_t featuresOf(const Problem& problem)
{
    const bool gainsWeights =
        std::ranges::any_of(problem.timetable.changes(), [](const auto& change) {
            return change.tile == Tile::Water || weightOf(change.tile) > 1;
        });
    return featuresOf(problem.map, problem.rules) | (gainsWeights ? PATHSCOPE_WEIGHTS : 0)
           | (problem.goal || problem.hasAgents() ? 0 : PATHSCOPE_FLOOD);
}

} // namespace pathscope
