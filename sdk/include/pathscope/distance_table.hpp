// SPDX-License-Identifier: MIT
// The usual heuristic of an agent among others: its true distance, if it were alone.
#pragma once

#include "agents.hpp"
#include "grid.hpp"

namespace pathscope::mapf {

/// The least number of steps from every cell to one goal, at 4 bytes a cell.
class DistanceTable
{
public:
    DistanceTable(const Grid& grid, Cell goal)
        : m_steps(grid.cellCount(), never)
    {
        std::vector<Cell> queue{goal};
        m_steps[goal] = 0;
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const Cell cell = queue[next];
            for (const Step step : grid.reverseSteps(cell)) {
                if (m_steps[step.to] == never) {
                    m_steps[step.to] = m_steps[cell] + 1;
                    queue.push_back(step.to);
                }
            }
        }
    }

    /// `never` if the goal cannot be reached from there.
    Time distance(Cell cell) const { return m_steps[cell]; }

private:
    std::vector<Time> m_steps;
};

} // namespace pathscope::mapf
