// SPDX-License-Identifier: MIT
#pragma once

#include "hierarchy.hpp"
#include "reporter.hpp"

/// The search from one end of a query, along edges that lead up. Those form no cycle, so it needs
/// no priority queue: if subgoals are taken in the order of their numbers, every edge into one has
/// been tried before its turn. The frontier is a bit for each, and is taken a word at a time.
class Climb
{
public:
    Climb(const Subgoals& subgoals, const Hierarchy& hierarchy)
        : m_subgoals(subgoals)
        , m_hierarchy(hierarchy)
        , m_labels(subgoals.count(), unreached)
        , m_frontier(subgoals.count() / wordBits + 1, 0)
    {}

    /// noLength if it has not been reached.
    Length g(Subgoal subgoal) const { return m_labels[subgoal] >> lengthShift; }

    /// noSubgoal for those that the climb began with.
    Subgoal parent(Subgoal subgoal) const
    {
        return m_touched[m_labels[subgoal] >> headingBits & mostTouched];
    }

    std::span<const std::uint64_t> frontier() const { return m_frontier; }

    /// Reaches the subgoals that are direct to this end, and calls `arrive(subgoal, g)` for each.
    /// The last climb must have emptied the frontier.
    template <End end, typename Arrive>
    void begin(Cell cell, Lookout& lookout, Reporter<end>& reporter, Arrive arrive)
    {
        for (const Subgoal subgoal : std::span(m_touched).subspan(1))
            m_labels[subgoal] = unreached;
        m_touched.resize(1);
        if (m_subgoals.has(cell)) {
            reach(m_subgoals.at(cell), 0, 0, 0);
            return;
        }
        reporter.expand(cell, 0);
        for (const auto& [place, subgoal, length, heading] : lookout.directFrom(cell)) {
            // Many have no taut edge that leads up. Those can only be met, and need no turn.
            // The edges of the others are fetched now, all at once, rather than one by one.
            const Heading back = reversed(heading);
            const Hierarchy::Edges edges = tautEdgesOf(subgoal, back);
            __builtin_prefetch(edges.list + edges.first);
            m_labels[subgoal] = labelOf(length, 0, back);
            m_frontier[subgoal / wordBits] |= std::uint64_t(edges.size() > 0) << subgoal % wordBits;
            m_touched.push_back(subgoal);
            reporter.tryEdge(subgoal, length, true);
            arrive(subgoal, length);
        }
    }

    /// Takes the subgoals of one word of the frontier, and expands those that `isPromising`.
    template <End end, typename IsPromising>
    void take(std::size_t word, Reporter<end>& reporter, IsPromising isPromising)
    {
        while (const std::uint64_t bits = m_frontier[word]) {
            m_frontier[word] = bits & (bits - 1);
            const auto subgoal = Subgoal(word * wordBits) + Subgoal(std::countr_zero(bits));
            if (m_touched.size() > mostTouched)
                throw std::length_error("the subgoal graph of this map is too large");
            m_touched.push_back(subgoal);
            if (!isPromising(subgoal, g(subgoal)) || !expand(subgoal, reporter))
                reporter.drop(m_subgoals.cellOf(subgoal));
        }
    }

private:
    static constexpr unsigned wordBits = 64;

    /// From the top bit down: g, the parent's place in m_touched, and the heading back to it. So
    /// the lesser of two labels is the better, and keeping it takes one comparison and no branch.
    using Label = std::uint64_t;
    static constexpr int lengthShift = 64 - lengthBits;
    static constexpr Label mostTouched = (Label{1} << (lengthShift - headingBits)) - 1;
    static constexpr Label unreached = noLength << lengthShift;

    static Label labelOf(Length length, std::size_t parentPlace, Heading back)
    {
        return length << lengthShift | parentPlace << headingBits | back;
    }

    Hierarchy::Edges tautEdgesOf(Subgoal subgoal, Heading back) const
    {
        return m_hierarchy.edgesOf(subgoal, m_subgoals.onward(subgoal, back));
    }

    /// False if it is stalled instead.
    template <End end>
    bool expand(Subgoal subgoal, Reporter<end>& reporter)
    {
        constexpr unsigned edgesWorthAStall = 4;
        const Length sofar = g(subgoal);
        const auto back = Heading(m_labels[subgoal] % headingCount);
        const Hierarchy::Edges edges =
            sofar == 0 ? m_hierarchy.edgesOf(subgoal, Fan()) : tautEdgesOf(subgoal, back);
        if (edges.size() >= edgesWorthAStall && isStalled(subgoal, back))
            return false;

        reporter.expand(m_subgoals.cellOf(subgoal), sofar);
        const std::size_t place = m_touched.size() - 1;
        edges.forEach([&](const Hierarchy::Edge& edge) {
            const Length length = sofar + edge.length;
            reporter.tryEdge(edge.to, length, reach(edge.to, length, place, edge.back));
        });
        return true;
    }

    /// No shortest path climbs through a subgoal that is nearer by way of a higher one. Such a
    /// way mostly comes from the same side as the known one, so only that side is looked at.
    bool isStalled(Subgoal subgoal, Heading back) const
    {
        Length least = noLength;
        m_hierarchy.edgesOf(subgoal, Fan::around(back)).forEach([&](const Hierarchy::Edge& edge) {
            least = std::min<Length>(least, g(edge.to) + edge.length);
        });
        return least < g(subgoal);
    }

    /// Returns whether this way is shorter than any before. Of equal ones, the first stays.
    bool reach(Subgoal subgoal, Length length, std::size_t parentPlace, Heading back)
    {
        const Label label = labelOf(length, parentPlace, back);
        const Label last = m_labels[subgoal];
        m_labels[subgoal] = std::min(last, label);
        m_frontier[subgoal / wordBits] |= std::uint64_t{1} << subgoal % wordBits;
        return label < last;
    }

    const Subgoals& m_subgoals;
    const Hierarchy& m_hierarchy;
    std::vector<Label> m_labels;
    std::vector<std::uint64_t> m_frontier;
    std::vector<Subgoal> m_touched{noSubgoal}; ///< every subgoal with a label, by the end
};
