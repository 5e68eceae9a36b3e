// SPDX-License-Identifier: MIT
// Two best-first searches, one from each end, that take turns.
#pragma once

#include <pathscope/sdk.hpp>

#include <sstream>

namespace pathscope::sdk {

template <bool informed>
class Bidirectional : public pathscope::graph::SearchesAfresh
{
public:
    static constexpr std::uint32_t features = PATHSCOPE_ALL_FEATURES & ~PATHSCOPE_FLOOD;

    explicit Bidirectional(const Grid& grid)
        : m_grid(grid)
        , m_forward(grid)
        , m_backward(grid)
    {}

    Path search(Query query, Trace trace)
    {
        m_best = infiniteCost;
        m_forward.restart(m_grid.heuristicTo(informed ? query.goal : noCell));
        m_backward.restart(m_grid.heuristicTo(informed ? query.start : noCell));
        open<true>(query.start, noCell, 0, trace);
        open<false>(query.goal, noCell, 0, trace);
        while (expand<true>(trace) && expand<false>(trace)) {
        }
        if (m_best == infiniteCost)
            return {};

        Path path = m_forward.nodes.pathTo(m_meeting);
        const Path rest = m_backward.nodes.pathTo(m_meeting);
        path.insert(path.end(), rest.rbegin() + 1, rest.rend());
        return path;
    }

private:
    struct Side
    {
        explicit Side(const Grid& grid)
            : nodes(grid)
            , open(grid)
            , heuristic(grid.heuristicTo(noCell))
        {}

        void restart(const Heuristic& estimate)
        {
            nodes.clear();
            open.clear();
            heuristic = estimate;
            leastF = 0;
        }

        NodeTable nodes;
        OpenList open;
        Heuristic heuristic;
        Cost leastF = 0;
    };

    template <bool forward>
    void open(Cell cell, Cell parent, Cost g, Trace trace)
    {
        Side& side = forward ? m_forward : m_backward;
        const Cost h = side.heuristic(cell);
        side.nodes.reach(cell, g, parent);
        side.open.push(cell, g, h);
        forward ? trace.generate(cell, parent, g, h) : trace.generateBackward(cell, parent, g, h);

        const Cost through = m_forward.nodes.g(cell) + m_backward.nodes.g(cell);
        if (through < m_best) {
            m_best = through;
            m_meeting = cell;
            tell("The searches meet, and the best path so far costs ", trace);
        }
    }

    [[gnu::noinline]] void tell(const char* news, Trace trace) const
    {
        if (!trace.isRecording())
            return;
        std::ostringstream text;
        text << news << std::round(m_best * 100) / 100;
        trace.note(text.str());
    }

    /// False once no path can beat the best meeting. The first meeting is often not the best.
    template <bool forward>
    bool expand(Trace trace)
    {
        Side& side = forward ? m_forward : m_backward;
        const auto cell = side.open.popAndClose(side.nodes);
        if (!cell)
            return false;
        const Cost g = side.nodes.g(*cell);
        forward ? trace.expand(*cell, g) : trace.expandBackward(*cell, g);

        side.leastF = g + side.heuristic(*cell);
        if ((informed ? side.leastF : m_forward.leastF + m_backward.leastF) >= m_best) {
            tell("Nothing that is still open can lead to a path for less than ", trace);
            return false;
        }
        const Steps steps = forward ? m_grid.steps(*cell) : m_grid.reverseSteps(*cell);
        for (const Step step : side.nodes.improving(steps, g))
            open<forward>(step.to, *cell, g + step.cost, trace);
        return true;
    }

    Grid m_grid;
    Side m_forward;
    Side m_backward;
    Cost m_best = infiniteCost;
    Cell m_meeting = noCell;
};

} // namespace pathscope::sdk
