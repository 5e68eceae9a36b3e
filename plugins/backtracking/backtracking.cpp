// SPDX-License-Identifier: MIT
#include <pathscope/sdk.hpp>

using namespace pathscope::sdk;

constexpr const char* pseudocode = R"(
walk(n):
  step on to n, and mark it              @push
  if n is the goal: a path is found      @solution @goal
  for each unmarked neighbour m:
    if the way is blocked: try the next  @refuse
    else: walk(m)
  step back from n                       @pop
)";

class Backtracking
{
public:
    static Description describe()
    {
        return {.id = "backtracking",
                .name = "Backtracking walk",
                .summary = "Walks like a person in a maze: it tries each direction, bumps into "
                           "walls, and steps back from dead ends. Finding all solutions takes "
                           "exponential time in open rooms.",
                .traits = PATHSCOPE_IGNORES_COSTS,
                .parameters = {toggle("all", "Find all solutions")},
                .pseudocode = pseudocode};
    }

    Backtracking(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_findsAll(setup.value("all") != 0)
    {}

    /// Of all the solutions found, returns one with the fewest steps.
    Path search(Query query, Trace trace)
    {
        const int directions = m_grid.has(PATHSCOPE_DIAGONALS) ? 8 : 4;
        std::vector<bool> visited(m_grid.cellCount());
        std::vector<int> nextDirections;
        Path walk;
        Path best;
        const auto enter = [&](Cell cell) {
            trace.pushPath(cell, walk.empty() ? noCell : walk.back(), Cost(walk.size()));
            visited[cell] = true;
            walk.push_back(cell);
            nextDirections.push_back(cell == query.goal ? directions : 0);
            if (cell == query.goal) {
                trace.solution(cell, Cost(walk.size() - 1));
                if (best.empty() || walk.size() < best.size())
                    best = walk;
            }
        };

        enter(query.start);
        while (!walk.empty() && (m_findsAll || best.empty())) {
            const Cell cell = walk.back();
            const int direction = nextDirections.back()++;
            if (direction == directions) {
                trace.popPath(cell, m_findsAll);
                visited[cell] = !m_findsAll;
                walk.pop_back();
                nextDirections.pop_back();
                continue;
            }
            const Cell next = m_grid.neighbour(cell, direction);
            if (!m_grid.contains(next) || visited[next])
                continue;
            if (m_grid.canMove(cell, direction))
                enter(next);
            else
                trace.refuse(next, cell);
        }
        return best;
    }

private:
    Grid m_grid;
    bool m_findsAll;
};

PATHSCOPE_PLUGIN(Backtracking)
