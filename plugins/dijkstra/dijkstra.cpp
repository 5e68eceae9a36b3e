// SPDX-License-Identifier: MIT
#include <pathscope/sdk.hpp>

using namespace pathscope::sdk;

constexpr const char* pseudocode = R"(
put the start on the frontier        @start
while the frontier is not empty:
  take the cell n of least g         @expand
  if n is the goal: return its path  @goal
  for each neighbour m of n:
    g′ ← g(n) + cost(n, m)
    if m is new: add it with g′      @generate
    else if g′ < g(m): g(m) ← g′     @improve
there is no path                     @fail
)";

class Dijkstra : public pathscope::graph::SearchesAfresh
{
public:
    static Description describe()
    {
        return {.id = "dijkstra",
                .name = "Dijkstra",
                .summary = "Expands the frontier cell of least cost so far, so it spreads evenly "
                           "in all directions and slows down on dear ground.",
                .traits = aStarTraits,
                .pseudocode = pseudocode};
    }

    explicit Dijkstra(const Grid& grid)
        : m_grid(grid)
        , m_nodes(grid)
        , m_open(grid)
    {}

    Path search(Query query, Trace trace)
    {
        const auto open = [&](Cell cell, Cell parent, Cost g) {
            m_nodes.reach(cell, g, parent);
            m_open.pushKey(cell, g);
            trace.generate(cell, parent, g);
        };

        m_nodes.clear();
        m_open.clear();
        open(query.start, noCell, 0);
        while (auto cell = m_open.popAndClose(m_nodes)) {
            const Cost g = m_nodes.g(*cell);
            trace.expand(*cell, g);
            if (*cell == query.goal)
                return m_nodes.pathTo(query.goal);
            for (Step step : m_nodes.improving(m_grid.steps(*cell), g))
                open(step.to, *cell, g + step.cost);
        }
        return {};
    }

private:
    Grid m_grid;
    NodeTable m_nodes;
    OpenList m_open;
};

PATHSCOPE_PLUGIN(Dijkstra)
