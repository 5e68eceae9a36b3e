// SPDX-License-Identifier: MIT
// A priority queue for best-first search.
//
// Most keys in a grid search lie a step or two above the least one. Those go, unsorted, into a
// ring of narrow buckets; a bucket is sorted when it comes to the front. Any other key goes into
// a heap, so that cells leave in true order whatever is pushed.
#pragma once

#include "node_table.hpp"

#include <optional>
#include <utility>

namespace pathscope::sdk {

class OpenList
{
public:
    struct Entry
    {
        Cost key;
        std::uint32_t tie;
        Cell cell;
    };

    explicit OpenList(const Grid& grid)
        : OpenList(grid.typicalCost())
    {}

    /// `typicalRise` is about how much a key exceeds its parent's. It affects only speed.
    explicit OpenList(Cost typicalRise)
        : m_bucketsPerCost(bucketsPerRise / typicalRise)
    {}

    void clear()
    {
        for (std::size_t word = 0; word < m_occupied.size(); ++word) {
            for (std::uint64_t& bits = m_occupied[word]; bits != 0; bits &= bits - 1)
                m_heads[word * 64 + std::countr_zero(bits)] = 0;
        }
        m_links.resize(1);
        m_freeLink = 0;
        m_ringSize = 0;
        m_front.clear();
        m_heap.clear();
        m_frontEnd = m_ringEnd = -infiniteCost;
    }

    /// A tie-breaker that orders as a cost of 0 or more does.
    static std::uint32_t rank(Cost cost) { return std::bit_cast<std::uint32_t>(float(cost)); }

    /// Orders by g + h, and ties by the smaller h. To improve a cell, push it again.
    void push(Cell cell, Cost g, Cost h) { pushKey(cell, g + h, rank(h)); }

    /// Orders by `key`, and ties by the smaller `tie`.
    void pushKey(Cell cell, Cost key, std::uint32_t tie = 0)
    {
        const Entry entry{key, tie, cell};
        const double bucket = key * m_bucketsPerCost;
        if (bucket < m_frontEnd)
            pushToFront(entry);
        else if (bucket < m_ringEnd)
            pushToRing(entry, std::size_t(std::int64_t(bucket)) % ringSize);
        else
            pushToHeap(entry);
    }

    /// Removes the least cell or node that is not closed, and closes it in its NodeTable or
    /// StateTable.
    std::optional<Cell> popAndClose(auto& nodes)
    {
        const auto isClosed = [&nodes](const Entry& entry) { return nodes.isClosed(entry.cell); };
        const std::optional<Entry> entry = pop(isClosed);
        if (!entry)
            return std::nullopt;
        nodes.close(entry->cell);
        return entry->cell;
    }

    /// Removes the least entry, dropping on the way those for which `isStale` holds.
    template <typename Predicate>
    std::optional<Entry> pop(Predicate isStale)
    {
        for (;;) {
            while (m_front.empty() && m_ringSize != 0)
                advance(isStale);
            Entry entry; // NOLINT(*-member-init): set on every path below
            if (!m_heap.empty() && (m_front.empty() || Later()(m_front.back(), m_heap.front()))) {
                entry = popFromHeap();
            } else if (!m_front.empty()) {
                entry = m_front.back();
                m_front.pop_back();
            } else {
                return std::nullopt;
            }
            if (!isStale(entry))
                return entry;
        }
    }

    /// As pop(), but the entry stays.
    template <typename Predicate>
    std::optional<Entry> peek(Predicate isStale)
    {
        const std::optional<Entry> entry = pop(isStale);
        if (entry)
            pushKey(entry->cell, entry->key, entry->tie);
        return entry;
    }

private:
    static constexpr std::size_t ringSize = 4096;
    static constexpr double bucketsPerRise = 512;
    static constexpr std::size_t longestShift = 64;

    struct Link
    {
        Entry entry;
        std::uint32_t next;
    };

