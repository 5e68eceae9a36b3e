// SPDX-License-Identifier: MIT
#include <pathscope/sdk.hpp>

using namespace pathscope::sdk;

constexpr const char* pseudocode = R"(
put the start on the frontier          @start
while the frontier is not empty:
  take the cell n of least f = g + h   @expand
  if n is the goal: return its path    @goal
  for each neighbour m of n:
    if parent(n) can see m:
      reach m straight from parent(n)  @shortcut
    else: reach m from n               @generate
there is no path                       @fail
)";

class ThetaStar : public pathscope::graph::SearchesAfresh
{
public:
    static Description describe()
    {
        return {.id = "theta",
                .name = "Theta*",
                .summary = "A* whose cells take their parent's parent whenever it is in sight, so "
                           "that paths run at any angle. They are short, but not always shortest.",
                .features = PATHSCOPE_ALL_FEATURES & ~PATHSCOPE_WEIGHTS,
                .traits = PATHSCOPE_ANY_ANGLE | PATHSCOPE_ADMISSIBLE | PATHSCOPE_CONSISTENT
                          | PATHSCOPE_ORDER_BY_F | PATHSCOPE_EXPANDS_ONCE,
                .pseudocode = pseudocode};
    }

    explicit ThetaStar(const Grid& grid)
        : m_grid(grid)
        , m_nodes(grid)
        , m_open(grid)
    {}

    Path search(Query query, Trace trace)
    {
        const auto open = [&](Cell cell, Cell parent, Cost g) {
            if (!m_nodes.improve(cell, g, parent))
                return;
            const Cost h = query.goal == noCell ? 0 : m_grid.distance(cell, query.goal);
            m_open.push(cell, g, h);
            trace.generate(cell, parent, g, h);
        };

        m_nodes.clear();
        m_open.clear();
        open(query.start, noCell, 0);
        while (const auto cell = m_open.popAndClose(m_nodes)) {
            trace.expand(*cell, m_nodes.g(*cell));
            if (*cell == query.goal)
                return m_nodes.pathTo(query.goal);

            const Cell parent = *cell == query.start ? query.start : m_nodes.parent(*cell);
            for (const Step step : m_grid.steps(*cell)) {
                const Cost direct = m_nodes.g(parent) + m_grid.distance(parent, step.to);
                // No way through this cell beats the direct one, so the dear sight test can wait.
                if (m_nodes.isClosed(step.to) || direct >= m_nodes.g(step.to))
                    continue;
                if (m_grid.lineOfSight(parent, step.to))
                    open(step.to, parent, direct);
                else
                    open(step.to, *cell, m_nodes.g(*cell) + step.cost);
            }
        }
        return {};
    }

private:
    Grid m_grid;
    NodeTable m_nodes;
    OpenList m_open;
};

PATHSCOPE_PLUGIN(ThetaStar)
