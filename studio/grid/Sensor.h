// SPDX-License-Identifier: MIT
#pragma once

#include "grid/Surroundings.h"

namespace pathscope {

/// What a robot sees: its eight neighbours, and each cell in range that no wall or hill hides. An
/// open cell must show its centre, and a wall any part. The work follows the cells in sight.
class Sensor
{
public:
    /// The range is in cells, from centre to centre.
    Sensor(const Map& map, double range);

    /// Those that are not known yet, row by row.
    std::vector<Point> newlyInSight(const Surroundings& surroundings, Point eye) const;

private:
    double m_range;
    bool m_hasHills;
};

} // namespace pathscope
