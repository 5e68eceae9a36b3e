// A working A* to make your own. Rebuild it while Pathscope is open, and it runs again.
#include <pathscope/sdk.hpp>

using namespace pathscope::sdk;

class MySearch
{
public:
    static Description describe()
    {
        // The checks hold the search to its traits: remove those that stop being true.
        return {.id = "my-search", .name = "my-search", .traits = aStarTraits};
    }

    // Runs once per map, and is timed apart from the searches.
    explicit MySearch(const Grid& grid)
        : m_grid(grid)
        , m_nodes(grid)
        , m_open(grid)
    {}

    Path search(Query query, Trace trace)
    {
        const Heuristic heuristic = m_grid.heuristicTo(query.goal);
        const auto open = [&](Cell cell, Cell parent, Cost g) {
            const Cost h = heuristic(cell);
            m_nodes.reach(cell, g, parent);
            m_open.push(cell, g, h);
            trace.generate(cell, parent, g, h);
        };

        m_nodes.clear();
        m_open.clear();
        open(query.start, noCell, 0);
        while (auto cell = m_open.popAndClose(m_nodes)) {
            const Cost g = m_nodes.g(*cell);
            trace.expand(*cell, g);
            if (*cell == query.goal)
                return m_nodes.pathTo(query.goal);
            for (Step step : m_nodes.improving(m_grid.steps(*cell), g))
                open(step.to, *cell, g + step.cost);
        }
        return {};
    }

private:
    Grid m_grid;
    NodeTable m_nodes;
    OpenList m_open;
};

PATHSCOPE_PLUGIN(MySearch)
