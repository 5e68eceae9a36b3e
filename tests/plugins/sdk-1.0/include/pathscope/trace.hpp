// SPDX-License-Identifier: MIT
// Reports a search's events. abi/trace.h says what each means.
#pragma once

#include "geometry.hpp"

#include <string>

namespace pathscope::sdk {

class Trace
{
public:
    /// A named layer that a plugin paints values into.
    enum class Layer : std::uint32_t {};

    explicit Trace(PathscopeTrace& trace)
        : m_trace(&trace)
    {}

    /// False in timed runs. Ask before doing work that only the studio would see.
    bool isRecording() const { return m_trace->ring != nullptr; }

    void expand(Cell cell, Cost g) { report(PATHSCOPE_EXPAND, cell, noCell, g); }
    void generate(Cell cell, Cell parent, Cost g, Cost h = 0)
    {
        report(PATHSCOPE_GENERATE, cell, parent, g, h);
    }

    void expandBackward(Cell cell, Cost g) { report(PATHSCOPE_EXPAND_BACKWARD, cell, noCell, g); }
    void generateBackward(Cell cell, Cell parent, Cost g, Cost h = 0)
    {
        report(PATHSCOPE_GENERATE_BACKWARD, cell, parent, g, h);
    }

    void pushPath(Cell cell, Cell parent, Cost g, Cost h = 0)
    {
        report(PATHSCOPE_PATH_PUSH, cell, parent, g, h);
    }
    /// The cell stays marked as visited, unless `forget` is set.
    void popPath(Cell cell, bool forget = false)
    {
        report(PATHSCOPE_PATH_POP, cell, forget ? 1 : 0);
    }

    void refuse(Cell cell, Cell from) { report(PATHSCOPE_REFUSE, cell, from); }
    void solution(Cell cell, Cost cost) { report(PATHSCOPE_SOLUTION, cell, noCell, cost); }

    /// Clears the picture. On a coarse level, each cell reported stands for the square block of
    /// `blockSize` cells a side whose top left corner it is.
    void reset(int blockSize = 1) { report(PATHSCOPE_RESET, noCell, std::uint32_t(blockSize)); }

    void note(const std::string& text, Cell cell = noCell)
    {
        report(PATHSCOPE_NOTE, cell, m_trace->text(m_trace, text.c_str()));
    }

    Layer layer(const std::string& name) { return Layer(m_trace->text(m_trace, name.c_str())); }
    /// A value of NaN erases the cell.
    void paint(Layer layer, Cell cell, double value = 1)
    {
        report(PATHSCOPE_PAINT, cell, std::uint32_t(layer), value);
    }

private:
    void report(PathscopeEventKind kind, Cell cell, std::uint32_t parent, Cost g = 0, Cost h = 0)
    {
        pathscope_report(m_trace, kind, cell, parent, g, h);
    }

    PathscopeTrace* m_trace;
};

} // namespace pathscope::sdk
