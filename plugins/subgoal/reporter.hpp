// SPDX-License-Identifier: MIT
#pragma once

#include "subgoals.hpp"

enum class End { Start, Goal };

/// Tells the trace what the climb from one end does.
template <End end>
class Reporter
{
public:
    Reporter(const Geometry& geometry, const Subgoals& subgoals, Trace trace)
        : m_geometry(geometry)
        , m_subgoals(subgoals)
        , m_trace(trace)
        , m_isRecording(trace.isRecording())
        , m_layer(m_isRecording ? trace.layer("Edges tried") : Trace::Layer())
    {}

    void begin(Cell cell) { generate(cell, noCell, 0); }

    void expand(Cell cell, Length g)
    {
        m_current = cell;
        end == End::Start ? m_trace.expand(cell, costOf(g))
                          : m_trace.expandBackward(cell, costOf(g));
    }

    void drop(Cell cell)
    {
        end == End::Start ? m_trace.remove(cell) : m_trace.removeBackward(cell);
    }

    /// An edge from the cell that was expanded last. Whether it improves its subgoal cannot be
    /// predicted, so a search that is not recorded only adds that up, for finish().
    void tryEdge(Subgoal to, Length g, bool improves)
    {
        if (m_isRecording) [[unlikely]]
            record(m_subgoals.cellOf(to), g, improves);
        else
            m_uncounted += unsigned(improves);
    }

    void finish()
    {
        for (; m_uncounted > 0 && !m_trace.isRecording(); --m_uncounted)
            generate(noCell, noCell, 0);
    }

private:
    void generate(Cell cell, Cell parent, Length g)
    {
        end == End::Start ? m_trace.generate(cell, parent, costOf(g))
                          : m_trace.generateBackward(cell, parent, costOf(g));
    }

    [[gnu::noinline]] void record(Cell to, Length g, bool improves)
    {
        const Shape arrow = Shape::arrow(m_geometry.pointOf(m_current), m_geometry.pointOf(to));
        m_trace.draw(m_layer, arrow.forIteration());
        if (improves)
            generate(to, m_current, g);
    }

    const Geometry& m_geometry;
    const Subgoals& m_subgoals;
    Trace m_trace;
    bool m_isRecording;
    Trace::Layer m_layer;
    Cell m_current = noCell;
    unsigned m_uncounted = 0;
};
