// SPDX-License-Identifier: MIT
#include <pathscope/sdk.hpp>
#include <queue>

using namespace pathscope::sdk;

constexpr const char* pseudocode = R"(
put the start in the queue           @start
while the queue is not empty:
  take the oldest cell n             @expand
  if n is the goal: return its path  @goal
  for each new neighbour m of n:
    put m at the back of the queue   @generate
there is no path                     @fail
)";

class BreadthFirst : public pathscope::graph::SearchesAfresh
{
public:
    static Description describe()
    {
        return {.id = "bfs",
                .name = "Breadth-first",
                .summary = "Expands cells in the order they were found, so its path has the "
                           "fewest steps. That is the cheapest only where all steps cost the same.",
                .traits = PATHSCOPE_IGNORES_COSTS | PATHSCOPE_ORDER_BY_F | PATHSCOPE_EXPANDS_ONCE,
                .pseudocode = pseudocode};
    }

    BreadthFirst(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_nodes(grid)
    {
        if (!grid.has(PATHSCOPE_DIAGONALS) && !grid.has(PATHSCOPE_WEIGHTS))
            setup.traits |= PATHSCOPE_OPTIMAL;
    }

    Path search(Query query, Trace trace)
    {
        std::queue<Cell> queue;
        const auto open = [&](Cell cell, Cell parent, Cost steps) {
            m_nodes.reach(cell, steps, parent);
            queue.push(cell);
            trace.generate(cell, parent, steps);
        };

        m_nodes.clear();
        for (open(query.start, noCell, 0); !queue.empty(); queue.pop()) {
            const Cell cell = queue.front();
            trace.expand(cell, m_nodes.g(cell));
            if (cell == query.goal)
                return m_nodes.pathTo(cell);
            for (const Step step : m_grid.steps(cell)) {
                if (!m_nodes.isReached(step.to))
                    open(step.to, cell, m_nodes.g(cell) + 1);
            }
        }
        return {};
    }

private:
    Grid m_grid;
    NodeTable m_nodes;
};

PATHSCOPE_PLUGIN(BreadthFirst)
