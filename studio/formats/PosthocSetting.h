#pragma once

#include "formats/Opened.h"
#include "formats/PosthocParser.h"

namespace pathscope {

/// What is known of a trace besides its events.
struct PosthocSetting
{
    std::string name; ///< of its run
    PosthocHeader header;
    std::optional<Problem> map;
    RuleChoices chosen;

    /// On the map or, given a size, on an empty grid that stands in for one.
    Problem problemOn(std::optional<Point> standIn) const
    {
        Problem problem =
            standIn ? Problem{Map(standIn->x, standIn->y), {.diagonals = true}} : map.value();
        problem.rules = chosen.over(header.problem ? header.problem->rules : problem.rules);
        problem.start = problem.goal = std::nullopt;
        return problem;
    }

    RunInfo infoOf(bool hasMap) const
    {
        return {.origin = hasMap ? RunInfo::Origin::Posthoc : RunInfo::Origin::PosthocWithoutMap,
                .name = name};
    }
};

inline std::string endsBeforeTheGoal()
{
    return Text::tr("the trace ends before it reaches the goal");
}

} // namespace pathscope
