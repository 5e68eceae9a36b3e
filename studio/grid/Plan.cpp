// SPDX-License-Identifier: MIT
#include "grid/Plan.h"

namespace pathscope {

AgentPath::AgentPath(std::vector<Pose> poses)
{
    while (poses.size() > 1 && poses.back() == poses[poses.size() - 2])
        poses.pop_back();
    poses.shrink_to_fit();
    m_poses = std::make_shared<const std::vector<Pose>>(std::move(poses));
}

AgentPath AgentPath::through(std::span<const Point> cells)
{
    const auto held = [](int value) { return std::clamp(value, -Pose::farthest, Pose::farthest); };
    std::vector<Pose> poses;
    poses.reserve(cells.size());
    for (const Point cell : cells)
        poses.emplace_back(Point{held(cell.x), held(cell.y)});
    return AgentPath(std::move(poses));
}

int AgentPath::arrival() const
{
    int time = lastStep();
    while (time > 0 && at(time - 1).place() == m_poses->back().place())
        --time;
    return time;
}

Result<> Plan::checkSize(std::int64_t agents, std::int64_t steps)
{
    if (agents > mostAgents)
        return fail(Text::tr("a plan has at most {0} agents", mostAgents));
    if (steps > mostSteps)
        return fail(Text::tr("a plan has at most {0} steps", mostSteps));
    if (agents * steps > mostPoses)
        return fail(
            Text::tr("a plan of {0} agents has at most {1} steps", agents, mostPoses / agents));
    return {};
}

std::vector<Pose> Plan::posesAt(int time) const
{
    std::vector<Pose> poses;
    poses.reserve(paths.size());
    for (const AgentPath& path : paths)
        poses.push_back(path.at(time));
    return poses;
}

std::vector<Agent> Plan::ends() const
{
    std::vector<Agent> agents;
    agents.reserve(paths.size());
    for (const AgentPath& path : paths)
        agents.push_back({path.start(), path.end()});
    return agents;
}

std::int64_t Plan::sumOfCosts() const
{
    std::int64_t sum = 0;
    for (const AgentPath& path : paths)
        sum += path.arrival();
    return sum;
}

int Plan::makespan() const
{
    int latest = duration.value_or(0);
    for (const AgentPath& path : paths)
        latest = std::max(latest, path.arrival());
    return latest;
}

int Plan::lastStep() const
{
    int last = duration.value_or(0);
    for (const AgentPath& path : paths)
        last = std::max(last, path.lastStep());
    return last;
}

} // namespace pathscope
