// SPDX-License-Identifier: MIT
// An A* with a common mistake, to practise debugging on.
#include <pathscope/sdk.hpp>

using namespace pathscope::sdk;

constexpr const char* pseudocode = R"(
h(n) ← the Manhattan distance to the goal
put the start on the frontier              @start
while the frontier is not empty:
  take the cell n of least f = g + h       @expand
  if n is the goal: return its path        @goal
  for each neighbour m of n:
    g′ ← g(n) + cost(n, m)
    if m is new: add it with g′            @generate
    else if g′ < g(m): g(m) ← g′           @improve
there is no path                           @fail
)";

class FaultyAStar
{
public:
    static Description describe()
    {
        return {.id = "faulty-astar",
                .name = "Faulty A*",
                .summary = "Promises the cheapest path and does not always find it. The checks "
                           "show where it first goes wrong.",
                .features = PATHSCOPE_DIAGONALS | PATHSCOPE_CORNER_CUTTING | PATHSCOPE_WEIGHTS,
                .traits = aStarTraits,
                .pseudocode = pseudocode};
    }

    explicit FaultyAStar(const Grid& grid)
        : m_grid(grid)
        , m_search(grid)
    {}

    Path search(Query query, Trace trace)
    {
        // The mistake: Manhattan distance overestimates once diagonal moves are allowed.
        Heuristic manhattan = m_grid.heuristicTo(query.goal);
        manhattan.diagonalSaving = 0;
        return m_search.search(query, trace, manhattan);
    }

private:
    Grid m_grid;
    BestFirst m_search;
};

PATHSCOPE_PLUGIN(FaultyAStar)
