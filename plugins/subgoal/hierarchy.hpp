// SPDX-License-Identifier: MIT
#pragma once

#include "contraction.hpp"

#include <numeric>

/// A contracted graph, laid out for searching. Subgoals are numbered by level, so every edge leads
/// to a higher number. Any two connected ones have a shortest path that only rises and then falls.
class Hierarchy
{
public:
    struct Edge
    {
        Length length : lengthBits;
        Length back : headingBits; ///< as it leaves its upper end
        Subgoal to;
        std::uint32_t firstWaypoint; ///< they end where those of the next edge begin
    };

    /// A part of a subgoal's list of edges. One that passes north goes on at the list's beginning.
    struct Edges
    {
        const Edge* list;
        unsigned listSize;
        unsigned first;
        unsigned end;

        unsigned size() const { return end - first; }

        template <typename Visit>
        void forEach(Visit visit) const
        {
            // The difference is unsigned, and so is the lesser only beyond the list's end.
            for (unsigned index = first; index < end; ++index)
                visit(list[std::min(index, index - listSize)]);
        }
    };

    /// Renumbers the subgoals.
    Hierarchy(Contracted contracted, Subgoals& subgoals)
        : m_subgoals(subgoals)
    {
        std::vector<Subgoal> order(subgoals.count());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](Subgoal old) { return contracted.levels[old]; });
        std::vector<Subgoal> numbers(order.size());
        std::size_t edgeCount = 0;
        for (Subgoal number = 0; number < order.size(); ++number) {
            numbers[order[number]] = number;
            edgeCount += contracted.upward[number].size();
        }
        subgoals.renumber(order);

        m_directories.reserve(order.size());
        m_edges.reserve(edgeCount + 1);
        m_edges.emplace_back();
        for (const Subgoal old : order)
            addSubgoal(std::move(contracted.upward[old]), numbers);
    }

    std::size_t edgeCount() const { return m_edges.size() - 1; }

    /// The edges that lead up from a subgoal with one of these headings.
    Edges edgesOf(Subgoal subgoal, Fan fan) const
    {
        const auto& [firstEdge, before] = m_directories[subgoal];
        const unsigned count = before.back();
        return {&m_edges[firstEdge], count, before[fan.first],
                before[fan.last + 1] + count * unsigned(fan.last < fan.first)};
    }

    /// Appends the cells of the subgoals on the edge between two, less `from` and with `to`.
    void unpack(Subgoal from, Subgoal to, std::vector<Cell>& waypoints) const
    {
        const Edge* edge = &m_edges[m_directories[std::min(from, to)].firstEdge];
        while (edge->to != std::max(from, to))
            ++edge;
        const std::span within(m_waypoints.data() + edge[0].firstWaypoint,
                               m_waypoints.data() + edge[1].firstWaypoint);
        if (from < to)
            waypoints.insert(waypoints.end(), within.begin(), within.end());
        else
            waypoints.insert(waypoints.end(), within.rbegin(), within.rend());
        waypoints.push_back(m_subgoals.cellOf(to));
    }

private:
    /// A subgoal's edges are sorted by heading, so that those of a Fan are found without a test.
    struct Directory
    {
        std::uint32_t firstEdge = 0;
        std::array<std::uint16_t, headingCount + 1> before{}; ///< how many have a lesser heading
    };

    void addSubgoal(std::vector<Arc> arcs, std::span<const Subgoal> numbers)
    {
        const auto from = Subgoal(m_directories.size());
        Directory directory{narrowed<std::uint32_t>(edgeCount())};
        std::ranges::sort(arcs, {},
                          [](const Arc& arc) { return std::pair(Heading(arc.heading), arc.to); });
        for (const Arc& arc : arcs) {
            ++directory.before[arc.heading + 1];
            const Subgoal to = numbers[arc.to];
            m_edges.back() = {arc.length, arc.back, to, m_edges.back().firstWaypoint};
            if (arc.via != noSubgoal)
                addWaypoints(from, numbers[arc.via], to);
            m_edges.push_back({0, 0, noSubgoal, narrowed<std::uint32_t>(m_waypoints.size())});
        }
        std::partial_sum(directory.before.begin(), directory.before.end(),
                         directory.before.begin());
        directory.before.back() = narrowed<std::uint16_t>(arcs.size());
        m_directories.push_back(directory);
    }

    /// A shortcut keeps all the subgoals that it passes, rather than its two halves. That takes
    /// more memory, but a path is then copied in a few pieces, and not chased through a tree.
    void addWaypoints(Subgoal from, Subgoal via, Subgoal to)
    {
        m_unpacked.clear();
        unpack(from, via, m_unpacked);
        unpack(via, to, m_unpacked);
        m_waypoints.insert(m_waypoints.end(), m_unpacked.begin(), m_unpacked.end() - 1);
    }

    template <typename Narrow>
    static Narrow narrowed(std::size_t count)
    {
        if (!std::in_range<Narrow>(count))
            throw std::length_error("the subgoal graph of this map is too large");
        return Narrow(count);
    }

    const Subgoals& m_subgoals;
    std::vector<Directory> m_directories;
    std::vector<Edge> m_edges; ///< and one more, where the waypoints of the last one end
    std::vector<Cell> m_waypoints;
    std::vector<Cell> m_unpacked;
};
