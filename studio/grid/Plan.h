// SPDX-License-Identifier: MIT
// Where each of many agents is at each time step. A plan holds what was said, legal or not.
#pragma once

#include "base/Result.h"
#include "grid/Agent.h"

#include <memory>
#include <optional>
#include <span>

namespace pathscope {

/// Clockwise. East is x + 1, and south is y + 1.
enum class Heading : std::uint8_t { East, South, West, North };

/// A cell and a heading in four bytes. The cell may lie off any map.
class Pose
{
public:
    static constexpr int farthest = 16383;
    static constexpr bool canHold(Point cell)
    {
        return std::max(cell.x, cell.y) <= farthest && std::min(cell.x, cell.y) >= -farthest;
    }

    Pose() = default;
    /// The cell must be one that it can hold.
    explicit Pose(Point cell, Heading heading = Heading::East)
        : m_bits(std::uint32_t(cell.y + farthest) << 17 | std::uint32_t(cell.x + farthest) << 2
                 | std::uint32_t(heading))
    {}

    Point cell() const
    {
        return {int(m_bits >> 2 & 0x7FFF) - farthest, int(m_bits >> 17) - farthest};
    }
    Heading heading() const { return Heading(m_bits & 3); }
    /// The same for poses in the same cell, and only for them.
    std::uint32_t place() const { return m_bits >> 2; }

    friend bool operator==(Pose, Pose) = default;

private:
    std::uint32_t m_bits = 0;
};

/// One agent's pose at each step, from 0. It keeps its last for ever. Copies share the poses.
class AgentPath
{
public:
    /// There must be at least one. Waits at the end are dropped.
    explicit AgentPath(std::vector<Pose> poses);
    /// A cell that no pose can hold becomes the nearest that one can, which is on no map either.
    static AgentPath through(std::span<const Point> cells);

    std::span<const Pose> poses() const { return *m_poses; }
    Pose at(int time) const { return (*m_poses)[std::min(time, lastStep())]; }
    Point start() const { return m_poses->front().cell(); }
    Point end() const { return m_poses->back().cell(); }

    /// From this step on, nothing changes.
    int lastStep() const { return int(m_poses->size()) - 1; }
    /// The time of its last arrival at its end, which is its cost.
    int arrival() const;

    friend bool operator==(const AgentPath& a, const AgentPath& b)
    {
        return *a.m_poses == *b.m_poses;
    }

private:
    std::shared_ptr<const std::vector<Pose>> m_poses;
};

/// A cell that an agent was sent to, where work never ends.
struct Errand
{
    int agent = 0;
    int task = 0; ///< as its file numbers it. A task is one errand or several
    Point cell;
    int from = 0;  ///< when it became the agent's next
    int until = 0; ///< when it was done or taken away, or else the end of the plan
    bool isDone = false;

    friend bool operator==(const Errand&, const Errand&) = default;
};

/// A value: copies share their paths, so plans that differ in one agent cost one path more.
struct Plan
{
    static constexpr int mostAgents = 1'000'000;
    static constexpr int mostSteps = 10'000'000;
    static constexpr std::int64_t mostPoses = 250'000'000;
    /// To be asked before anything of that size is made.
    static Result<> checkSize(std::int64_t agents, std::int64_t steps);

    int agentCount() const { return int(paths.size()); }
    std::vector<Pose> posesAt(int time) const;
    /// The first and last cell of each path.
    std::vector<Agent> ends() const;

    /// Whether its agents run errands until time is up, and so have no goals and no costs.
    bool isLifelong() const { return duration.has_value(); }
    std::int64_t sumOfCosts() const;
    /// The latest arrival, or the duration of a lifelong plan.
    int makespan() const;
    /// The end of its timeline. Agents may still turn after the makespan.
    int lastStep() const;

    std::vector<AgentPath> paths;
    bool hasHeadings = false;
    /// Over 1 where time is counted in ticks. An agent is in a cell until it is wholly in the next.
    int stepsPerMove = 1;
    std::optional<int> duration;
    std::vector<Errand> errands; ///< by agent, and then by time

    friend bool operator==(const Plan&, const Plan&) = default;
};

} // namespace pathscope
