// SPDX-License-Identifier: MIT
#pragma once

#include "grid/StepRules.h"

namespace pathscope {

/// The cost of any step or path on a map, in full precision. Cheap to make, except that the
/// first one for a set of observers works out what they see.
class CostModel
{
public:
    /// How far apart two cells that follow each other may be.
    enum class Reach { Neighbours, Jumps, AnyAngle };

    CostModel(Map map, Rules rules);

    const Map& map() const { return m_map; }
    Rules rules() const { return m_rules; }
    /// The same, for changing tiles, cover and costs, but nothing else.
    Map& cells() { return m_map; }

    /// A site off the map is impassable.
    Site site(Point point) const;

    /// A step that is not legal has an infinite edge or slope term.
    StepCost step(Point from, int direction) const;

    /// The cost of going directly from one cell to another, or infinity if that is not legal.
    double link(Point from, Point to, Reach reach) const;

private:
    Map m_map;
    Rules m_rules;
    StepRules m_stepRules;
    Layer<std::uint8_t> m_sight;
};

CostModel::Reach reachOf(std::uint32_t traits);

} // namespace pathscope
