#pragma once

#include "analysis/checks/Audit.h"
#include "analysis/checks/Records.h"

#include <pathscope/open_list.hpp>
#include <set>

namespace pathscope {

/// Keeps the frontier of one direction, and holds expansions to the declared order. It needs only
/// the log.
class OrderChecker
{
public:
    /// `typicalRise` affects only speed.
    OrderChecker(Audit& audit, Records& records, double typicalRise);

    void reset(Position index);

    /// The node joins the frontier, or moves in it, as its record now says.
    void open(Node node)
    {
        Record& record = m_records[node];
        record.isOpen = true;
        if (m_order == Order::None)
            return;
        if (const double key = keyOf(node); !std::isnan(key))
            m_open.pushKey(node, key, sdk::OpenList::rank(record.h));
        if (m_order == Order::ByKey) [[unlikely]]
            addTie(node);
    }
    /// For a key event, which open() must follow.
    void rekey(Node node, Position index);
    void close(Node node)
    {
        m_records[node].isOpen = false;
        if (m_order == Order::ByKey) [[unlikely]]
            removeTie(node);
    }

    /// For a node that is being expanded, and has been closed.
    void check(Position index, Node node)
    {
        if (m_order == Order::None)
            return;
        if (const auto least = leastWaiting(); least && m_audit.exceeds(keyOf(node), least->key))
            blameFirst(index, node, *least);
        else if (m_order == Order::ByKey) [[unlikely]]
            checkSecond(index, node);
    }

private:
    enum class Order { None, ByF, ByH, ByKey };

    /// A waiting node whose key has two numbers. Those that truly tie are neighbours in the set.
    struct Tie
    {
        float first;
        std::uint32_t fingerprint;
        float second;
        Node node;

        friend auto operator<=>(const Tie&, const Tie&) = default;
    };

    const Event* keyEventOf(Node node) const
    {
        return m_keyEnds[node] > m_resetAt ? &m_audit.run.log()[m_keyEnds[node] - 1] : nullptr;
    }

    double keyOf(Node node) const
    {
        const Record& record = m_records[node];
        if (m_order == Order::ByKey && keyEventOf(node)) [[unlikely]]
            return keyEventOf(node)->key().first;
        return m_order == Order::ByH ? record.h : double(record.g) + record.h;
    }

    std::optional<sdk::OpenList::Entry> leastWaiting()
    {
        return m_open.peek([this](const sdk::OpenList::Entry& entry) {
            if (!m_records[entry.cell].isOpen)
                return true;
            const double key = keyOf(entry.cell);
            return std::isnan(key) || m_audit.differs(entry.key, key);
        });
    }

    std::optional<Tie> tieOf(Node node) const;
    void addTie(Node node);
    void removeTie(Node node);
    std::optional<Tie> tieBefore(Node node) const;
    void checkSecond(Position index, Node node);
    void blameFirst(Position index, Node node, sdk::OpenList::Entry least);
    void excusePassed(Node node);

    Audit& m_audit;
    Records& m_records;
    Order m_order = Order::None;
    sdk::OpenList m_open;
    std::vector<std::uint32_t> m_keyEnds; ///< the position after each node's last key, or 0
    Position m_resetAt = 0;
    std::set<Tie> m_ties;
};

} // namespace pathscope
