#include "bench/AgentQueries.h"

#include "grid/PlanCheck.h"
#include "solvers/Digest.h"

namespace pathscope {

Result<std::vector<BenchQuery>> agentQueriesOf(const BenchPlan& plan, std::size_t map,
                                               std::vector<Agent> agents, const Task& task)
{
    Problem largest = plan.maps[map];
    largest.agents = agents;
    PATHSCOPE_TRY(largest.checkEnds());

    std::vector<BenchQuery> queries;
    BenchQuery query{.map = map,
                     .roster = std::make_shared<const std::vector<Agent>>(std::move(agents))};
    for (const int count : plan.setup.agentCounts) {
        const auto added = std::span(*query.roster).first(count).subspan(query.agentCount);
        const auto steps = lowerBoundOf(largest.map, added, task);
        PATHSCOPE_TRY(steps);
        query.expectedCost += *steps ? double(**steps) : infiniteCost;
        // Agent by agent, so that it is the same whichever other numbers are tried.
        for (const auto& [start, goal] : added)
            query.hash = Digest().add(query.hash, toText(start), toText(goal)).hex();
        query.agentCount = query.bucket = count;
        query.row = count - 1;
        queries.push_back(query);
    }
    return queries;
}

} // namespace pathscope
