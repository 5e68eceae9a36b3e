// SPDX-License-Identifier: MIT
#pragma once

#include "tree.hpp"

#include <numbers>

/// What RRT* does with each sample, wherever that came from.
class Planner
{
public:
    using Vertex = Tree::Vertex;

    /// No edge is longer than `range`.
    Planner(const Grid& grid, Query query, double range, Trace trace)
        : m_trace(trace)
        , m_tree(grid, grid.pointOf(query.start), trace)
        , m_target(grid.pointOf(query.goal))
        , m_range(range)
        , m_area(double(grid.width()) * grid.height())
        , m_leastWeight(grid.has(PATHSCOPE_WEIGHTS) ? 0 : 1)
    {
        tryGoalFrom(0);
    }

    const Tree& tree() const { return m_tree; }
    /// The best so far. It is empty until the tree has reached the goal.
    const std::vector<RealPoint>& path() const { return m_path; }

    /// Grows the tree from a vertex towards the sample, unless a wall is in the way.
    std::optional<Vertex> extend(Vertex from, RealPoint sample)
    {
        m_samples.add();
        const RealPoint offset = sample - m_tree.point(from);
        const RealPoint point = offset.length() <= m_range
                                    ? sample
                                    : m_tree.point(from) + offset * (m_range / offset.length());
        const Tree::Edge edge = edgeTo(point, from);
        if (edge.cost == infiniteCost || offset.length() == 0) {
            m_rejected.add();
            return std::nullopt;
        }
        const Vertex vertex = insert(point, edge, sample);
        tryGoalFrom(vertex);
        return vertex;
    }

private:
    Tree::Edge edgeTo(RealPoint point, Vertex from) const
    {
        return {from, Grid::segmentCost(m_tree.point(from), point)};
    }

    /// No way to the point by this vertex costs less. It spares most tests against the map.
    Cost leastG(RealPoint point, Vertex from) const
    {
        return m_tree.g(from) + m_leastWeight * (point - m_tree.point(from)).length();
    }

    /// It shrinks as the tree grows, but slowly enough for the path to tend to the cheapest.
    double radius() const
    {
        const auto count = double(m_tree.size() + 1);
        return std::min(m_range,
                        std::sqrt(6 * m_area / std::numbers::pi * std::log(count) / count));
    }

    /// The point takes the best parent nearby, and then becomes the parent of all that gain by it.
    Vertex insert(RealPoint point, Tree::Edge best, RealPoint sample)
    {
        const double reach = radius();
        const std::vector<Vertex> near = m_tree.index().within(point, reach);
        for (const Vertex other : near) {
            if (leastG(point, other) >= m_tree.gBy(best))
                continue;
            if (const Tree::Edge edge = edgeTo(point, other); m_tree.gBy(edge) < m_tree.gBy(best))
                best = edge;
        }
        const Vertex vertex = m_tree.add(point, best);
        m_trace.draw(m_sampleLayer, Shape::circle(sample, 0.3).filled().forIteration());
        m_trace.draw(m_radiusLayer, Shape::circle(point, reach).forIteration());

        for (const Vertex other : near) {
            // Three points in a line would otherwise swap parents for a rounding error.
            const Cost toBeat = m_tree.g(other) * (1 - 1e-9);
            if (leastG(m_tree.point(other), vertex) >= toBeat)
                continue;
            if (const Tree::Edge edge = edgeTo(m_tree.point(other), vertex);
                m_tree.gBy(edge) < toBeat) {
                m_tree.rewire(other, edge);
                m_rewired.add();
            }
        }
        return vertex;
    }

    void tryGoalFrom(Vertex vertex)
    {
        if (!m_goal && m_tree.point(vertex) == m_target) {
            m_goal = vertex;
        } else if (!m_goal && (m_target - m_tree.point(vertex)).length() <= m_range) {
            if (const Tree::Edge edge = edgeTo(m_target, vertex); edge.cost != infiniteCost)
                m_goal = insert(m_target, edge, m_target);
        }
        if (m_goal && m_tree.g(*m_goal) < m_pathCost) {
            m_path = m_tree.pathTo(*m_goal);
            m_pathCost = m_tree.g(*m_goal);
            m_trace.solution(m_path);
        }
    }

    Trace m_trace;
    Tree m_tree;
    RealPoint m_target;
    double m_range;
    double m_area;
    double m_leastWeight;
    std::optional<Vertex> m_goal;
    std::vector<RealPoint> m_path;
    Cost m_pathCost = infiniteCost;
    Trace::Layer m_sampleLayer = m_trace.layer("Sample");
    Trace::Layer m_radiusLayer = m_trace.layer("Rewiring radius");
    Measure m_samples = Trace::measure("samples");
    Measure m_rejected = Trace::measure("rejected_samples");
    Measure m_rewired = Trace::measure("rewired");
};
