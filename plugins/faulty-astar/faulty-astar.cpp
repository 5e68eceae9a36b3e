// SPDX-License-Identifier: MIT
// An A* with a common mistake, to practise debugging on.
#include <pathscope/sdk.hpp>

using namespace pathscope::sdk;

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
                .traits = aStarTraits};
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
