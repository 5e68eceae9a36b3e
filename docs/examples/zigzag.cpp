// A* for a walker who may take only so many steps in a straight line.
#include <pathscope/sdk.hpp>

using namespace pathscope::graph;

struct Walker
{
    Cell cell;
    int direction;
    int run; // steps so far in that direction

    bool operator==(const Walker&) const = default;
};

class Zigzag
{
public:
    static Description describe()
    {
        // It forbids moves that the map allows, so the map alone cannot tell its cheapest path.
        return {.id = "zigzag",
                .name = "Zigzag",
                .traits = aStarTraits | PATHSCOPE_OWN_COSTS,
                .parameters = {number("longest", "Longest straight run", 3, 1, 100)}};
    }

    Zigzag(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_open(grid)
        , m_longest(int(setup.value("longest")))
    {}

    Path search(Query query, Trace trace)
    {
        const Heuristic heuristic = m_grid.heuristicTo(query.goal);
        const Trace::Field run = trace.field("run");
        const Measure forbidden = trace.measure("forbidden");
        const auto open = [&](Walker walker, Node parent, Cost g) {
            const Node node = m_nodes.nodeOf(walker, walker.cell);
            if (!m_nodes.improve(node, g, parent))
                return;
            m_open.push(node, g, heuristic(walker.cell));
            trace.generate(node, parent, g, heuristic(walker.cell));
            trace.set(run, node, walker.run);
        };

        m_nodes.clear();
        m_open.clear();
        open({query.start, 0, 0}, noNode, 0);
        while (const auto node = m_open.popAndClose(m_nodes)) {
            const Walker walker = m_nodes.state(*node);
            const Cost g = m_nodes.g(*node);
            trace.expand(*node, g);
            if (walker.cell == query.goal)
                return m_nodes.pathTo(*node, &Walker::cell);
            for (const Step step : m_grid.steps(walker.cell)) {
                const int length = step.direction == walker.direction ? walker.run + 1 : 1;
                if (length <= m_longest)
                    open({step.to, step.direction, length}, *node, g + step.cost);
                else
                    forbidden.add();
            }
        }
        return {};
    }

private:
    Grid m_grid;
    StateTable<Walker> m_nodes;
    OpenList m_open;
    int m_longest;
};

PATHSCOPE_PLUGIN(Zigzag)
