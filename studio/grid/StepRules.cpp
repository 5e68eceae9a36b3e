// SPDX-License-Identifier: MIT
#include "grid/StepRules.h"

#include <numbers>

namespace pathscope {

StepRules::StepRules(const Map& map)
{
    const Georeference georeference = map.terrain ? map.terrain->georeference : Georeference();
    m_variesByRow = georeference.variesByRow();
    m_lengths.resize(m_variesByRow ? map.height() : 1);
    for (int y = 0; y < int(m_lengths.size()); ++y) {
        for (int direction = 0; direction < 8; ++direction) {
            // The mean of both rows gives a step the same length in both directions.
            const Point step = sdk::offsetOf(direction);
            const Extent here = georeference.cellSize(y);
            const Extent there = georeference.cellSize(y + step.y);
            m_lengths[y][direction] =
                std::hypot(step.x * (here.x + there.x) / 2, step.y * (here.y + there.y) / 2);
        }
    }
    if (!map.terrain)
        return;
    const Profile& profile = map.terrain->profile;
    // The margin covers the rounding of heights that were stored as bytes.
    m_maxHeightDiff = profile.maxHeightDiff + map.terrain->heightStep * 1e-4;
    if (profile.maxSlope < 90) // The margin keeps a slope of exactly the limit legal.
        m_maxGradient = std::tan(profile.maxSlope * std::numbers::pi / 180) * (1 + 1e-12);
    m_climbCost = profile.climbCost;
    m_exposureCost = profile.exposureCost;
    m_climbsOnRoads = profile.climbsOnRoads;
    m_pace = profile.pace;
}

} // namespace pathscope
