// SPDX-License-Identifier: MIT
// What a plugin can draw on the map, with Trace::draw().
#pragma once

#include "graph.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string>

namespace pathscope::graph {

/// What Trace::draw() returns, and Trace::erase() takes.
enum class ShapeId : std::uint32_t {};

/// It is an outline that lasts until it is erased, unless it is told otherwise.
class Shape
{
public:
    static Shape line(RealPoint from, RealPoint to) { return {PATHSCOPE_LINE, from, to}; }
    static Shape line(std::vector<RealPoint> points) { return {PATHSCOPE_LINE, std::move(points)}; }
    static Shape arrow(RealPoint from, RealPoint to) { return {PATHSCOPE_ARROW, from, to}; }
    static Shape polygon(std::vector<RealPoint> corners)
    {
        return {PATHSCOPE_POLYGON, std::move(corners)};
    }
    static Shape circle(RealPoint centre, double radius)
    {
        return {PATHSCOPE_CIRCLE, centre, centre + RealPoint(radius, 0)};
    }
    static Shape rectangle(RealPoint corner, RealPoint opposite)
    {
        return {PATHSCOPE_RECTANGLE, corner, opposite};
    }
    /// The rectangle around all the cells from a top left one to a bottom right one.
    static Shape around(Point first, Point last)
    {
        return rectangle(RealPoint(first) - RealPoint(0.5, 0.5),
                         RealPoint(last) + RealPoint(0.5, 0.5));
    }
    static Shape text(RealPoint centre, std::string words)
    {
        Shape shape(PATHSCOPE_TEXT, std::vector{centre});
        shape.m_text = std::move(words);
        return shape;
    }

    Shape filled() const { return with(PATHSCOPE_FILLED, m_node); }
    /// It is gone when the next iteration begins.
    Shape forIteration() const { return with(PATHSCOPE_FOR_ITERATION, m_node); }
    /// It shows only while this node is the one being expanded.
    Shape whileCurrent(Node node) const { return with(PATHSCOPE_WHILE_CURRENT, node); }

    std::span<const RealPoint> points() const
    {
        return m_many.empty() ? std::span(m_pair).first(m_pairSize) : std::span(m_many);
    }
    const std::string& words() const { return m_text; }
    PathscopeDefinitionType type() const { return m_type; }
    std::uint8_t flags() const { return m_flags; }
    Node node() const { return m_node; }

private:
    Shape(PathscopeDefinitionType type, RealPoint first, RealPoint second)
        : m_type(type)
        , m_pair{first, second}
        , m_pairSize(2)
    {}
    Shape(PathscopeDefinitionType type, std::vector<RealPoint> points)
        : m_type(type)
        , m_many(std::move(points))
    {}

    Shape with(PathscopeShapeFlag flag, Node node) const
    {
        Shape shape = *this;
        shape.m_flags |= flag;
        shape.m_node = node;
        return shape;
    }

    PathscopeDefinitionType m_type;
    std::uint8_t m_flags = 0;
    Node m_node = noNode;
    std::array<RealPoint, 2> m_pair; ///< so that most shapes allocate nothing
    std::size_t m_pairSize = 0;
    std::vector<RealPoint> m_many;
    std::string m_text;
};

} // namespace pathscope::graph
