// SPDX-License-Identifier: MIT
// What the searches for many agents draw alike.
#pragma once

#include <pathscope/sdk.hpp>

/// A line through its corners, or a dot for an agent that never moves. `lane` shifts it, in cells.
inline pathscope::mapf::Shape shapeOfPath(const pathscope::mapf::Grid& grid,
                                          pathscope::mapf::Path path, double lane = 0)
{
    using namespace pathscope::mapf;
    path.erase(std::ranges::unique(path).begin(), path.end());
    if (path.size() == 1)
        return Shape::circle(grid.pointOf(path.front()), 0.15).filled();
    std::vector<RealPoint> corners;
    for (std::size_t index = 0; index < path.size(); ++index) {
        const bool isEnd = index == 0 || index + 1 == path.size();
        if (isEnd || path[index] - path[index - 1] != path[index + 1] - path[index])
            corners.push_back(RealPoint(grid.pointOf(path[index])) + RealPoint(lane, lane));
    }
    return Shape::line(std::move(corners));
}
