// SPDX-License-Identifier: MIT
#pragma once

#include <pathscope/sdk.hpp>
#include <unordered_map>

using namespace pathscope::graph;

/// Directed edges between cells that need not be neighbours. Each is reported and drawn.
class AbstractGraph
{
public:
    struct Edge
    {
        Cell to;
        Cost cost;
    };

    AbstractGraph(const Geometry& geometry, Trace trace, const std::string& layer)
        : m_geometry(geometry)
        , m_trace(trace)
        , m_layer(trace.layer(layer))
    {}

    /// An infinite cost means that there is no such edge.
    void add(Cell from, Cell to, Cost cost)
    {
        if (from == to || cost == infiniteCost)
            return;
        m_edges[from].push_back({to, cost});
        ++m_edgeCount;
        m_trace.link(to, from, cost);
        // One line serves both directions.
        if (m_trace.isRecording() && !has(to, from))
            m_trace.draw(m_layer, Shape::line(m_geometry.pointOf(from), m_geometry.pointOf(to)));
    }

    std::span<const Edge> edgesFrom(Cell cell) const
    {
        const auto found = m_edges.find(cell);
        return found == m_edges.end() ? std::span<const Edge>() : found->second;
    }

    std::size_t edgeCount() const { return m_edgeCount; }

private:
    bool has(Cell from, Cell to) const
    {
        return std::ranges::count(edgesFrom(from), to, &Edge::to) > 0;
    }

    Geometry m_geometry;
    Trace m_trace;
    Trace::Layer m_layer;
    std::unordered_map<Cell, std::vector<Edge>> m_edges;
    std::size_t m_edgeCount = 0;
};
