#include "formats/ProjectPlan.h"

namespace pathscope {

Json describeSavedPlan(const Plan& plan)
{
    Json errands = Json::array();
    for (const auto& [agent, task, cell, from, until, isDone] : plan.errands)
        errands.push_back({agent, task, cell.x, cell.y, from, until, isDone});
    return {{"agents", plan.agentCount()},
            {"hasHeadings", plan.hasHeadings},
            {"stepsPerMove", plan.stepsPerMove},
            {"duration", plan.duration ? Json(*plan.duration) : Json()},
            {"errands", errands}};
}

Result<> writePoses(const Plan& plan, const ByteSink& sink)
{
    for (const AgentPath& path : plan.paths)
        PATHSCOPE_TRY(writeBlock(sink, bytesOf(path.poses().data(), path.poses().size())));
    return {};
}

Result<Plan> readSavedPlan(const Json& description, const ByteSource& source)
{
    const auto damaged = [] { return fail(Text::tr("a saved plan is damaged")); };
    const int count = description.at("agents");
    Plan plan{.hasHeadings = description.at("hasHeadings"),
              .stepsPerMove = description.at("stepsPerMove")};
    if (const Json& duration = description.at("duration"); !duration.is_null())
        plan.duration = duration.get<int>();
    if (count < 1 || plan.stepsPerMove < 1 || plan.duration.value_or(0) < 0)
        return damaged();
    PATHSCOPE_TRY(Plan::checkSize(count, plan.duration.value_or(0)));
    for (const Json& entry : description.at("errands")) {
        plan.errands.push_back({entry.at(0),
                                entry.at(1),
                                {entry.at(2), entry.at(3)},
                                entry.at(4),
                                entry.at(5),
                                entry.at(6)});
        if (plan.errands.back().agent < 0 || plan.errands.back().agent >= count)
            return damaged();
    }
    while (plan.agentCount() < count) {
        const auto bytes = readBlock(source);
        PATHSCOPE_TRY(bytes);
        std::vector<Pose> poses(bytes->size() / sizeof(Pose));
        if (poses.empty())
            return damaged();
        PATHSCOPE_TRY(Plan::checkSize(count, std::ssize(poses) - 1));
        bytes->copy(bufferOf(poses.data()).data(), poses.size() * sizeof(Pose));
        plan.paths.emplace_back(std::move(poses));
    }
    return plan;
}

} // namespace pathscope
