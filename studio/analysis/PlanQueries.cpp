#include "analysis/PlanQueries.h"

#include <cmath>

namespace pathscope {

Glide glideOf(const Plan& plan, int agent, double time)
{
    const AgentPath& path = plan.paths[agent];
    const int step = int(std::clamp<double>(time, 0, path.lastStep()));
    const Pose from = path.at(step);
    // A move fills the last `stepsPerMove` steps before the pose changes.
    const int horizon = step + std::min(plan.stepsPerMove, path.lastStep() - step);
    int next = step + 1;
    while (next < horizon && path.at(next) == from)
        ++next;
    const Pose to = path.at(next);
    const double share = std::clamp(1 - (next - time) / plan.stepsPerMove, 0.0, 1.0);
    const int turn = (int(to.heading()) - int(from.heading()) + 5) % 4 - 1; // from -1 to 2
    return {{std::lerp(double(from.cell().x), double(to.cell().x), share),
             std::lerp(double(from.cell().y), double(to.cell().y), share)},
            int(from.heading()) + turn * share};
}

std::vector<Wait> waitsOf(const Plan& plan, int agent)
{
    std::vector<Wait> waits;
    forEachDeed(plan, agent, [&](const Wait& wait) { waits.push_back(wait); }, [](auto...) {});
    return waits;
}

const Errand* errandAt(const Plan& plan, int agent, int time)
{
    const auto later =
        std::ranges::upper_bound(plan.errands, std::pair(agent, time), {},
                                 [](const Errand& one) { return std::pair(one.agent, one.from); });
    if (later == plan.errands.begin())
        return nullptr;
    const Errand& errand = later[-1];
    const bool lasts = time < errand.until || (!errand.isDone && time == errand.until);
    return errand.agent == agent && lasts ? &errand : nullptr;
}

std::optional<int> agentNear(const Plan& plan, double time, RealPoint place, double reach)
{
    std::optional<int> nearest;
    for (int agent = 0; agent < plan.agentCount(); ++agent) {
        if (const double distance = (glideOf(plan, agent, time).place - place).length();
            distance <= reach) {
            reach = distance;
            nearest = agent;
        }
    }
    return nearest;
}

} // namespace pathscope
