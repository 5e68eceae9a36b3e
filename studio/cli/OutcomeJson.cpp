#include "cli/OutcomeJson.h"

#include "grid/PlanCheck.h"

namespace pathscope::cli {

namespace {

/// A count is written without a decimal point. JSON has only null for what is not finite.
Json numberJson(double number)
{
    const bool isWhole = std::abs(number) < 0x1p53 && number == std::trunc(number);
    return isWhole ? Json(std::int64_t(number)) : Json(number);
}

} // namespace

Json figuresOfPlan(const Plan& plan)
{
    return {{"agents", plan.agentCount()},
            {"makespan", plan.makespan()},
            {"cost", plan.isLifelong() ? Json() : Json(plan.sumOfCosts())}};
}

Json planFiguresJson(const Problem& problem, const Outcome& outcome, const Task& task)
{
    Json json =
        outcome.plan
            ? figuresOfPlan(*outcome.plan)
            : Json{{"agents", problem.agents.size()}, {"makespan", nullptr}, {"cost", nullptr}};
    const auto bound = lowerBoundOf(problem.map, problem.agents, task).value_or(std::nullopt);
    json["lower_bound"] = bound ? Json(*bound) : Json();
    return json;
}

std::string pathsJsonText(const Outcome& outcome)
{
    if (!outcome.plan)
        return "[]";
    std::string text = "[";
    for (const AgentPath& path : outcome.plan->paths) {
        text += '[';
        for (const Pose pose : path.poses())
            fmt::format_to(std::back_inserter(text), "[{},{}],", pose.cell().x, pose.cell().y);
        text.back() = ']';
        text += ',';
    }
    text.back() = ']';
    return text;
}

Json pathJson(const Outcome& outcome)
{
    Json path = Json::array();
    for (const RealPoint point : outcome.route.value_or(Route{outcome.attempt}).line())
        path.push_back({numberJson(point.x), numberJson(point.y)});
    return path;
}

Json improvementsJson(const Outcome& outcome)
{
    Json list = Json::array();
    for (const Improvement& one : outcome.improvements.all()) {
        if (one.flaw.empty())
            list.push_back({{"cost", one.cost},
                            {"seconds", one.seconds},
                            {"expanded", one.expanded},
                            {"bound", one.bound}});
    }
    return list;
}

Json measuresJson(const Outcome& outcome)
{
    Json object = Json::object();
    for (const auto& [name, value] : outcome.measures)
        object[name] = numberJson(value);
    return object;
}

} // namespace pathscope::cli
