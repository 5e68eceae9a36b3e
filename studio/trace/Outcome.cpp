#include "trace/Outcome.h"

#include "grid/PlanCheck.h"

namespace pathscope {

namespace {

constexpr std::array<std::string_view, 7> statusIds{"running", "solved",  "no-path",     "flooded",
                                                    "stopped", "crashed", "invalid-path"};

} // namespace

std::string_view idOf(Status status)
{
    return statusIds.at(std::size_t(status));
}

std::optional<Status> statusOfId(std::string_view id)
{
    const auto found = std::ranges::find(statusIds, id) - statusIds.begin();
    return found == std::ssize(statusIds) ? std::nullopt : std::optional(Status(found));
}

std::string nameOf(Status status)
{
    switch (status) {
    case Status::Running:
        return Text::tr("Running");
    case Status::Solved:
        return Text::tr("Solved");
    case Status::NoPath:
        return Text::tr("No path");
    case Status::Flooded:
        return Text::tr("Flooded");
    case Status::Stopped:
        return Text::tr("Stopped");
    case Status::Crashed:
        return Text::tr("Crashed");
    case Status::InvalidPath:
        return Text::tr("Invalid path");
    }
    return {};
}

std::optional<double> Outcome::measure(std::string_view name) const
{
    const auto found = std::ranges::find(measures, name, &Measurement::name);
    return found == measures.end() ? std::nullopt : std::optional(found->value);
}

std::optional<double> Outcome::cost() const
{
    if (route)
        return route->cost;
    if (plan && status == Status::Solved && !plan->isLifelong())
        return double(plan->sumOfCosts());
    return status == Status::Solved ? measure(Measurement::statedCost) : std::nullopt;
}

void Outcome::endWithPath(const ClaimedPath& path, const CostModel& model, Point start,
                          std::optional<Point> goal)
{
    if (path.isEmpty() && has(PATHSCOPE_OWN_COSTS) && path.cost >= 0 && path.cost != infiniteCost) {
        status = Status::Solved;
        measures.push_back({std::string(Measurement::statedCost), path.cost});
        notices.push_back(Text::tr("the answer has a cost, but no path on the map"));
    } else if (path.isEmpty()) {
        status = goal ? Status::NoPath : Status::Flooded;
    } else if (auto measured = measureRoute(model, path, start, goal, traits)) {
        status = Status::Solved;
        route = std::move(*measured);
    } else {
        end(Status::InvalidPath, measured.error().cause);
    }
}

void Outcome::endWithPlan(Plan claimed, const Map& map, std::span<const Agent> agents)
{
    if (claimed.paths.empty())
        return end(Status::NoPath, {});
    if (claimed.paths.size() != agents.size())
        return end(Status::InvalidPath,
                   Text::tr("its plan has paths for {0} agents, but there are {1}",
                            claimed.paths.size(), agents.size()));
    const auto report = checkPlan(plan.emplace(std::move(claimed)), map, agents);
    if (!report)
        end(Status::InvalidPath, report.error().cause);
    else if (report->total > 0)
        end(Status::InvalidPath,
            Text::tr("its plan is not legal: {0}", describe(report->faults.front(), map)));
    else
        end(Status::Solved, {});
}

void Outcome::settleForBest()
{
    const std::optional<Improvement>& best = improvements.best();
    if (status != Status::Stopped || !best)
        return;
    notices.push_back(Text::tr("{0}; this is the best path that it had found", message));
    end(Status::Solved, {});
    route = *best->route;
    wasStopped = true;
    // It promised that for a search that may finish.
    traits &= ~unsigned(PATHSCOPE_OPTIMAL);
}

Improvement improvementOf(const ClaimedPath& path, const CostModel& model, Point start,
                          std::optional<Point> goal, std::uint32_t traits)
{
    auto route = measureRoute(model, path, start, goal, traits);
    if (!route)
        return {.flaw = route.error().cause};
    return {.cost = route->cost, .route = std::make_shared<const Route>(std::move(*route))};
}

} // namespace pathscope
