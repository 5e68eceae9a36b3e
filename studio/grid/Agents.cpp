// SPDX-License-Identifier: MIT
#include "grid/Agents.h"

#include "grid/Footing.h"
#include "grid/Plan.h"
#include "grid/Regions.h"
#include "grid/generators/Random.h"

#include <unordered_map>

namespace pathscope {

Problem withAgents(const Map& map, std::vector<Agent> agents)
{
    return {.map = map, .agents = std::move(agents)};
}

Problem withoutAgents(const Problem& problem)
{
    const auto onMap = [&](Point cell) {
        return problem.map.contains(cell) ? std::optional(cell) : std::nullopt;
    };
    const auto [start, goal] = problem.agents.at(0);
    return {.map = problem.map, .start = onMap(start), .goal = onMap(goal)};
}

Result<> checkAgents(const Problem& problem)
{
    const Map& map = problem.map;
    if (problem.rules.diagonals)
        return fail(Text::tr("many agents have 4 moves, not 8"));
    if (problem.sensor || !problem.timetable.isEmpty())
        return fail(Text::tr("many agents need a map that is known and does not change"));
    PATHSCOPE_TRY(Plan::checkSize(std::ssize(problem.agents), 1));
    const Geometry geometry = map.geometry();
    std::unordered_map<Cell, int> starts;
    std::unordered_map<Cell, int> goals;
    for (int index = 0; index < std::ssize(problem.agents); ++index) {
        const Agent agent = problem.agents[index];
        const Result<> footing =
            checkStart(map, agent.start).and_then([&] { return checkGoal(map, agent.goal); });
        if (!footing)
            return fail(Text::tr("agent {0}: {1}", index, footing.error().cause));
        if (const auto [first, isNew] = starts.emplace(geometry.cellAt(agent.start), index); !isNew)
            return fail(Text::tr("agents {0} and {1} both start at {2}", first->second, index,
                                 toText(agent.start)));
        if (const auto [first, isNew] = goals.emplace(geometry.cellAt(agent.goal), index); !isNew)
            return fail(Text::tr("agents {0} and {1} both have the goal {2}", first->second, index,
                                 toText(agent.goal)));
    }
    return {};
}

Result<std::vector<Agent>> scatterAgents(const Map& map, int count, std::uint64_t seed)
{
    const SearchGrid grid(map, {});
    const std::optional<Region> region = largestRegion(grid);
    std::vector<Point> starts = region ? cellsAround(grid, region->topLeft) : std::vector<Point>();
    if (count > std::ssize(starts))
        return fail(Text::tr("{0} agents do not fit in the map's largest region, of {1} cells",
                             count, starts.size()));
    std::vector<Point> goals = starts;
    Random random(seed);
    random.shuffle(starts);
    random.shuffle(goals);
    std::vector<Agent> agents;
    agents.reserve(count);
    for (int index = 0; index < count; ++index)
        agents.push_back({starts[index], goals[index]});
    return agents;
}

} // namespace pathscope
