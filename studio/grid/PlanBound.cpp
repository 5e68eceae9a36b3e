// SPDX-License-Identifier: MIT
#include "grid/Footing.h"
#include "grid/PlanCheck.h"
#include "grid/SearchGrid.h"

#include <numeric>

namespace pathscope {

namespace {

/// A* that counts steps. A step towards the goal keeps f and any other adds 2, so two stacks are
/// all the frontier that it needs.
class StepCounter
{
public:
    explicit StepCounter(const Map& map)
        : m_searchGrid(map, Rules())
        , m_grid(m_searchGrid.view())
        , m_closedIn(m_grid.cellCount())
    {}

    std::optional<int> between(Point start, Point goal)
    {
        if (++m_search == 0) {
            std::ranges::fill(m_closedIn, 0);
            m_search = 1;
        }
        m_level.assign({m_grid.cellAt(start)});
        m_nextLevel.clear();
        for (int f = std::abs(goal.x - start.x) + std::abs(goal.y - start.y); !m_level.empty();
             f += 2) {
            if (levelReaches(goal))
                return f;
            std::swap(m_level, m_nextLevel);
        }
        return std::nullopt;
    }

private:
    bool levelReaches(Point goal)
    {
        while (!m_level.empty()) {
            const Cell cell = m_level.back();
            m_level.pop_back();
            if (std::exchange(m_closedIn[cell], m_search) == m_search)
                continue;
            const Point left = goal - m_grid.pointOf(cell);
            if (left == Point())
                return true;
            // The longer way is tried first, which leaves both ways open for longest.
            const bool isWide = std::abs(left.x) > std::abs(left.y);
            const std::array isTowards{0 > left.y, left.x > 0, left.y > 0, 0 > left.x};
            for (const int turn : {0, 2, 1, 3}) {
                const int direction = turn ^ int(!isWide);
                const Cell next = m_grid.neighbour(cell, direction);
                if (m_grid.canMove(cell, direction) && m_closedIn[next] != m_search)
                    (isTowards[direction] ? m_level : m_nextLevel).push_back(next);
            }
        }
        return false;
    }

    SearchGrid m_searchGrid;
    sdk::Grid m_grid;
    std::vector<std::uint16_t> m_closedIn;
    std::uint16_t m_search = 0;
    std::vector<Cell> m_level;
    std::vector<Cell> m_nextLevel;
};

/// Of each agent before the first that cannot reach its goal.
Result<std::vector<int>> stepsUntilStranded(const Map& map, std::span<const Agent> agents,
                                            const Task& task)
{
    StepCounter counter(map);
    std::vector<int> all;
    for (const auto& [start, goal] : agents) {
        PATHSCOPE_TRY(task.proceed());
        const auto steps = obstacleAt(map, start) || obstacleAt(map, goal)
                               ? std::nullopt
                               : counter.between(start, goal);
        if (!steps)
            break;
        all.push_back(*steps);
    }
    return all;
}

} // namespace

Result<std::vector<int>> stepsAlone(const Map& map, std::span<const Agent> agents, const Task& task)
{
    auto steps = stepsUntilStranded(map, agents, task);
    if (steps && steps->size() < agents.size())
        steps->clear();
    return steps;
}

Result<std::optional<std::size_t>> firstStranded(const Map& map, std::span<const Agent> agents,
                                                 const Task& task)
{
    return stepsUntilStranded(map, agents, task).map([&](const std::vector<int>& steps) {
        return steps.size() < agents.size() ? std::optional(steps.size()) : std::nullopt;
    });
}

std::optional<std::int64_t> lowerBoundOf(std::span<const int> stepsAlone)
{
    if (stepsAlone.empty())
        return std::nullopt;
    return std::accumulate(stepsAlone.begin(), stepsAlone.end(), std::int64_t{0});
}

Result<std::optional<std::int64_t>> lowerBoundOf(const Map& map, std::span<const Agent> agents,
                                                 const Task& task)
{
    return stepsAlone(map, agents, task).map([](const std::vector<int>& steps) {
        return lowerBoundOf(steps);
    });
}

} // namespace pathscope
