// A* over cells and times, which may not leave the start before a given time.
#include <pathscope/sdk.hpp>

using namespace pathscope::graph;

class LateStart
{
public:
    static Description describe()
    {
        return {.id = "late-start",
                .name = "Late start",
                .traits = aStarTraits | PATHSCOPE_WAITS,
                .parameters = {number("delay", "Delay", 3, 0, 100)}};
    }

    LateStart(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_open(grid)
        , m_delay(int(setup.value("delay")))
    {}

    Path search(Query query, Trace trace)
    {
        const Heuristic heuristic = m_grid.heuristicTo(query.goal);
        const auto open = [&](Cell cell, int time, Node parent, Cost g) {
            // Later times are all alike, which keeps the states finite.
            const Node node = m_nodes.nodeOf({cell, std::min(time, m_delay + 2)}, cell);
            if (!m_nodes.improve(node, g, parent))
                return;
            m_open.push(node, g, heuristic(cell));
            trace.generate(node, parent, g, heuristic(cell));
        };

        m_nodes.clear();
        m_open.clear();
        open(query.start, 0, noNode, 0);
        while (const auto node = m_open.popAndClose(m_nodes)) {
            const auto [cell, time] = m_nodes.state(*node);
            const Cost g = m_nodes.g(*node);
            trace.expand(*node, g);
            if (cell == query.goal && time >= m_delay)
                return m_nodes.pathTo(*node, &State::first);
            open(cell, time + 1, *node, g + 1);
            for (const Step step : m_grid.steps(cell)) {
                if (time >= m_delay)
                    open(step.to, time + 1, *node, g + step.cost);
            }
        }
        return {};
    }

private:
    using State = std::pair<Cell, int>;

    Grid m_grid;
    StateTable<State> m_nodes;
    OpenList m_open;
    int m_delay;
};

PATHSCOPE_PLUGIN(LateStart)
