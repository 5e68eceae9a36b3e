// SPDX-License-Identifier: MIT
#pragma once

#include "graph.hpp"

/// A shortcut is needless if it has a *witness*: another way between its ends that is no longer.
/// This is Dijkstra's algorithm, cut short. A witness that it misses costs an edge, never a path.
class WitnessSearch
{
public:
    explicit WitnessSearch(const Graph& graph)
        : m_graph(graph)
        , m_distances(graph.size(), noLength)
    {}

    /// The shortcuts all begin at `from`, and lead past the same subgoal. At most `effort`
    /// subgoals are expanded.
    void dropWitnessed(Subgoal from, std::vector<Arc>& shortcuts, int effort)
    {
        if (shortcuts.empty())
            return;
        Length radius = 0;
        for (const Arc& shortcut : shortcuts)
            radius = std::max<Length>(radius, shortcut.length);
        explore(from, shortcuts.front().via, radius, effort);
        std::erase_if(shortcuts, [this](const Arc& shortcut) { return hasWitness(shortcut); });
        for (const Subgoal subgoal : m_reached)
            m_distances[subgoal] = noLength;
    }

private:
    void explore(Subgoal from, Subgoal avoided, Length radius, int effort)
    {
        m_distances[from] = 0;
        m_reached.assign(1, from);
        m_frontier.assign(1, {0, from});
        while (effort > 0 && !m_frontier.empty()) {
            std::ranges::pop_heap(m_frontier, std::greater());
            const auto [distance, subgoal] = m_frontier.back();
            m_frontier.pop_back();
            if (distance > m_distances[subgoal])
                continue;
            --effort;
            for (const Arc& arc : m_graph[subgoal]) {
                const Length further = distance + arc.length;
                if (further > radius || further >= m_distances[arc.to] || arc.to == avoided)
                    continue;
                m_distances[arc.to] = further;
                m_reached.push_back(arc.to);
                if (effort > 0) {
                    m_frontier.emplace_back(further, arc.to);
                    std::ranges::push_heap(m_frontier, std::greater());
                }
            }
        }
    }

    /// Looking one edge back from the far end sees as much as many more expansions would.
    bool hasWitness(const Arc& shortcut) const
    {
        return std::ranges::any_of(m_graph[shortcut.to], [&](const Arc& last) {
            return m_distances[last.to] + last.length <= shortcut.length;
        });
    }

    const Graph& m_graph;
    std::vector<Length> m_distances;
    std::vector<Subgoal> m_reached;
    std::vector<std::pair<Length, Subgoal>> m_frontier;
};
