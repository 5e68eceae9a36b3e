// The same events about cells, or about nodes of its own, to compare what recording them costs.
#include <pathscope/sdk.hpp>

using namespace pathscope::graph;

class ManyNodes
{
public:
    static Description describe()
    {
        return {.id = "many-nodes",
                .name = "Many nodes",
                .parameters = {toggle("own", "Nodes of its own"),
                               toggle("search", "Flood the map, rather than only report")}};
    }

    ManyNodes(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_areOwn(setup.value("own") != 0)
        , m_searches(setup.value("search") != 0)
    {}

    Path search(Query query, Trace trace)
    {
        if (!m_searches) {
            reportEveryCell(trace);
        } else if (m_areOwn) {
            StateTable<Cell> nodes;
            flood(
                query.start, trace, nodes, [&](Cell cell) { return nodes.nodeOf(cell, cell); },
                [&](Node node) { return nodes.state(node); });
        } else {
            NodeTable nodes(m_grid);
            flood(query.start, trace, nodes, std::identity(), std::identity());
        }
        return {};
    }

private:
    void reportEveryCell(Trace trace) const
    {
        for (int y = 0; y < m_grid.height(); ++y) {
            Node parent = noNode;
            for (int x = 0; x < m_grid.width(); ++x) {
                const Cell cell = m_grid.cellAt({x, y});
                const Node node = m_areOwn ? trace.node(cell) : cell;
                trace.generate(node, std::exchange(parent, node), x);
                trace.expand(node, x);
            }
        }
    }

    void flood(Cell start, Trace trace, auto& nodes, auto nodeOf, auto cellOf) const
    {
        OpenList list(m_grid);
        const auto open = [&](Node node, Node parent, Cost g) {
            if (!nodes.improve(node, g, parent))
                return;
            list.pushKey(node, g);
            trace.generate(node, parent, g);
        };
        open(nodeOf(start), noNode, 0);
        while (const auto node = list.popAndClose(nodes)) {
            const Cost g = nodes.g(*node);
            trace.expand(*node, g);
            for (const Step step : m_grid.steps(cellOf(*node)))
                open(nodeOf(step.to), *node, g + step.cost);
        }
    }

    Grid m_grid;
    bool m_areOwn;
    bool m_searches;
};

PATHSCOPE_PLUGIN(ManyNodes)
