// SPDX-License-Identifier: MIT
#include <pathscope/sdk.hpp>

using namespace pathscope::sdk;

constexpr const char* pseudocode = R"(
put the start on the frontier        @start
while the frontier is not empty:
  take the cell n of least h         @expand
  if n is the goal: return its path  @goal
  for each new neighbour m of n:
    add m to the frontier            @generate
there is no path                     @fail
)";

class Greedy : public pathscope::graph::SearchesAfresh
{
public:
    static Description describe()
    {
        return {.id = "greedy",
                .name = "Greedy best-first",
                .summary = "Expands the frontier cell that looks nearest to the goal, whatever it "
                           "cost to get there. Quick in the open, and easily led into dead ends.",
                .traits = PATHSCOPE_ORDER_BY_H | PATHSCOPE_EXPANDS_ONCE,
                .pseudocode = pseudocode};
    }

    explicit Greedy(const Grid& grid)
        : m_grid(grid)
        , m_nodes(grid)
        , m_open(grid)
    {}

    Path search(Query query, Trace trace)
    {
        const Heuristic heuristic = m_grid.heuristicTo(query.goal);
        std::uint32_t age = 0;
        const auto open = [&](Cell cell, Cell parent, Cost g) {
            const Cost h = heuristic(cell);
            m_nodes.reach(cell, g, parent);
            m_open.pushKey(cell, h, age++);
            trace.generate(cell, parent, g, h);
        };

        m_nodes.clear();
        m_open.clear();
        open(query.start, noCell, 0);
        while (const auto cell = m_open.popAndClose(m_nodes)) {
            const Cost g = m_nodes.g(*cell);
            trace.expand(*cell, g);
            if (*cell == query.goal)
                return m_nodes.pathTo(query.goal);
            for (const Step step : m_grid.steps(*cell)) {
                if (!m_nodes.isReached(step.to))
                    open(step.to, *cell, g + step.cost);
            }
        }
        return {};
    }

private:
    Grid m_grid;
    NodeTable m_nodes;
    OpenList m_open;
};

PATHSCOPE_PLUGIN(Greedy)
