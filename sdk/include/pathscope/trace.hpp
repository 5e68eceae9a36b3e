// SPDX-License-Identifier: MIT
// Reports a search's events. Wherever one takes a cell, a node of one's own will do.
#pragma once

#include "host.hpp"
#include "shape.hpp"

#include <string>
#include <string_view>

namespace pathscope::sdk {

class Trace
{
public:
    /// A named layer that a plugin paints values or draws shapes into.
    enum class Layer : std::uint32_t {};
    /// A named value that any node may have.
    enum class Field : std::uint32_t {};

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

    /// A solution so far, which costs at most `bound` times the cheapest. It is timed and drawn,
    /// and if the search is stopped, the best one stands.
    static void solution(const graph::Answer& answer, double bound = graph::unstated)
    {
        const PathscopeAnswer abi = answer.abi();
        detail::host.answers->improve(&abi, bound);
    }

    /// Clears the picture. On a coarse level, each cell reported stands for the square block of
    /// `blockSize` cells a side whose top left corner it is.
    void reset(int blockSize = 1) { report(PATHSCOPE_RESET, noCell, std::uint32_t(blockSize)); }

    void note(const std::string& text, Cell cell = noCell)
    {
        report(PATHSCOPE_NOTE, cell, idOf(text));
    }

    Layer layer(const std::string& name) { return Layer(idOf(name)); }
    /// A value of NaN erases the cell.
    void paint(Layer layer, Cell cell, double value = 1)
    {
        report(PATHSCOPE_PAINT, cell, std::uint32_t(layer), value);
    }

    /// A new node, which appears only in the tree and the tables.
    static graph::Node node(std::string_view label = {}) { return node(noCell, label); }
    /// A new node in a cell, which many may share.
    static graph::Node node(Cell cell, std::string_view label = {})
    {
        return define({.type = PATHSCOPE_NODE}, cell, {}, label);
    }
    /// A new node that is drawn at this point, with a line to its parent.
    static graph::Node node(graph::RealPoint point, std::string_view label = {})
    {
        return define({.type = PATHSCOPE_NODE}, noCell, {&point, 1}, label);
    }

    Field field(const std::string& name) { return Field(idOf(name)); }
    void set(Field field, graph::Node node, double value)
    {
        pathscope_report_detail(m_trace, PATHSCOPE_FIELD, node, std::uint32_t(field),
                                pathscope_bits_of_double(value));
    }
    void set(Field field, graph::Node node, const std::string& text)
    {
        pathscope_report_detail(m_trace, PATHSCOPE_TEXT_FIELD, node, std::uint32_t(field),
                                idOf(text));
    }

    /// The node joins the frontier with this key, or moves in it.
    void key(graph::Node node, graph::Key key)
    {
        pathscope_report_key(m_trace, PATHSCOPE_KEY, node, key.first, key.second);
    }
    void keyBackward(graph::Node node, graph::Key key)
    {
        pathscope_report_key(m_trace, PATHSCOPE_KEY_BACKWARD, node, key.first, key.second);
    }

    /// The node leaves the frontier unexpanded.
    void remove(graph::Node node)
    {
        pathscope_report_detail(m_trace, PATHSCOPE_REMOVE, node, 0, 0);
    }
    void removeBackward(graph::Node node)
    {
        pathscope_report_detail(m_trace, PATHSCOPE_REMOVE_BACKWARD, node, 0, 0);
    }

    /// The node takes another parent and g, and is not on the frontier afterwards.
    void rewire(graph::Node node, graph::Node parent, Cost g, Cost h = 0)
    {
        generate(node, parent, g, h);
        remove(node);
    }

    /// A step to `node` exists, whether or not it is taken. The checks look for cheaper paths in
    /// these.
    void link(graph::Node node, graph::Node from, Cost cost)
    {
        pathscope_report_link(m_trace, node, from, cost);
    }

    static graph::ShapeId draw(Layer layer, const graph::Shape& shape)
    {
        return graph::ShapeId(define({.layer = std::uint32_t(layer),
                                      .type = std::uint8_t(shape.type()),
                                      .flags = shape.flags()},
                                     shape.node(), shape.points(), shape.words()));
    }
    void erase(graph::ShapeId shape)
    {
        pathscope_report_detail(m_trace, PATHSCOPE_ERASE, noCell, 0, std::uint32_t(shape));
    }
    /// All its shapes so far.
    void erase(Layer layer)
    {
        pathscope_report_detail(m_trace, PATHSCOPE_ERASE_LAYER, noCell, std::uint32_t(layer), 0);
    }

    /// It may be kept from one search to the next, and is 0 when each begins.
    static graph::Measure measure(const std::string& name)
    {
        double* const number = detail::host.measures->find(name.c_str());
        if (!number)
            throw std::length_error("a plugin has up to 64 measures, named in 1 to 55 bytes");
        return graph::Measure(*number);
    }

private:
    struct Style
    {
        std::uint32_t layer = 0;
        std::uint8_t type = 0;
        std::uint8_t flags = 0;
    };

    static std::uint32_t define(Style style, graph::Node node,
                                std::span<const graph::RealPoint> points, std::string_view text)
    {
        if (points.size() > PATHSCOPE_MOST_POINTS)
            throw std::length_error("a shape has up to 1,048,576 points");
        const auto textSize =
            std::uint16_t(std::min<std::size_t>(text.size(), PATHSCOPE_LONGEST_TEXT));
        return pathscope_define(&*detail::host.nodes,
                                {node << 4 | PATHSCOPE_DEFINITION, std::uint32_t(points.size()),
                                 style.layer, textSize, style.type, style.flags},
                                points.data(), text.data());
    }

    std::uint32_t idOf(const std::string& text) { return m_trace->text(m_trace, text.c_str()); }

    void report(PathscopeEventKind kind, Cell cell, std::uint32_t parent, Cost g = 0, Cost h = 0)
    {
        pathscope_report(m_trace, kind, cell, parent, g, h);
    }

    PathscopeTrace* m_trace;
};

} // namespace pathscope::sdk
