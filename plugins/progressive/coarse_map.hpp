// SPDX-License-Identifier: MIT
// A small copy of the map, with one cell for each square block.
#pragma once

#include <pathscope/sdk.hpp>

namespace pathscope::sdk {

/// A coarse step costs what the straight walk between two blocks' corners does. An illegal step on
/// that walk is dear rather than forbidden, because there may be a way round it.
class CoarseMap : public Geometry
{
public:
    CoarseMap(const Grid& fine, int blockSize)
        : Geometry((fine.width() + blockSize - 1) / blockSize,
                   (fine.height() + blockSize - 1) / blockSize)
        , m_costs(cellCount())
    {
        const Cost penalty = 20 * fine.typicalCost();
        for (int y = 0; y < fine.height(); ++y) {
            for (int x = 0; x < fine.width(); ++x) {
                const int column = x % blockSize;
                const int row = y % blockSize;
                if (column != 0 && row != 0 && column != row && column + row != blockSize)
                    continue;
                // One look at this cell serves every walk that passes it.
                const Steps steps = fine.steps(fine.cellAt({x, y}));
                for (int direction = 0; direction < 8; ++direction) {
                    const Point step = offsetOf(direction);
                    const int walked =
                        ((step.x != 0 ? step.x * column : step.y * row) + blockSize) % blockSize;
                    const Point corner{x - step.x * walked, y - step.y * walked};
                    if (corner.x % blockSize != 0 || corner.y % blockSize != 0)
                        continue;
                    const bool isLegal = (steps.directions >> direction & 1U) != 0;
                    m_costs[cellAt({corner.x / blockSize, corner.y / blockSize})][direction] +=
                        isLegal ? steps.costs[direction] : penalty;
                }
            }
        }
        m_directions = fine.has(PATHSCOPE_DIAGONALS) ? 8 : 4;
    }

    void forEachStep(Cell block, auto visit) const
    {
        for (int direction = 0; direction < m_directions; ++direction) {
            const Point next = pointOf(block) + offsetOf(direction);
            if (contains(next))
                visit(cellAt(next), m_costs[block][direction]);
        }
    }

private:
    std::vector<std::array<Cost, 8>> m_costs;
    int m_directions = 8;
};

} // namespace pathscope::sdk
