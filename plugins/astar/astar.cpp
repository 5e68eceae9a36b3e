// SPDX-License-Identifier: MIT
// The loop itself is BestFirst, in the SDK. This file chooses its heuristic and its ties.
#include <pathscope/sdk.hpp>

using namespace pathscope::sdk;

constexpr const char* pseudocode = R"(
put the start on the frontier         @start
while the frontier is not empty:
  take the cell n of least f = g + h  @expand
  if n is the goal: return its path   @goal
  for each neighbour m of n:
    g′ ← g(n) + cost(n, m)
    if m is new: add it with g′       @generate
    else if g′ < g(m): g(m) ← g′      @improve
there is no path                      @fail
)";

class AStar : public pathscope::graph::SearchesAfresh
{
public:
    static Description describe()
    {
        return {
            .id = "astar",
            .name = "A*",
            .summary = "Expands the frontier cell of least f = g + h, where g is the cost so far "
                       "and h estimates the rest. A weight above 1, or Manhattan distance on 8 "
                       "moves, finds a path sooner but not always the cheapest.",
            .traits = aStarTraits,
            .parameters = {number("weight", "Heuristic weight", 1, 0, 100),
                           choice("heuristic", "Heuristic",
                                  "auto|manhattan|octile|euclidean|chebyshev|zero"),
                           choice("ties", "Ties go to", "larger-g|smaller-g|oldest|newest")},
            .pseudocode = pseudocode,
        };
    }

    AStar(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_search(grid)
        , m_weight(setup.value("weight"))
        , m_distance(Distance(int(setup.value("heuristic"))))
        , m_ties(Ties(int(setup.value("ties"))))
    {
        if (m_weight > 1 || (m_distance == Distance::Manhattan && grid.has(PATHSCOPE_DIAGONALS)))
            setup.traits &= ~(PATHSCOPE_OPTIMAL | PATHSCOPE_ADMISSIBLE | PATHSCOPE_CONSISTENT);
    }

    Path search(Query query, Trace trace)
    {
        const Heuristic heuristic = chosenHeuristic(query.goal);
        // The usual case gets a loop of its own, free of the options' branches.
        if (m_distance != Distance::Euclidean && m_ties == Ties::LargerG)
            return m_search.search(query, trace, heuristic);
        return searchWithOptions(query, trace, heuristic);
    }

private:
    enum class Distance { Auto, Manhattan, Octile, Euclidean, Chebyshev, Zero };
    enum class Ties { LargerG, SmallerG, Oldest, Newest };

    [[gnu::noinline, gnu::flatten]] Path searchWithOptions(Query query, Trace trace,
                                                           const Heuristic& heuristic)
    {
        const auto estimate = [&](Cell cell) {
            if (m_distance != Distance::Euclidean)
                return heuristic(cell);
            const Point offset = m_grid.pointOf(cell) - heuristic.target;
            return std::hypot(offset.x * heuristic.horizontal, offset.y * heuristic.vertical);
        };
        return m_search.search(query, trace, estimate, [this, age = 0U](Cost g, Cost h) mutable {
            return std::array{OpenList::rank(h), OpenList::rank(g), ++age, ~age}[int(m_ties)];
        });
    }

    Heuristic chosenHeuristic(Cell goal) const
    {
        Heuristic h = m_grid.heuristicTo(goal);
        if (m_distance == Distance::Manhattan)
            h.diagonalSaving = 0;
        if (m_distance == Distance::Octile && goal != noCell)
            h.diagonalSaving = h.horizontal + h.vertical - m_grid.leastCost(PATHSCOPE_SOUTH_EAST);
        if (m_distance == Distance::Chebyshev)
            h.diagonalSaving = h.horizontal = h.vertical = std::min(h.horizontal, h.vertical);
        for (Cost* term : {&h.horizontal, &h.vertical, &h.diagonalSaving})
            *term *= m_distance == Distance::Zero ? 0 : m_weight;
        return h;
    }

    Grid m_grid;
    BestFirst m_search;
    double m_weight;
    Distance m_distance;
    Ties m_ties;
};

PATHSCOPE_PLUGIN(AStar)
