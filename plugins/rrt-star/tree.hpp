// SPDX-License-Identifier: MIT
#pragma once

#include "point_index.hpp"

/// Points joined by straight lines, each with its cost from the root. It reports what changes.
class Tree
{
public:
    /// They are numbered from 0, which is the root.
    using Vertex = std::size_t;

    /// A way to a point: the vertex before it, and the cost of the line from there.
    struct Edge
    {
        Vertex from = 0;
        Cost cost = infiniteCost;
    };

    Tree(const Geometry& map, RealPoint root, Trace trace)
        : m_trace(trace)
        , m_index(map)
    {
        append(root, {0, 0}, noNode, 0);
    }

    std::size_t size() const { return m_vertices.size(); }
    const PointIndex& index() const { return m_index; }
    RealPoint point(Vertex vertex) const { return m_vertices[vertex].point; }
    Cost g(Vertex vertex) const { return m_vertices[vertex].g; }
    Cost gBy(Edge edge) const { return g(edge.from) + edge.cost; }

    /// This begins an iteration.
    Vertex add(RealPoint point, Edge edge)
    {
        m_vertices[edge.from].children.push_back(size());
        append(point, edge, m_vertices[edge.from].node, gBy(edge));
        return size() - 1;
    }

    /// Gives a vertex another parent, and passes the saving on to all that descend from it.
    void rewire(Vertex vertex, Edge edge)
    {
        std::erase(m_vertices[m_vertices[vertex].edge.from].children, vertex);
        m_vertices[edge.from].children.push_back(vertex);
        m_vertices[vertex].edge = edge;
        for (std::vector<Vertex> stale{vertex}; !stale.empty();) {
            Record& record = m_vertices[stale.back()];
            stale.pop_back();
            record.g = gBy(record.edge);
            m_trace.rewire(record.node, m_vertices[record.edge.from].node, record.g);
            stale.insert(stale.end(), record.children.begin(), record.children.end());
        }
    }

    std::vector<RealPoint> pathTo(Vertex vertex) const
    {
        std::vector<RealPoint> path{point(vertex)};
        while (vertex != 0) {
            vertex = m_vertices[vertex].edge.from;
            path.push_back(point(vertex));
        }
        std::ranges::reverse(path);
        return path;
    }

private:
    struct Record
    {
        RealPoint point;
        Edge edge;
        Cost g = 0;
        Node node = noNode;
        std::vector<Vertex> children;
    };

    void append(RealPoint point, Edge edge, Node parent, Cost g)
    {
        const Node node = m_trace.node(point);
        m_index.add(point, size());
        m_vertices.push_back({point, edge, g, node, {}});
        m_trace.generate(node, parent, g);
        m_trace.expand(node, g);
    }

    Trace m_trace;
    PointIndex m_index;
    std::vector<Record> m_vertices;
};
