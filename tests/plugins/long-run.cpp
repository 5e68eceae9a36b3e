// Floods the map again and again, as an anytime search does, to make a run of any length.
#include <pathscope/sdk.hpp>

using namespace pathscope::sdk;

class LongRun
{
public:
    static Description describe()
    {
        return {.id = "long-run",
                .name = "Long run",
                .traits = aStarTraits,
                .parameters = {number("events", "Events", 1e8, 1, 1e9)}};
    }

    LongRun(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_nodes(grid)
        , m_open(grid)
        , m_events(std::int64_t(setup.value("events")))
    {}

    Path search(Query query, Trace trace)
    {
        for (std::int64_t left = trace.isRecording() ? m_events : 0; left > 0;) {
            const auto open = [&](Cell cell, Cell parent, Cost g) {
                m_nodes.reach(cell, g, parent);
                m_open.pushKey(cell, g);
                trace.generate(cell, parent, g);
                --left;
            };
            m_nodes.clear();
            m_open.clear();
            trace.reset();
            open(query.start, noCell, 0);
            for (auto cell = m_open.popAndClose(m_nodes); cell && left-- > 0;
                 cell = m_open.popAndClose(m_nodes)) {
                const Cost g = m_nodes.g(*cell);
                trace.expand(*cell, g);
                for (const Step step : m_nodes.improving(m_grid.steps(*cell), g))
                    open(step.to, *cell, g + step.cost);
            }
        }
        return {};
    }

private:
    Grid m_grid;
    NodeTable m_nodes;
    OpenList m_open;
    std::int64_t m_events;
};

PATHSCOPE_PLUGIN(LongRun)
