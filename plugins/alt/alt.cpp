// SPDX-License-Identifier: MIT
#include <pathscope/sdk.hpp>
#include <random>

using namespace pathscope::sdk;

constexpr const char* pseudocode = R"(
once: measure d from each landmark L  @prepared
h(n) ← max of d(L, goal) − d(L, n)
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

class Landmarks
{
public:
    static Description describe()
    {
        return {.id = "alt",
                .name = "A* with landmarks",
                .summary = "Measures the cost from a few far-flung landmarks to every cell, once "
                           "per map. The triangle inequality then gives A* a heuristic that knows "
                           "about walls.",
                .traits = aStarTraits,
                .parameters = {number("landmarks", "Landmarks", 6, 1, 32), seed("seed", "Seed")},
                .pseudocode = pseudocode};
    }

    Landmarks(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_search(grid)
        , m_count(std::size_t(setup.value("landmarks")))
        , m_costs(grid.cellCount() * m_count, infiniteCost)
    {
        std::mt19937 random(std::uint32_t(setup.value("seed")));
        Cell first = Cell(random() % grid.cellCount());
        for (std::size_t tries = 0; tries < grid.cellCount() && grid.moves(first) == 0; ++tries)
            first = Cell((first + 1) % grid.cellCount());
        if (grid.moves(first) != 0)
            placeLandmarks(first);
    }

    Path search(Query query, Trace trace)
    {
        const Trace::Layer layer = trace.layer("Landmarks");
        for (const Cell landmark : m_landmarks)
            trace.paint(layer, landmark);

        const Heuristic plain = m_grid.heuristicTo(query.goal);
        return m_search.search(query, trace, [&](Cell cell) {
            Cost h = plain(cell);
            for (std::size_t index = 0; index < m_count; ++index) {
                const Cost toGoal = m_costs[query.goal * m_count + index];
                if (toGoal != infiniteCost)
                    h = std::max(h, toGoal - m_costs[cell * m_count + index]);
            }
            return h;
        });
    }

private:
    /// Each landmark is the cell farthest from those before it.
    void placeLandmarks(Cell landmark)
    {
        NodeTable nodes(m_grid);
        std::vector<Cost> nearest(m_grid.cellCount(), infiniteCost);
        for (std::size_t index = 0; index < m_count; ++index) {
            m_landmarks.push_back(landmark);
            measureFrom(landmark, nodes);
            Cost farthest = 0;
            for (Cell cell = 0; cell < nearest.size(); ++cell) {
                m_costs[cell * m_count + index] = nodes.g(cell);
                nearest[cell] = std::min(nearest[cell], nodes.g(cell));
                if (nearest[cell] != infiniteCost && nearest[cell] > farthest) {
                    farthest = nearest[cell];
                    landmark = cell;
                }
            }
        }
    }

    /// Dijkstra's algorithm, with sums rounded down. Beyond a very dear cell, a sum rounded up
    /// would make two neighbours differ by more than the step between them, and h too large.
    void measureFrom(Cell landmark, NodeTable& nodes) const
    {
        OpenList open(m_grid);
        nodes.clear();
        nodes.reach(landmark, 0);
        open.pushKey(landmark, 0);
        while (const auto cell = open.popAndClose(nodes)) {
            const Cost g = nodes.g(*cell);
            // A little less than g also lets through the steps that improve only once rounded down.
            for (const Step step : nodes.improving(m_grid.steps(*cell), g * (1 - 0x1p-51))) {
                Cost sum = g + step.cost;
                if (sum - g > step.cost)
                    sum = std::nextafter(sum, 0.0);
                if (nodes.improve(step.to, sum, *cell))
                    open.pushKey(step.to, sum);
            }
        }
    }

    Grid m_grid;
    BestFirst m_search;
    std::size_t m_count;
    std::vector<Cost> m_costs; ///< for each cell, its cost from each landmark
    std::vector<Cell> m_landmarks;
};

PATHSCOPE_PLUGIN(Landmarks)
