// SPDX-License-Identifier: MIT
// A priority queue for best-first search.
//
// Most keys in a grid search lie a step or two above the least one. Those go, unsorted, into a
// ring of narrow buckets; a bucket is sorted when it comes to the front. Any other key goes into
// a heap, so that cells leave in true order whatever is pushed.
//
// Entries here are not const, because GCC 12 keeps a const struct in memory and not in registers.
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

    /// Where costs vary, keys spread more widely, and fuller buckets are sorted more cheaply.
    explicit OpenList(const Grid& grid)
        : OpenList(grid.typicalCost() * (grid.has(PATHSCOPE_WEIGHTS) ? 1.5 : 1))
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
        m_scout = 0;
        m_frontSize = 0;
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
        Entry entry{key, tie, cell};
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
        Entry entry{};
        if (!popInto(entry, [&nodes](const Entry& each) { return nodes.isClosed(each.cell); }))
            return std::nullopt;
        if constexpr (requires { nodes.prefetchState(entry.cell); }) {
            if (isLong()) [[unlikely]]
                scoutAhead(nodes);
            else
                nodes.prefetchBeyond(entry.cell);
        }
        nodes.close(entry.cell);
        return entry.cell;
    }

    /// Removes the least entry, dropping on the way those for which `isStale` holds.
    template <typename Predicate>
    std::optional<Entry> pop(Predicate isStale)
    {
        Entry entry{};
        return popInto(entry, isStale) ? std::optional(entry) : std::nullopt;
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
    static constexpr std::size_t wordCount = ringSize / 64;
    static constexpr double bucketsPerRise = 512;
    static constexpr std::size_t longestShift = 64;
    /// The cells round a longer frontier than this no longer fit a processor's own cache.
    static constexpr std::size_t mostInCache = 4000;
    static constexpr std::size_t mostRanked = 32;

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

    template <typename Predicate>
    bool popInto(Entry& entry, Predicate isStale)
    {
        do {
            while (m_frontSize == 0 && m_ringSize != 0)
                advance(isStale);
            if (heapHasTheLeast()) [[unlikely]]
                entry = popFromHeap();
            else if (m_frontSize != 0) [[likely]]
                entry = m_front[--m_frontSize];
            else
                return false;
        } while (isStale(entry));
        return true;
    }

    bool heapHasTheLeast() const
    {
        return !m_heap.empty()
               && (m_frontSize == 0 || Later()(m_front[m_frontSize - 1], m_heap.front()));
    }

    bool isLong() const { return m_ringSize > mostInCache; }

    /// Fetches what the next expansion but one needs, and the states of the next bucket's cells.
    /// It takes two of those at a time, since a bucket also holds stale entries.
    void scoutAhead(const auto& nodes)
    {
        nodes.prefetchExpansion(m_front[std::max<std::size_t>(m_frontSize, 2) - 2].cell);
        for (int count = 0; count < 2; ++count) {
            nodes.prefetchState(m_links[m_scout].entry.cell);
            m_scout = m_links[m_scout].next;
        }
        __builtin_prefetch(&m_links[m_scout]);
    }

    void pushToFront(Entry entry)
    {
        if (m_frontSize >= longestShift) [[unlikely]] {
            if (m_frontSize > longestShift && Later()(entry, m_front[m_frontSize - longestShift]))
                return pushToHeap(entry);
            makeRoomInFront();
        }
        insertSorted(entry);
    }

    void makeRoomInFront()
    {
        if (m_frontSize == m_front.size()) [[unlikely]]
            growFront();
    }

    [[gnu::noinline]] void growFront() { m_front.resize(2 * m_front.size()); }

    void insertSorted(Entry entry)
    {
        std::size_t place = m_frontSize++;
        for (; place > 0 && Later()(entry, m_front[place - 1]); --place)
            m_front[place] = m_front[place - 1];
        m_front[place] = entry;
    }

    [[gnu::noinline]] void sortFront()
    {
        const std::span front(m_front.data(), m_frontSize);
        if (!std::ranges::is_sorted(front, Later()))
            std::ranges::sort(front, Later());
    }

    [[gnu::noinline]] void addFreeLink()
    {
        m_freeLink = std::uint32_t(m_links.size());
        m_links.emplace_back();
    }

    void pushToRing(Entry entry, std::size_t slot)
    {
        if (m_freeLink == 0) [[unlikely]]
            addFreeLink();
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
        if (m_frontSize == 0 && bucket >= 0 && bucket < 0x1p52)
            setFront(std::int64_t(bucket));
        return entry;
    }

    void setFront(std::int64_t bucket)
    {
        m_frontBucket = bucket;
        m_frontEnd = double(bucket + 1);
        m_ringEnd = double(bucket + std::int64_t(ringSize));
    }

    /// Moves the front to the next occupied bucket, and returns the first of its links.
    std::uint32_t takeNextBucket()
    {
        // Bit b of word w stands for bucket 64 w + b. Those before the front are a lap ahead.
        const auto front = std::size_t(m_frontBucket);
        std::size_t word = front / 64;
        std::uint64_t bits = m_occupied[word % wordCount] & ~std::uint64_t{0} << front % 64;
        while (bits == 0)
            bits = m_occupied[++word % wordCount];
        m_occupied[word % wordCount] ^= bits & -bits; // the lowest bit that is set
        const std::size_t bucket = word * 64 + std::countr_zero(bits);
        setFront(std::int64_t(bucket));
        m_scout = m_heads[(bucket + 1) % ringSize];
        return std::exchange(m_heads[bucket % ringSize], 0);
    }

    /// Hands over a bucket's entries, and frees its links.
    void drain(std::uint32_t first, auto take)
    {
        std::uint32_t last = 0;
        std::uint32_t link = first;
        do {
            Entry entry = m_links[link].entry;
            last = std::exchange(link, m_links[link].next);
            --m_ringSize;
            take(entry);
        } while (link != 0);
        m_links[last].next = std::exchange(m_freeLink, first);
    }

    /// Sorts the next bucket's entries into the front.
    template <typename Predicate>
    void advance(Predicate isStale)
    {
        const std::uint32_t first = takeNextBucket();
        if (isLong() && m_links[first].entry.key != m_links[m_links[first].next].entry.key)
            [[unlikely]] {
            takeMixed(first, isStale);
        } else {
            drain(first, [&](Entry entry) {
                if (isStale(entry))
                    return;
                if (m_frontSize < longestShift) [[likely]] {
                    insertSorted(entry);
                } else {
                    makeRoomInFront();
                    m_front[m_frontSize++] = entry;
                }
            });
        }
        if (m_frontSize > longestShift) [[unlikely]]
            sortFront();
    }

    /// Where costs vary, a long frontier has many entries in a bucket, in no order. Whether each is
    /// stale, and where it belongs, would both be mispredicted, so this does without the branches.
    template <typename Predicate>
    [[gnu::noinline]] void takeMixed(std::uint32_t first, Predicate isStale)
    {
        drain(first, [&](Entry entry) {
            makeRoomInFront();
            m_front[m_frontSize] = entry;
            m_frontSize += std::size_t(!isStale(entry));
        });
        const std::size_t count = std::exchange(m_frontSize, 0);
        if (count <= mostRanked)
            sortRoughly(count);
        while (m_frontSize < std::min(count, longestShift))
            insertSorted(m_front[m_frontSize]);
        m_frontSize = count;
    }

    /// Puts each entry after as many as are greater, which vector instructions count.
    void sortRoughly(std::size_t count)
    {
        std::array<Entry, mostRanked> entries; // NOLINT(*-member-init): set as far as it is read
        std::array<std::int32_t, mostRanked> keys{};
        keys.fill(std::numeric_limits<std::int32_t>::min());
        for (std::size_t index = 0; index < count; ++index) {
            entries[index] = m_front[index];
            // How far it lies into the bucket, with low bits that keep equal ones in their order.
            const double fraction = entries[index].key * m_bucketsPerCost - double(m_frontBucket);
            keys[index] = std::int32_t(fraction * 0x1p23) << 6 | std::int32_t(mostRanked - index);
        }
        for (std::size_t index = 0; index < count; ++index) {
            int greater = 0;
#pragma GCC unroll 1 // Unrolled first, the loop would not be vectorised.
            for (const std::int32_t other : keys)
                greater += int(other > keys[index]);
            m_front[greater] = entries[index];
        }
    }

    double m_bucketsPerCost;
    double m_frontEnd = -infiniteCost; ///< in buckets, as is m_ringEnd
    double m_ringEnd = -infiniteCost;
    std::int64_t m_frontBucket = 0;
    /// The first m_frontSize are in use, and the least of them is last.
    std::vector<Entry> m_front = std::vector<Entry>(longestShift);
    std::size_t m_frontSize = 0;
    std::vector<Entry> m_heap;
    std::vector<Link> m_links = std::vector<Link>(1); ///< link 0 ends a list
    std::uint32_t m_freeLink = 0;
    std::uint32_t m_scout = 0; ///< the next link whose cell is to be fetched
    std::size_t m_ringSize = 0;
    std::array<std::uint64_t, wordCount> m_occupied{};
    std::array<std::uint32_t, ringSize> m_heads{};
};

} // namespace pathscope::sdk
