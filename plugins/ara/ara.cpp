// SPDX-License-Identifier: MIT
// Anytime Repairing A*, by Likhachev, Gordon and Thrun.
#include <pathscope/sdk.hpp>
#include <sstream>

using namespace pathscope::graph;

constexpr const char* pseudocode = R"(
put the start on the frontier        @start
for each weight w, down to 1:        @note
  reorder the frontier by g + w·h    @key
  while a key is below the goal’s:
    take the cell n of least key     @expand
    improve each neighbour m of n    @generate
    a closed m waits for the next w  @rewire
  publish the path                   @solution
return the best path                 @goal
)";

class AnytimeRepairingAStar : public pathscope::graph::SearchesAfresh
{
public:
    static Description describe()
    {
        return {.id = "ara",
                .name = "ARA*",
                .summary = "Finds a path quickly with a weighted heuristic, then lowers the weight "
                           "and repairs the search, round after round, until the path is a "
                           "cheapest one. If it is stopped, its best path stands.",
                .traits = PATHSCOPE_OPTIMAL | PATHSCOPE_ADMISSIBLE | PATHSCOPE_CONSISTENT
                          | PATHSCOPE_ORDER_BY_KEY,
                .parameters = {number("weight", "First heuristic weight", 3, 1, 100),
                               number("step", "Fall in weight each round", 0.5, 0.01, 100)},
                .pseudocode = pseudocode};
    }

    AnytimeRepairingAStar(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_nodes(grid)
        , m_heuristic(grid.heuristicTo(noCell))
        , m_firstWeight(setup.value("weight"))
        , m_step(setup.value("step"))
    {}

    Path search(Query query, Trace trace)
    {
        m_nodes.clear();
        m_open.clear();
        m_closed.clear();
        m_inconsistent.clear();
        m_heuristic = m_grid.heuristicTo(query.goal);
        m_weight = m_firstWeight;
        open(query.start, noCell, 0, trace);

        Path best;
        for (int round = 1;; ++round) {
            announce(round, trace);
            improvePath(query.goal, trace);
            if (!m_nodes.isReached(query.goal))
                return {};
            // Parents change under a path, so a later one is now and then dearer.
            if (const Path path = m_nodes.pathTo(query.goal);
                best.empty() || costOf(path) <= costOf(best))
                best = path;
            const double bound = boundOn(costOf(best));
            trace.solution(best, bound);
            if (bound == 1)
                return best;
            m_weight = std::max(1.0, m_firstWeight - round * m_step);
            reopen(trace);
        }
    }

private:
    Key keyOf(Cell cell) const
    {
        const Cost h = m_heuristic(cell);
        return {m_nodes.g(cell) + m_weight * h, h};
    }

    void open(Cell cell, Cell parent, Cost g, Trace trace)
    {
        m_nodes.reach(cell, g, parent);
        m_open.push(cell, keyOf(cell));
        trace.generate(cell, parent, g, m_heuristic(cell));
        trace.key(cell, keyOf(cell));
    }

    /// Weighted A*, which expands no cell twice. One that improves once closed waits for the next
    /// round.
    void improvePath(Cell goal, Trace trace)
    {
        const Trace::Layer waiting = trace.layer("Inconsistent");
        const Measure postponed = trace.measure("postponed");
        while (m_open.topKey() < keyOf(goal)) {
            const Cell cell = m_open.pop();
            m_nodes.close(cell);
            m_closed.push_back(cell);
            trace.expand(cell, m_nodes.g(cell));
            for (const Step step : m_grid.steps(cell)) {
                const Cost g = m_nodes.g(cell) + step.cost;
                if (g >= m_nodes.g(step.to))
                    continue;
                if (!m_nodes.isClosed(step.to)) {
                    open(step.to, cell, g, trace);
                    continue;
                }
                m_nodes.reach(step.to, g, cell);
                m_nodes.close(step.to);
                m_inconsistent.push_back(step.to);
                trace.rewire(step.to, cell, g, m_heuristic(step.to));
                trace.paint(waiting, step.to);
                postponed.add();
            }
        }
    }

    /// Begins a round: nothing is closed, the cells that waited join the frontier, and all of it
    /// is ordered by the new weight.
    void reopen(Trace trace)
    {
        for (const Cell cell : std::exchange(m_closed, {}))
            m_nodes.reach(cell, m_nodes.g(cell), m_nodes.parent(cell));
        const Trace::Layer waiting = trace.layer("Inconsistent");
        for (const Cell cell : std::exchange(m_inconsistent, {})) {
            m_open.push(cell, keyOf(cell));
            trace.paint(waiting, cell, unstated);
        }
        m_open.rekey([this](Cell cell) { return keyOf(cell); });
        for (const auto& [key, cell] : m_open.entries())
            trace.key(cell, key);
    }

    /// A cheaper path would pass a cell that is open or waiting, and cost at least its g + h.
    double boundOn(Cost cost) const
    {
        Cost least = cost;
        for (const auto& [key, cell] : m_open.entries())
            least = std::min(least, m_nodes.g(cell) + m_heuristic(cell));
        for (const Cell cell : m_inconsistent)
            least = std::min(least, m_nodes.g(cell) + m_heuristic(cell));
        return least == cost ? 1 : std::min(m_weight, cost / least);
    }

    Cost costOf(const Path& path) const
    {
        Cost cost = 0;
        for (std::size_t index = 1; index < path.size(); ++index) {
            for (const Step step : m_grid.steps(path[index - 1]))
                cost += step.to == path[index] ? step.cost : 0;
        }
        return cost;
    }

    void announce(int round, Trace trace) const
    {
        trace.measure("rounds").set(round);
        if (!trace.isRecording())
            return;
        std::ostringstream text;
        text << "Round " << round << ", weight " << m_weight;
        trace.note(text.str());
    }

    Grid m_grid;
    NodeTable m_nodes;
    KeyedList m_open;
    std::vector<Cell> m_closed;       ///< in this round
    std::vector<Cell> m_inconsistent; ///< improved since they were closed
    Heuristic m_heuristic;
    double m_firstWeight;
    double m_step;
    double m_weight = 1;
};

PATHSCOPE_PLUGIN(AnytimeRepairingAStar)
