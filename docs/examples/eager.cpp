// SPDX-License-Identifier: MIT
// The tutorial's plugin: an A* that trusts its heuristic more than it should.
#include <pathscope/sdk.hpp>

using namespace pathscope::sdk;

class Eager
{
public:
    static Description describe()
    {
        return {.id = "eager",
                .name = "Eager A*",
                .traits = aStarTraits,
                .parameters = {number("trust", "Trust in the heuristic", 1.5, 0, 10)}};
    }

    Eager(const Grid& grid, Setup& setup)
        : m_grid(grid)
        , m_search(grid)
        , m_trust(setup.value("trust"))
    {}

    Path search(Query query, Trace trace)
    {
        const Heuristic plain = m_grid.heuristicTo(query.goal);
        const Trace::Layer excess = trace.layer("Excess");
        trace.note("Trusting h " + std::to_string(m_trust) + " times over");
        return m_search.search(query, trace, [&](Cell cell) {
            trace.paint(excess, cell, (m_trust - 1) * plain(cell));
            return m_trust * plain(cell);
        });
    }

private:
    Grid m_grid;
    BestFirst m_search;
    double m_trust;
};

PATHSCOPE_PLUGIN(Eager)
