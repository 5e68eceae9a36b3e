// SPDX-License-Identifier: MIT
// What preparing shows on the map, and the route that a search has chosen.
#pragma once

#include "contraction.hpp"

inline void drawGraph(const Graph& graph, const Subgoals& subgoals, const Geometry& geometry,
                      Trace trace)
{
    if (!trace.isRecording())
        return;
    const Trace::Layer layer = trace.layer("Direct edges");
    const auto pointOf = [&](Subgoal subgoal) {
        return geometry.pointOf(subgoals.cellOf(subgoal));
    };
    for (Subgoal from = 0; from < graph.size(); ++from) {
        for (const Arc& arc : graph[from]) {
            if (from < arc.to)
                trace.draw(layer, Shape::line(pointOf(from), pointOf(arc.to)));
        }
    }
}

inline void drawLevels(std::span<const int> levels, const Subgoals& subgoals,
                       const Geometry& geometry, Trace trace)
{
    if (!trace.isRecording())
        return;
    const Trace::Layer layer = trace.layer("Subgoals");
    const Trace::Field level = trace.field("level");
    for (Subgoal subgoal = 0; subgoal < levels.size(); ++subgoal) {
        const Cell cell = subgoals.cellOf(subgoal);
        trace.draw(layer, Shape::circle(geometry.pointOf(cell), 0.2).filled());
        trace.set(level, cell, levels[subgoal]);
    }
}

inline void drawRoute(std::span<const Subgoal> route, const Subgoals& subgoals,
                      const Geometry& geometry, Trace trace)
{
    if (!trace.isRecording() || route.size() < 2)
        return;
    std::vector<RealPoint> points;
    for (const Subgoal subgoal : route)
        points.emplace_back(geometry.pointOf(subgoals.cellOf(subgoal)));
    trace.draw(trace.layer("Path before unpacking"), Shape::line(points));
}
