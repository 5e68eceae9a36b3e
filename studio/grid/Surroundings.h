// SPDX-License-Identifier: MIT
#pragma once

#include "grid/ChangingGrid.h"

namespace pathscope {

/// A map as it truly is at some time, and as a robot believes it to be. A value, cheap to copy.
///
/// A robot with a sensor knows a terrain's heights and roads, and a maze's water. It takes all else
/// for the cheapest open ground until it has seen it, so no way that exists looks barred.
class Surroundings
{
public:
    /// Before the first step, and before the robot has looked.
    explicit Surroundings(const Problem& problem);

    const Map& truth() const { return m_truth; }
    const Map& belief() const { return m_belief; }
    /// 1 where the robot has seen the cell since it last changed.
    const Layer<std::uint8_t>& known() const { return m_known; }

    void change(Point cell, Tile tile);
    /// Returns whether that alters any step that the robot believes in.
    bool see(Point cell);

    std::size_t bytesReplacedSince(const Surroundings& earlier) const;

private:
    Map m_truth;
    Map m_belief;
    Layer<std::uint8_t> m_known;
};

/// The PathscopeFeature bits that a plugin must support, from the first step to the last.
std::uint32_t featuresOf(const Problem& problem);

} // namespace pathscope
