// SPDX-License-Identifier: MIT
// What a search knows of each cell: its g, its parent and whether it is closed.
#pragma once

#include "grid.hpp"

#include <cstring>
#include <vector>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace pathscope::sdk {

/// Cells from start to goal. An empty path means that there is none.
using Path = std::vector<Cell>;

/// Make one table per map and clear() it per search, which costs only as much as the last search
/// touched. A closed cell stores its g negated, so one comparison tells whether a step improves it.
class NodeTable
{
public:
    explicit NodeTable(const Geometry& geometry)
        : m_stride(geometry.stride())
        , m_touched((geometry.cellCount() >> blockShift) + 1, Touched::No)
        , m_g(m_touched.size() << blockShift, infiniteCost)
        , m_parents(m_g.size(), noCell)
    {}

    void clear()
    {
        Touched* const end = m_touched.data() + m_touched.size();
        const auto nextTouched = [end](Touched* from) {
            return static_cast<Touched*>(std::memchr(from, int(Touched::Yes), end - from));
        };
        for (Touched* block = nextTouched(m_touched.data()); block; block = nextTouched(block)) {
            for (; block != end && *block == Touched::Yes; ++block) {
                *block = Touched::No;
                std::fill_n(&m_g[(block - m_touched.data()) << blockShift], 1 << blockShift,
                            infiniteCost);
            }
        }
    }

    /// Infinite for a cell that has not been reached.
    Cost g(Cell cell) const { return std::abs(m_g[cell]); }
    /// Only for a cell that has been reached.
    Cell parent(Cell cell) const { return m_parents[cell]; }
    bool isReached(Cell cell) const { return g(cell) != infiniteCost; }
    bool isClosed(Cell cell) const { return std::bit_cast<std::int64_t>(m_g[cell]) < 0; }

    /// Records a way to the cell, whatever was known. This reopens a closed cell.
    void reach(Cell cell, Cost g, Cell parent = noCell)
    {
        m_g[cell] = g;
        m_parents[cell] = parent;
        m_touched[cell >> blockShift] = Touched::Yes;
    }

    /// Records the way if it is cheaper than the known one and the cell is not closed.
    bool improve(Cell cell, Cost g, Cell parent)
    {
        if (!(g < m_g[cell]))
            return false;
        reach(cell, g, parent);
        return true;
    }

    /// Those steps for which improve() would succeed. Testing all eight without a branch is much
    /// faster than testing each in a loop.
    Steps improving(Steps steps, Cost g) const
    {
        const Cost* const here = &m_g[steps.from];
        const Cost* const above = here + steps.offsets[PATHSCOPE_NORTH];
        const Cost* const below = here + steps.offsets[PATHSCOPE_SOUTH];
        const Cost* const costs = steps.costs.data();
        unsigned better = undercut(g, costs, {*above, here[1], *below, here[-1]});
        // On 4 moves, and in narrow corridors, no step is diagonal.
        if (steps.directions >> 4 != 0)
            better |= undercut(g, costs + 4, {above[1], below[1], below[-1], above[-1]}) << 4;
        steps.directions &= better;
        return steps;
    }

    /// These three bring memory into the cache, for OpenList. This one fetches what tells whether
    /// the cell is closed.
    [[gnu::always_inline]] void prefetchState(Cell cell) const { prefetchRows(m_g, cell, 0); }

    /// What expanding the cell will read.
    [[gnu::always_inline]] void prefetchExpansion(Cell cell) const
    {
        prefetchRows(m_g, cell, 1);
        if (detail::host.prefetch)
            detail::host.prefetch->steps(cell);
    }

    /// The processor foresees a search that moves along a row, but not one that crosses rows.
    [[gnu::always_inline]] void prefetchBeyond(Cell cell) const
    {
        prefetchRows(m_g, cell, 2);
        prefetchRows(m_g, cell, 3);
        prefetchRows(m_parents, cell, 2);
    }

    /// The cell must have been reached.
    void close(Cell cell) { m_g[cell] = -g(cell); }

    /// Follows parents back from a cell that has been reached.
    Path pathTo(Cell cell) const
    {
        Path path;
        path.reserve(128); // Growing from nothing shows in the time of a short search.
        // The bound ends the walk even if a faulty search has made a cycle.
        for (; cell != noCell && path.size() < m_g.size(); cell = m_parents[cell])
            path.push_back(cell);
        std::ranges::reverse(path);
        return path;
    }

private:
    // Not a plain byte, whose stores would make the compiler reload everything else.
    enum class Touched : std::uint8_t { No, Yes };
    static constexpr int blockShift = 5;

    /// Fetches the elements `distance` rows above and below a cell's. The addresses are worked out
    /// as numbers, since they may lie outside the table, which a prefetch does not mind. Unless it
    /// is inlined, GCC takes such a function for one without effect, and drops the call.
    template <typename Element>
    [[gnu::always_inline]] void prefetchRows(const std::vector<Element>& table, Cell cell,
                                             int distance) const
    {
        const auto here = std::bit_cast<std::uintptr_t>(table.data()) + cell * sizeof(Element);
        const std::uintptr_t offset = distance * m_stride * sizeof(Element);
        __builtin_prefetch(std::bit_cast<const void*>(here - offset));
        __builtin_prefetch(std::bit_cast<const void*>(here + offset));
    }

    /// Bit i is set where g + costs[i] < known[i].
    static unsigned undercut(Cost g, const Cost* costs, std::array<Cost, 4> known)
    {
#ifdef __SSE2__
        const auto pair = [&](int first) {
            const __m128d sums = _mm_add_pd(_mm_set1_pd(g), _mm_loadu_pd(costs + first));
            return _mm_castpd_ps(_mm_cmplt_pd(sums, _mm_setr_pd(known[first], known[first + 1])));
        };
        // Each answer is 64 equal bits. The shuffle keeps 32 of each, and the mask one of those.
        return _mm_movemask_ps(_mm_shuffle_ps(pair(0), pair(2), _MM_SHUFFLE(2, 0, 2, 0)));
#else
        unsigned bits = 0;
        for (int index = 0; index < 4; ++index)
            bits |= unsigned(g + costs[index] < known[index]) << index;
        return bits;
#endif
    }

    std::size_t m_stride;
    std::vector<Touched> m_touched;
    std::vector<Cost> m_g;
    std::vector<Cell> m_parents;
};

} // namespace pathscope::sdk
