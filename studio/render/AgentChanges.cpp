// Where two pictures of many agents differ.
#include "analysis/PlanQueries.h"
#include "render/AgentLooks.h"
#include "render/SceneChanges.h"
#include "render/ink/Clipping.h"

namespace pathscope {

namespace {

bool haveSameAgents(const Scene& a, const Scene& b)
{
    return a.crowd == b.crowd && a.problem.agents == b.problem.agents;
}

/// The box round an agent's cells from one step to another, unless it stands still throughout.
std::optional<QRectF> roamingOf(const AgentPath& path, int from, int until,
                                const Viewport& viewport)
{
    const Pose first = path.at(from);
    Point least = first.cell();
    Point most = least;
    bool isStill = true;
    for (int step = from + 1; step <= std::min(until, path.lastStep()); ++step) {
        const Point cell = path.at(step).cell();
        least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
        most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
        isStill = isStill && path.at(step) == first;
    }
    if (isStill)
        return std::nullopt;
    return QRectF(viewport.centreOf(least), viewport.centreOf(most));
}

/// Whether both show one plan, at times between which all that changes is near an agent or at its
/// errand, and few enough do for that to be worth finding.
bool playsOn(const Scene& before, const Scene& after, const AgentDetail& detail)
{
    // More agents touch most blocks, and drawing through a ragged clip is slower than without.
    constexpr int mostAgents = 200;
    constexpr int mostSteps = 200;
    if (!before.crowd || !after.crowd || !after.crowd->plan || !before.state() != !after.state())
        return false;
    const Plan& plan = *after.crowd->plan;
    Scene advanced = before;
    advanced.crowd->time = after.crowd->time;
    const auto [early, late] = std::minmax(before.crowd->time, after.crowd->time);
    const double stepsRead = late - early + (detail.trailMoves + 1.0) * plan.stepsPerMove;
    if (!haveSameAgents(advanced, after) || plan.agentCount() > mostAgents || stepsRead > mostSteps)
        return false;
    // The lines of a lifelong plan end at an errand or at a horizon, and so change from end to end.
    if (plan.isLifelong() && before.crowd->step() != after.crowd->step()
        && (detail.pathStrength > 0 || !after.style.chosenAgents.empty()))
        return false;
    if (!after.crowd->report)
        return true;
    const std::vector<Fault>& faults = after.crowd->report->faults;
    const auto timeOf = [](const Fault& fault) { return double(fault.time.value_or(0)); };
    const auto next = std::ranges::lower_bound(faults, early - 1, {}, timeOf);
    return next == faults.end() || timeOf(*next) > late + 1;
}

} // namespace

void addAgentChanges(DirtyBlocks& dirty, const Scene& before, const Scene& after,
                     const Viewport& viewport)
{
    if (haveSameAgents(before, after))
        return;
    const AgentDetail detail(after, viewport);
    if (!playsOn(before, after, detail)) {
        dirty.addAll();
        return;
    }
    const Plan& plan = *after.crowd->plan;
    const auto [early, late] = std::minmax(before.crowd->time, after.crowd->time);
    // A trail reaches back, and a glide leads to a cell that the plan has up to a move later.
    const int from = int(std::max(early - double(detail.trailMoves) * plan.stepsPerMove, 0.0));
    const int until = int(std::ceil(late)) + plan.stepsPerMove;
    const double leastRadius = after.style.chosenAgents.empty() ? 0 : 10 * after.pixelRatio;
    const double reach = 1.5 * std::max(detail.radius, leastRadius) + 2 * after.pixelRatio;
    const auto add = [&](QRectF centres) { dirty.add(grown(centres, reach)); };
    for (int agent = 0; agent < plan.agentCount(); ++agent) {
        if (const auto box = roamingOf(plan.paths[agent], from, until, viewport))
            add(*box);
        const std::array errands{errandAt(plan, agent, before.crowd->step()),
                                 errandAt(plan, agent, after.crowd->step())};
        for (const Errand* errand : errands) {
            if (errand && errands[0] != errands[1])
                add({viewport.centreOf(errand->cell), QSizeF(0, 0)});
        }
    }
}

} // namespace pathscope
