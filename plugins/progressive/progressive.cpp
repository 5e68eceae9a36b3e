// SPDX-License-Identifier: MIT
#include "coarse_map.hpp"

using namespace pathscope::sdk;

constexpr const char* pseudocode = R"(
find a route with A* on coarse blocks  @coarse
lay a corridor round that route        @reset @note
put the start on the frontier          @start
while the frontier is not empty:
  take the cell n of least f = g + h   @expand
  if n is the goal: return its path    @goal
  add its neighbours in the corridor   @generate
widen the corridor, and start again
)";

class Progressive
{
public:
    static Description describe()
    {
        return {.id = "progressive",
                .name = "Progressive A*",
                .summary = "Searches a coarse copy of the map first, then runs A* only in a "
                           "corridor round that route, widening it until a path is found. "
                           "Approximate, and much faster on large terrain.",
                .features = PATHSCOPE_ALL_FEATURES & ~PATHSCOPE_FLOOD,
                .traits = PATHSCOPE_ORDER_BY_F | PATHSCOPE_EXPANDS_ONCE,
                .parameters = {number("block", "Block size", 8, 2, 64),
                               number("corridor", "Corridor radius in blocks", 4, 1, 64)},
                .pseudocode = pseudocode};
    }

    Progressive(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_blockSize(int(setup.value("block")))
        , m_radius(int(setup.value("corridor")))
        , m_coarse(grid, m_blockSize)
        , m_search(grid)
    {}

    Path search(Query query, Trace trace)
    {
        trace.reset(m_blockSize);
        trace.note("Coarse level");
        const Path route = searchCoarse(blockOf(query.start), blockOf(query.goal), trace);
        const Heuristic heuristic = m_grid.heuristicTo(query.goal);
        for (int radius = m_radius;; radius *= 2) {
            trace.reset();
            trace.note("Full detail, corridor radius " + std::to_string(radius));
            markCorridor(route, radius, trace);
            bool wasHemmedIn = false;
            Path path = m_search.search(query, trace, [&](Cell cell) {
                const bool isInside = m_corridor[blockOf(cell)];
                wasHemmedIn = wasHemmedIn || !isInside;
                return isInside ? heuristic(cell) : infiniteCost;
            });
            if (!path.empty() || !wasHemmedIn)
                return path;
        }
    }

private:
    Cell blockOf(Cell cell) const
    {
        const Point point = m_grid.pointOf(cell);
        return m_coarse.cellAt({point.x / m_blockSize, point.y / m_blockSize});
    }

    Cell cornerOf(Cell block) const
    {
        const Point point = m_coarse.pointOf(block);
        return block == noCell ? noCell
                               : m_grid.cellAt({point.x * m_blockSize, point.y * m_blockSize});
    }

    Path searchCoarse(Cell start, Cell goal, Trace trace) const
    {
        const Heuristic heuristic = m_grid.heuristicTo(cornerOf(goal));
        NodeTable nodes(m_coarse);
        OpenList open(m_grid.typicalCost() * m_blockSize);
        const auto offer = [&](Cell block, Cell parent, Cost g) {
            if (!nodes.improve(block, g, parent))
                return;
            const Cost h = heuristic(cornerOf(block));
            open.push(block, g, h);
            trace.generate(cornerOf(block), cornerOf(parent), g, h);
        };

        offer(start, noCell, 0);
        while (const auto block = open.popAndClose(nodes)) {
            const Cost g = nodes.g(*block);
            trace.expand(cornerOf(*block), g);
            if (*block == goal)
                break;
            m_coarse.forEachStep(*block,
                                 [&](Cell next, Cost cost) { offer(next, *block, g + cost); });
        }
        return nodes.pathTo(goal);
    }

    /// Grows the route by `radius` blocks on every side.
    void markCorridor(Path edge, int radius, Trace trace)
    {
        m_corridor.assign(m_coarse.cellCount(), false);
        for (const Cell block : edge)
            m_corridor[block] = true;
        for (; radius > 0 && !edge.empty(); --radius) {
            for (const Cell block : std::exchange(edge, {})) {
                m_coarse.forEachStep(block, [&](Cell next, Cost) {
                    if (!m_corridor[next])
                        edge.push_back(next);
                    m_corridor[next] = true;
                });
            }
        }
        const Trace::Layer layer = trace.layer("Corridor edge");
        for (const Cell block : edge)
            trace.paint(layer, cornerOf(block));
    }

    Grid m_grid;
    int m_blockSize;
    int m_radius;
    CoarseMap m_coarse;
    BestFirst m_search;
    std::vector<bool> m_corridor;
};

PATHSCOPE_PLUGIN(Progressive)
