#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace pathscope {

/// Shares out a video's time so that a robot moves steadily. The first search and the longest ones
/// play out, in a part of the time. The others take none, since a single frame of each would only
/// flicker; what they have expanded stays on the map.
class WalkPace
{
public:
    /// For the ticks from `first` to `last`, of which `stepTicks` begin the time steps.
    WalkPace(std::span<const std::uint64_t> stepTicks, std::uint64_t first, std::uint64_t last);

    /// How long it would best take.
    double seconds() const { return m_knots.back().seconds; }
    /// At a share of the video from 0 to 1.
    double tickAt(double share) const;

private:
    struct Knot
    {
        double seconds;
        double tick;
    };

    std::vector<Knot> m_knots;
};

} // namespace pathscope
