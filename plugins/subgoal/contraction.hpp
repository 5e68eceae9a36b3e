// SPDX-License-Identifier: MIT
#pragma once

#include "witness_search.hpp"

#include <queue>

/// What is left of a graph when all its subgoals have been contracted.
struct Contracted
{
    Graph upward;            ///< the arcs that each subgoal had when its turn came
    std::vector<int> levels; ///< each of those leads to a higher level
};

/// Takes the subgoals out of a graph one by one, the least important first. Shortcuts between the
/// neighbours of each keep the distances among those that remain.
class Contraction
{
public:
    static Contracted of(Graph graph, const Subgoals& subgoals)
    {
        return Contraction(std::move(graph), subgoals).contractAll();
    }

private:
    /// Expansions for each search for witnesses: while only choosing, and when adding shortcuts.
    static constexpr int roughEffort = 1;
    static constexpr int fullEffort = 24;

    Contraction(Graph graph, const Subgoals& subgoals)
        : m_subgoals(subgoals)
        , m_graph(std::move(graph))
        , m_levels(m_graph.size(), 0)
        , m_witnesses(m_graph)
    {}

    Contracted contractAll()
    {
        using Entry = std::pair<float, Subgoal>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        for (Subgoal subgoal = 0; subgoal < m_graph.size(); ++subgoal)
            queue.emplace(importanceOf(subgoal), subgoal);
        while (!queue.empty()) {
            const Subgoal subgoal = queue.top().second;
            queue.pop();
            // It may have changed since, but is worked out again only now that it matters.
            const float importance = importanceOf(subgoal);
            if (!queue.empty() && importance > queue.top().first)
                queue.emplace(importance, subgoal);
            else
                contract(subgoal);
        }
        return {std::move(m_graph), std::move(m_levels)};
    }

    /// Few shortcuts for each edge that goes keep the graph sparse, and low levels keep it flat.
    float importanceOf(Subgoal subgoal)
    {
        findShortcuts(subgoal, roughEffort);
        const auto removed = float(std::max<std::size_t>(m_graph[subgoal].size(), 1));
        return 4 * float(m_shortcuts.size()) / removed + float(m_levels[subgoal]);
    }

    /// One for each pair of its edges that is taut and has no witness.
    void findShortcuts(Subgoal via, int effort)
    {
        m_shortcuts.clear();
        for (std::span<const Arc> rest = m_graph[via]; !rest.empty(); rest = rest.subspan(1)) {
            const Arc& in = rest.front();
            const Fan onward = m_subgoals.onward(via, in.heading);
            m_candidates.clear();
            for (const Arc& out : rest.subspan(1)) {
                if (onward.contains(out.heading))
                    m_candidates.push_back(
                        {Length(in.length) + out.length, in.back, out.back, out.to, via});
            }
            // A rough search finds most witnesses, and then often leaves nothing to look for.
            m_witnesses.dropWitnessed(in.to, m_candidates, roughEffort);
            if (effort > roughEffort)
                m_witnesses.dropWitnessed(in.to, m_candidates, effort);
            for (const Arc& shortcut : m_candidates)
                m_shortcuts.emplace_back(in.to, shortcut);
        }
    }

    void contract(Subgoal subgoal)
    {
        findShortcuts(subgoal, fullEffort);
        for (const Arc& arc : m_graph[subgoal]) {
            remove(arc.to, subgoal);
            m_levels[arc.to] = std::max(m_levels[arc.to], m_levels[subgoal] + 1);
        }
        for (const auto& [from, arc] : m_shortcuts) {
            replace(from, arc);
            replace(arc.to, {arc.length, arc.back, arc.heading, from, arc.via});
        }
    }

    void remove(Subgoal from, Subgoal to)
    {
        std::erase_if(m_graph[from], [to](const Arc& arc) { return arc.to == to; });
    }

    /// Any arc between the same ends is longer, or it would have been a witness.
    void replace(Subgoal from, const Arc& arc)
    {
        remove(from, arc.to);
        m_graph[from].push_back(arc);
    }

    const Subgoals& m_subgoals;
    Graph m_graph;
    std::vector<int> m_levels;
    WitnessSearch m_witnesses;
    std::vector<Arc> m_candidates;
    std::vector<std::pair<Subgoal, Arc>> m_shortcuts; ///< and where each begins
};