    struct Later
    {
        bool operator()(const Entry& a, const Entry& b) const
        {
            return a.key != b.key ? a.key > b.key : a.tie > b.tie;
        }
    };

    void pushToFront(Entry entry)
    {
        const std::size_t size = m_front.size();
        if (size > longestShift && Later()(entry, m_front[size - longestShift]))
            pushToHeap(entry);
        else
            insertSorted(entry);
    }

    void insertSorted(Entry entry)
    {
        std::size_t place = m_front.size();
        m_front.emplace_back();
        for (; place > 0 && Later()(entry, m_front[place - 1]); --place)
            m_front[place] = m_front[place - 1];
        m_front[place] = entry;
    }

    void pushToRing(Entry entry, std::size_t slot)
    {
        if (m_freeLink == 0) [[unlikely]] {
            m_freeLink = std::uint32_t(m_links.size());
            m_links.emplace_back();
        }
        const std::uint32_t link = m_freeLink;
        m_freeLink = m_links[link].next;
        m_links[link] = {entry, m_heads[slot]};
        m_heads[slot] = link;
        m_occupied[slot / 64] |= std::uint64_t{1} << slot % 64;
        ++m_ringSize;
    }

    [[gnu::noinline]] void pushToHeap(Entry entry)
    {
        m_heap.push_back(entry);
        std::ranges::push_heap(m_heap, Later());
    }

    [[gnu::noinline]] Entry popFromHeap()
    {
        std::ranges::pop_heap(m_heap, Later());
        const Entry entry = m_heap.back();
        m_heap.pop_back();
        // An idle ring moves to where the search now is.
        const double bucket = entry.key * m_bucketsPerCost;
        if (m_front.empty() && bucket >= 0 && bucket < 0x1p52)
            setFront(std::int64_t(bucket));
        return entry;
    }

    void setFront(std::int64_t bucket)
    {
        m_frontBucket = bucket;
        m_frontEnd = double(bucket + 1);
        m_ringEnd = double(bucket + std::int64_t(ringSize));
    }

    /// Makes the next occupied bucket the front.
    template <typename Predicate>
    void advance(Predicate isStale)
    {
        std::size_t bucket = m_frontBucket + 1;
        std::uint64_t bits = m_occupied[bucket % ringSize / 64] >> bucket % 64;
        while (bits == 0) {
            bucket = (bucket | 63) + 1;
            bits = m_occupied[bucket % ringSize / 64];
        }
        bucket += std::countr_zero(bits);
        setFront(std::int64_t(bucket));

        const std::size_t slot = bucket % ringSize;
        m_occupied[slot / 64] &= ~(std::uint64_t{1} << slot % 64);
        bool isSorted = true;
        for (std::uint32_t link = std::exchange(m_heads[slot], 0); link != 0;) {
            const Entry entry = m_links[link].entry;
            const std::uint32_t next = std::exchange(m_links[link].next, m_freeLink);
            m_freeLink = std::exchange(link, next);
            --m_ringSize;
            if (isStale(entry))
                continue;
            if (m_front.size() < longestShift) {
                insertSorted(entry);
            } else {
                isSorted = isSorted && !Later()(entry, m_front.back());
                m_front.push_back(entry);
            }
        }
        if (!isSorted)
            std::ranges::sort(m_front, Later());
    }

    double m_bucketsPerCost;
    double m_frontEnd = -infiniteCost; ///< in buckets, as is m_ringEnd
    double m_ringEnd = -infiniteCost;
    std::int64_t m_frontBucket = 0;
    std::vector<Entry> m_front; ///< the least entry is last
    std::vector<Entry> m_heap;
    std::vector<Link> m_links = std::vector<Link>(1); ///< link 0 ends a list
    std::uint32_t m_freeLink = 0;
    std::size_t m_ringSize = 0;
    std::array<std::uint64_t, ringSize / 64> m_occupied{};
    std::array<std::uint32_t, ringSize> m_heads{};
};

} // namespace pathscope::sdk
