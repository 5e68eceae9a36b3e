// SPDX-License-Identifier: MIT
#include <pathscope/sdk.hpp>

using namespace pathscope::sdk;

constexpr const char* pseudocode = R"(
push the start on the stack          @start
while the stack is not empty:
  pop the newest cell n              @expand
  if n is the goal: return its path  @goal
  for each unexpanded neighbour m:
    push m on the stack              @generate
there is no path                     @fail
)";

class DepthFirst : public pathscope::graph::SearchesAfresh
{
public:
    static Description describe()
    {
        return {.id = "dfs",
                .name = "Depth-first",
                .summary = "Keeps its frontier on a stack. Neighbours are pushed top, right, "
                           "bottom, left, so it goes left first and turns back only at a dead end.",
                .traits = PATHSCOPE_IGNORES_COSTS | PATHSCOPE_EXPANDS_ONCE,
                .pseudocode = pseudocode};
    }

    explicit DepthFirst(const Grid& grid)
        : m_grid(grid)
        , m_nodes(grid)
    {}

    Path search(Query query, Trace trace)
    {
        // Diagonals are pushed first, so that left stays on top with 8 moves too.
        static constexpr std::array pushOrder{
            PATHSCOPE_NORTH_EAST, PATHSCOPE_SOUTH_EAST, PATHSCOPE_SOUTH_WEST, PATHSCOPE_NORTH_WEST,
            PATHSCOPE_NORTH,      PATHSCOPE_EAST,       PATHSCOPE_SOUTH,      PATHSCOPE_WEST};
        std::vector<Cell> stack;
        const auto push = [&](Cell cell, Cell parent, Cost steps) {
            m_nodes.reach(cell, steps, parent);
            stack.push_back(cell);
            trace.generate(cell, parent, steps);
        };

        m_nodes.clear();
        push(query.start, noCell, 0);
        while (!stack.empty()) {
            const Cell cell = stack.back();
            stack.pop_back();
            if (m_nodes.isClosed(cell))
                continue;
            m_nodes.close(cell);
            trace.expand(cell, m_nodes.g(cell));
            if (cell == query.goal)
                return m_nodes.pathTo(cell);
            for (const int direction : pushOrder) {
                const Cell next = m_grid.neighbour(cell, direction);
                if (m_grid.canMove(cell, direction) && !m_nodes.isClosed(next))
                    push(next, cell, m_nodes.g(cell) + 1);
            }
        }
        return {};
    }

private:
    Grid m_grid;
    NodeTable m_nodes;
};

PATHSCOPE_PLUGIN(DepthFirst)
