// A* over cells and time steps, among cells that are barred now and then. It may wait, and may not
// end before a set time, so that not every node in the goal's cell is a goal.
#include <pathscope/sdk.hpp>

using namespace pathscope::graph;

class SpaceTime
{
public:
    static Description describe()
    {
        return {
            .id = "space-time", .name = "Space-time A*", .traits = aStarTraits | PATHSCOPE_WAITS};
    }

    explicit SpaceTime(const Grid& grid)
        : m_grid(grid)
        , m_open(grid)
    {}

    Path search(Query query, Trace trace)
    {
        const Heuristic heuristic = m_grid.heuristicTo(query.goal);
        const auto open = [&](Visit visit, Node parent, Cost cost) {
            if (isBarred(visit))
                return;
            const Node node = m_nodes.nodeOf(visit, visit.cell, "t" + std::to_string(visit.time));
            const Cost g = parent == noNode ? 0 : m_nodes.g(parent) + cost;
            if (parent != noNode)
                trace.link(node, parent, cost);
            if (!m_nodes.improve(node, g, parent))
                return;
            m_open.push(node, g, heuristic(visit.cell));
            trace.generate(node, parent, g, heuristic(visit.cell));
        };

        m_nodes.clear();
        m_open.clear();
        open({query.start, 0}, noNode, 0);
        while (const auto node = m_open.popAndClose(m_nodes)) {
            const auto [cell, time] = m_nodes.state(*node);
            trace.expand(*node, m_nodes.g(*node));
            if (cell == query.goal && time == calmTime)
                return m_nodes.pathTo(*node, &Visit::cell);
            const int next = std::min(time + 1, calmTime);
            if (next > time)
                open({cell, next}, *node, 1);
            for (const Step step : m_grid.steps(cell))
                open({step.to, next}, *node, step.cost);
        }
        return {};
    }

private:
    struct Visit
    {
        Cell cell;
        int time;

        bool operator==(const Visit&) const = default;
    };

    /// From then on, all times are alike.
    static constexpr int calmTime = 8;

    static bool isBarred(Visit visit)
    {
        return visit.time > 0 && visit.time < calmTime && (visit.cell + 2 * visit.time) % 5 == 0;
    }

    Grid m_grid;
    StateTable<Visit> m_nodes;
    OpenList m_open;
};

PATHSCOPE_PLUGIN(SpaceTime)
