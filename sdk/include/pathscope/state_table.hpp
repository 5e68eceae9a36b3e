// SPDX-License-Identifier: MIT
// What NodeTable is for cells, for states of any kind: each gets a node, with a g and a parent.
#pragma once

#include "state_hash.hpp"
#include "trace.hpp"

#include <concepts>

namespace pathscope::graph {

/// Nodes last for one search, so clear() it at the start of each. That costs only as much as the
/// last search met. Whatever takes a node takes only those of this table.
template <std::equality_comparable State, typename Hash = StateHash>
class StateTable
{
public:
    explicit StateTable(Hash hash = {})
        : m_hash(std::move(hash))
    {
        clear();
    }

    void clear()
    {
        m_slots.assign(std::bit_ceil(std::max<std::size_t>(2 * m_size, 64)), {});
        m_records.clear();
        m_size = 0;
    }

    /// How many states have been met.
    std::size_t size() const { return m_size; }

    /// The node of a state. When it is first met, it gets one from Trace::node(placeAndLabel...).
    Node nodeOf(const State& state, const auto&... placeAndLabel)
    {
        const std::uint32_t hash = hashOf(state);
        Slot& slot = m_slots[placeOf(state, hash)];
        if (slot.node != noNode)
            return slot.node;
        const Node node = Trace::node(placeAndLabel...);
        slot = {hash, node};
        add(state, node);
        return node;
    }

    /// Whether the node is one of this table's.
    bool contains(Node node) const
    {
        return node >= m_firstNode && node - m_firstNode < m_records.size() && recordOf(node).isOwn;
    }

    /// noNode for a state that has not been met.
    Node find(const State& state) const { return m_slots[placeOf(state, hashOf(state))].node; }
    /// A copy, which stays good while more states are met.
    State state(Node node) const { return recordOf(node).state; }

    /// Infinite for a node that has not been reached.
    Cost g(Node node) const { return recordOf(node).g; }
    Node parent(Node node) const { return recordOf(node).parent; }
    bool isReached(Node node) const { return g(node) != infiniteCost; }
    bool isClosed(Node node) const { return recordOf(node).isClosed; }

    /// Records a way to the node, whatever was known. This reopens a closed node.
    void reach(Node node, Cost g, Node parent = noNode)
    {
        Record& record = recordOf(node);
        record.g = g;
        record.parent = parent;
        record.isClosed = false;
    }

    /// Records the way if it is cheaper than the known one and the node is not closed.
    bool improve(Node node, Cost g, Node parent)
    {
        if (isClosed(node) || !(g < this->g(node)))
            return false;
        reach(node, g, parent);
        return true;
    }

    void close(Node node) { recordOf(node).isClosed = true; }

    /// The states from the start to a node, or one part of each, as in pathTo(node, &Pose::cell).
    template <typename Part = std::identity>
    auto pathTo(Node node, Part part = {}) const
    {
        std::vector<std::remove_cvref_t<std::invoke_result_t<Part, const State&>>> path;
        // The bound ends the walk even if a faulty search has made a cycle.
        for (; node != noNode && path.size() < m_size; node = parent(node))
            path.push_back(std::invoke(part, recordOf(node).state));
        std::ranges::reverse(path);
        return path;
    }

private:
    struct Slot
    {
        std::uint32_t hash = 0;
        Node node = noNode;
    };

    struct Record
    {
        State state;
        Cost g = infiniteCost;
        Node parent = noNode;
        bool isClosed = false;
        bool isOwn = false;
    };

    const Record& recordOf(Node node) const { return m_records[node - m_firstNode]; }
    Record& recordOf(Node node) { return m_records[node - m_firstNode]; }

    /// Mixed again, because a hash such as std::hash<int> may leave its bits as they came. The last
    /// three are not: neighbouring states then share a cache line.
    std::uint32_t hashOf(const State& state) const
    {
        const auto hash = std::uint64_t(m_hash(state));
        const std::uint64_t group = hash / 8;
        return std::uint32_t(((group ^ group >> 32) * 0xD6E8FEB86659FD93U >> 32) + hash % 8);
    }

    /// The first slot, from the hash's own on, that holds the state or is free.
    std::size_t placeOf(const State& state, std::uint32_t hash) const
    {
        const std::size_t mask = m_slots.size() - 1;
        for (std::size_t place = hash & mask;; place = (place + 1) & mask) {
            const Slot slot = m_slots[place];
            if (slot.node == noNode || (slot.hash == hash && recordOf(slot.node).state == state))
                return place;
        }
    }

    void add(const State& state, Node node)
    {
        if (m_records.empty())
            m_firstNode = node;
        // Ids rise. Those that went to nodes outside this table get a record that nothing reads.
        while (m_firstNode + m_records.size() <= node)
            m_records.push_back({state});
        m_records.back().isOwn = true;
        if (++m_size > m_slots.size() / 2)
            grow();
    }

    [[gnu::noinline]] void grow()
    {
        const std::size_t mask = 2 * m_slots.size() - 1;
        for (const Slot slot : std::exchange(m_slots, std::vector<Slot>(mask + 1))) {
            if (slot.node == noNode)
                continue;
            std::size_t place = slot.hash & mask;
            while (m_slots[place].node != noNode)
                place = (place + 1) & mask;
            m_slots[place] = slot;
        }
    }

    Hash m_hash;
    std::vector<Slot> m_slots; ///< a power of two, and at most half full
    std::vector<Record> m_records;
    Node m_firstNode = noNode;
    std::size_t m_size = 0;
};

} // namespace pathscope::graph
