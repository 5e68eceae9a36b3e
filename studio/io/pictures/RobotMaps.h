// Between the occupancy maps of ROS and our maps for robots.
#pragma once

#include "formats/Opened.h"
#include "formats/RosConfig.h"
#include "io/OpenOptions.h"

#include <QImage>

namespace pathscope {

Opened robotMapOf(const RosConfig& config, const QImage& picture, const OpenOptions& options);

struct OccupancyFiles
{
    RosConfig config;    ///< without the picture's name
    std::string picture; ///< a binary PGM
};

/// Of any map whose cells are square: what cannot be entered is occupied.
Result<OccupancyFiles> occupancyOf(const Map& map);

} // namespace pathscope
