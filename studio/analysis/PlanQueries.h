// What one agent does in a plan.
#pragma once

#include "grid/Plan.h"

namespace pathscope {

/// Where an agent is drawn, at a time that may lie between two steps.
struct Glide
{
    RealPoint place;
    double quarterTurns = 0; ///< clockwise from east
};

Glide glideOf(const Plan& plan, int agent, double time);

/// Steps in which an agent neither moves nor turns, and has yet to arrive.
struct Wait
{
    Point cell;
    int from = 0;
    int until = 0;
};

/// Calls `waited(Wait)` for each wait, and `changed(time, before, after)` for each move or turn,
/// with the time at which that ends.
void forEachDeed(const Plan& plan, int agent, auto waited, auto changed)
{
    const AgentPath& path = plan.paths[agent];
    const std::span<const Pose> poses = path.poses();
    const int end = plan.duration.value_or(path.arrival());
    int since = 0;
    for (int time = 1; time < std::ssize(poses); ++time) {
        const Pose before = poses[time - 1];
        if (poses[time] == before)
            continue;
        if (const int until = std::min(time - plan.stepsPerMove, end); until > since)
            waited(Wait{before.cell(), since, until});
        changed(time, before, poses[time]);
        since = time;
    }
    if (end > since)
        waited(Wait{path.end(), since, end});
}

std::vector<Wait> waitsOf(const Plan& plan, int agent);

/// The one that it is on its way to, or null.
const Errand* errandAt(const Plan& plan, int agent, int time);

/// The nearest to a place, within `reach` cells.
std::optional<int> agentNear(const Plan& plan, double time, RealPoint place, double reach);

} // namespace pathscope
