// SPDX-License-Identifier: MIT
#include <pathscope/sdk.hpp>
#include <sstream>

using namespace pathscope::sdk;

constexpr const char* pseudocode = R"(
bound ← h(start)
repeat: walk(start), then raise the bound  @reset @note
walk(n):
  if n was reached as cheaply: turn back
  if g(n) + h(n) > bound: turn back
  step on to n                             @push
  if n is the goal: return its path        @goal
  for each neighbour m: walk(m)
  step back from n                         @pop
)";

class IdaStar : public pathscope::graph::SearchesAfresh
{
public:
    static Description describe()
    {
        return {.id = "idastar",
                .name = "IDA*",
                .summary = "Walks depth-first until f passes a bound, then raises the bound and "
                           "starts again. It repeats much work, so keep it to small maps.",
                .features = PATHSCOPE_ALL_FEATURES & ~PATHSCOPE_FLOOD,
                .traits = PATHSCOPE_OPTIMAL | PATHSCOPE_ADMISSIBLE | PATHSCOPE_CONSISTENT,
                .pseudocode = pseudocode};
    }

    explicit IdaStar(const Grid& grid)
        : m_grid(grid)
        , m_nodes(grid)
        , m_heuristic(grid.heuristicTo(noCell))
    {}

    Path search(Query query, Trace trace)
    {
        m_goal = query.goal;
        m_heuristic = m_grid.heuristicTo(query.goal);
        for (m_bound = m_heuristic(query.start); m_bound != infiniteCost; m_bound = nextBound()) {
            m_nodes.clear();
            m_cutOffs.clear();
            trace.reset();
            if (trace.isRecording())
                announceBound(trace);
            if (walk(query.start, noCell, 0, trace))
                return m_nodes.pathTo(query.goal);
        }
        return {};
    }

private:
    [[gnu::noinline]] void announceBound(Trace trace) const
    {
        std::ostringstream text;
        text << "f ≤ " << std::round(m_bound * 100) / 100;
        trace.note(text.str());
    }

    bool walk(Cell cell, Cell parent, Cost g, Trace trace)
    {
        // Without this table of best costs, the equal paths of a grid take exponential time.
        if (g >= m_nodes.g(cell))
            return false;
        const Cost h = m_heuristic(cell);
        if (g + h > m_bound) {
            m_cutOffs.emplace_back(cell, g + h);
            return false;
        }
        m_nodes.reach(cell, g, parent);
        trace.pushPath(cell, parent, g, h);
        if (cell == m_goal)
            return true;
        for (const Step step : m_grid.steps(cell)) {
            if (walk(step.to, cell, g + step.cost, trace))
                return true;
        }
        trace.popPath(cell);
        return false;
    }

    /// Infinite once every cell that was cut off has been reached another way.
    Cost nextBound() const
    {
        Cost bound = infiniteCost;
        for (const auto& [cell, f] : m_cutOffs) {
            if (!m_nodes.isReached(cell))
                bound = std::min(bound, f);
        }
        return bound;
    }

    Grid m_grid;
    NodeTable m_nodes;
    Heuristic m_heuristic;
    Cell m_goal = noCell;
    Cost m_bound = 0;
    std::vector<std::pair<Cell, Cost>> m_cutOffs;
};

PATHSCOPE_PLUGIN(IdaStar)
