// The YAML file of a ROS occupancy map.
#pragma once

#include "base/Result.h"

#include <array>

namespace pathscope {

struct RosConfig
{
    enum class Occupancy : std::uint8_t { Free, Occupied, Unknown };

    /// Of a pixel whose grey is from 0 to 255.
    Occupancy occupancyOf(double grey) const;

    std::string image;
    double resolution = 1;          ///< metres a cell
    std::array<double, 3> origin{}; ///< x, y and yaw of the bottom left corner
    bool isNegated = false;
    bool isRaw = false; ///< a grey is then the occupancy in per cent
    double occupiedFrom = 0.65;
    double freeUpTo = 0.196;
};

Result<RosConfig> parseRosConfig(std::string_view text);
std::string rosConfigText(const RosConfig& config);

} // namespace pathscope
