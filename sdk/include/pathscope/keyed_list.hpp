// SPDX-License-Identifier: MIT
// An open list whose nodes may change their keys or leave, as in ARA*, LPA* and D* Lite.
#pragma once

#include "graph.hpp"

#include <span>

namespace pathscope::graph {

/// A binary heap that holds each cell or node at most once. Where keys only ever fall, OpenList is
/// faster.
class KeyedList
{
public:
    struct Entry
    {
        Key key;
        Node node = noNode;
    };

    void clear()
    {
        for (const Entry& entry : m_heap)
            m_places[entry.node] = absent;
        m_heap.clear();
    }

    bool isEmpty() const { return m_heap.empty(); }
    std::size_t size() const { return m_heap.size(); }
    bool contains(Node node) const { return node < m_places.size() && m_places[node] != absent; }
    /// Infinite for a node that is not in the list.
    Key key(Node node) const { return contains(node) ? m_heap[m_places[node]].key : last; }
    /// In no order, and good until the list changes.
    std::span<const Entry> entries() const { return m_heap; }

    /// The node of least key, or noNode if the list is empty.
    Node top() const { return isEmpty() ? noNode : m_heap.front().node; }
    /// Infinite if the list is empty.
    Key topKey() const { return isEmpty() ? last : m_heap.front().key; }

    /// Adds the node, or moves it up or down to its new key.
    void push(Node node, Key key)
    {
        if (node >= m_places.size())
            m_places.resize(std::size_t(node) * 3 / 2 + 1, absent);
        if (m_places[node] == absent) {
            m_places[node] = std::uint32_t(m_heap.size());
            m_heap.emplace_back();
        }
        settle({key, node}, m_places[node]);
    }

    /// Removes top(), and returns it.
    Node pop()
    {
        const Node node = top();
        remove(node);
        return node;
    }

    /// Returns whether it was in the list.
    bool remove(Node node)
    {
        if (!contains(node))
            return false;
        const std::size_t place = std::exchange(m_places[node], absent);
        const Entry filler = m_heap.back();
        m_heap.pop_back();
        if (place < m_heap.size())
            settle(filler, place);
        return true;
    }

    /// Gives every node the key `keyOf(node)`, in linear time.
    void rekey(auto keyOf)
    {
        for (Entry& entry : m_heap)
            entry.key = keyOf(entry.node);
        for (std::size_t place = m_heap.size() / 2; place-- > 0;)
            sink(m_heap[place], place);
    }

private:
    static constexpr std::uint32_t absent = ~0U;
    static constexpr Key last{infiniteCost, infiniteCost};

    /// Puts the entry where it belongs, above or below the free `place`.
    void settle(Entry entry, std::size_t place)
    {
        for (; place > 0 && entry.key < m_heap[(place - 1) / 2].key; place = (place - 1) / 2)
            put(m_heap[(place - 1) / 2], place);
        sink(entry, place);
    }

    void sink(Entry entry, std::size_t place)
    {
        for (std::size_t child = 2 * place + 1; child < m_heap.size(); child = 2 * place + 1) {
            if (child + 1 < m_heap.size() && m_heap[child + 1].key < m_heap[child].key)
                ++child;
            if (!(m_heap[child].key < entry.key))
                break;
            put(m_heap[child], std::exchange(place, child));
        }
        put(entry, place);
    }

    void put(Entry entry, std::size_t place)
    {
        m_heap[place] = entry;
        m_places[entry.node] = std::uint32_t(place);
    }

    std::vector<Entry> m_heap;
    std::vector<std::uint32_t> m_places; ///< for each node, where it is in the heap
};

} // namespace pathscope::graph
