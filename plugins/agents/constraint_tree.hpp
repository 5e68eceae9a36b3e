// SPDX-License-Identifier: MIT
// A node of the constraint tree of CBS, and how it is shown.
#pragma once

#include "conflicts.hpp"
#include "drawing.hpp"

#include <memory>

namespace cbs {

struct TreeNode
{
    const TreeNode* parent = nullptr;
    Constraint constraint; ///< beyond those of its parent. The root has none
    std::vector<std::shared_ptr<const Route>> routes;
    Time cost = 0;
    int conflictCount = 0;
    Conflict conflict; ///< the one that splits it, if there are any
    Node id = noNode;

    std::vector<Constraint> constraints() const
    {
        std::vector<Constraint> all;
        for (const TreeNode* node = this; node->parent; node = node->parent)
            all.push_back(node->constraint);
        return all;
    }

    Key key() const { return {Cost(cost), Cost(conflictCount)}; }
};

/// Its texts are in symbols, which need no translation: "3: 5,6 t=7" is agent 3 in 5,6 at time 7.
class TreeReporter
{
public:
    TreeReporter(const Grid& grid, Trace trace)
        : m_grid(grid)
        , m_trace(trace)
    {}

    /// Gives the node its id.
    void generate(TreeNode& node)
    {
        node.id = Trace::node(node.parent && m_trace.isRecording() ? textOf(node.constraint) : "∅");
        m_trace.generate(node.id, node.parent ? node.parent->id : noNode, node.cost);
        m_trace.key(node.id, node.key());
        if (m_trace.isRecording())
            m_trace.set(m_trace.field("conflicts"), node.id, node.conflictCount);
    }

    /// Once bypassing has settled its plan and its conflict.
    void describe(const TreeNode& node)
    {
        // A search without end must not fill the memory with pictures.
        constexpr int mostDescribed = 20'000;
        if (!m_trace.isRecording() || m_described == mostDescribed)
            return;
        ++m_described;
        draw(node);
        std::string listed;
        for (const Constraint& constraint : node.constraints())
            listed += (listed.empty() ? "" : "; ") + textOf(constraint);
        if (!listed.empty())
            m_trace.set(m_trace.field("constraints"), node.id, listed);
        m_trace.set(m_trace.field("conflicts"), node.id, node.conflictCount);
        if (node.conflictCount == 0)
            return;
        const auto& [one, other] = node.conflict.remedies;
        m_trace.set(m_trace.field("conflict"), node.id,
                    std::to_string(one.agent) + " × " + std::to_string(other.agent)
                        + placeOf(one, "↔"));
        m_trace.set(m_trace.field("cardinality"), node.id, node.conflict.cardinality);
    }

    /// Its paths, constraints and conflict. A few agents have a layer each, which has their colour,
    /// and their waits and the times of their constraints are marked.
    void draw(const TreeNode& node)
    {
        const auto drawIn = [&](const std::string& layer, const Shape& shape) {
            Trace::draw(m_trace.layer(layer.c_str()), shape.whileCurrent(node.id));
        };
        const bool areFew = node.routes.size() <= 8;
        for (std::size_t agent = 0; agent < node.routes.size(); ++agent) {
            const Path& path = node.routes[agent]->path;
            const bool isInConflict = node.conflictCount > 0
                                      && (agent == node.conflict.remedies[0].agent
                                          || agent == node.conflict.remedies[1].agent);
            const std::string layer = areFew         ? "agent " + std::to_string(agent)
                                      : isInConflict ? "conflict"
                                                     : "paths";
            const double lane = 0.08 * (double((agent * 2 + 2) % 5) - 2);
            drawIn(layer, shapeOfPath(m_grid, path, lane));
            for (std::size_t time = 1; areFew && time < path.size(); ++time) {
                if (path[time] == path[time - 1])
                    drawIn(layer, Shape::circle(near(path[time], lane, lane), 0.14).filled());
            }
        }
        for (const Constraint& constraint : node.constraints()) {
            const Point cell = m_grid.pointOf(constraint.cell);
            const bool isOfMove = constraint.from != noCell;
            drawIn("constraints", isOfMove ? Shape::arrow(m_grid.pointOf(constraint.from), cell)
                                           : Shape::around(cell, cell));
            if (areFew)
                drawIn("constraints", Shape::text(near(constraint.cell, 0, isOfMove ? 0.39 : -0.39),
                                                  "¬" + std::to_string(constraint.agent)
                                                      + " t=" + std::to_string(constraint.time)));
        }
        if (node.conflictCount == 0)
            return;
        const auto& [one, other] = node.conflict.remedies;
        const RealPoint between =
            RealPoint(m_grid.pointOf(one.cell) + m_grid.pointOf(other.cell)) * 0.5;
        drawIn("conflict", Shape::circle(between, 0.75));
        drawIn("conflict", Shape::text(between + RealPoint(0, areFew ? -0.9 : -1.5),
                                       "t=" + std::to_string(one.time)));
    }

private:
    RealPoint near(Cell cell, double across, double down) const
    {
        return RealPoint(m_grid.pointOf(cell)) + RealPoint(across, down);
    }

    std::string textOf(Cell cell) const
    {
        const Point point = m_grid.pointOf(cell);
        return std::to_string(point.x) + ',' + std::to_string(point.y);
    }

    std::string placeOf(const Constraint& constraint, const char* arrow) const
    {
        return ": " + (constraint.from == noCell ? "" : textOf(constraint.from) + arrow)
               + textOf(constraint.cell) + " t=" + std::to_string(constraint.time);
    }

    std::string textOf(const Constraint& constraint) const
    {
        return "¬" + std::to_string(constraint.agent) + placeOf(constraint, "→");
    }

    const Grid& m_grid;
    Trace m_trace;
    int m_described = 0;
};

} // namespace cbs
