#include "analysis/checks/OrderChecker.h"

#include "base/Strings.h"

namespace pathscope {

OrderChecker::OrderChecker(Audit& audit, Records& records, double typicalRise)
    : m_audit(audit)
    , m_records(records)
    , m_open(typicalRise)
{
    if (audit.has(PATHSCOPE_ORDER_BY_KEY)) {
        m_order = Order::ByKey;
        m_keyEnds.resize(audit.nodes.end());
    } else if (audit.has(PATHSCOPE_ORDER_BY_H)) {
        m_order = Order::ByH;
    } else if (audit.has(PATHSCOPE_ORDER_BY_F)) {
        m_order = Order::ByF;
    }
}

void OrderChecker::reset(Position index)
{
    m_open.clear();
    m_ties.clear();
    m_resetAt = index;
}

void OrderChecker::rekey(Node node, Position index)
{
    if (m_order != Order::ByKey)
        return;
    removeTie(node);
    m_keyEnds[node] = std::uint32_t(index + 1);
}

std::optional<OrderChecker::Tie> OrderChecker::tieOf(Node node) const
{
    const Event* const event = m_order == Order::ByKey ? keyEventOf(node) : nullptr;
    if (!event || std::isnan(event->key().first) || std::isnan(event->key().second))
        return std::nullopt;
    return Tie{float(event->key().first), event->keyFingerprint(), float(event->key().second),
               node};
}

void OrderChecker::addTie(Node node)
{
    if (const auto tie = tieOf(node))
        m_ties.insert(*tie);
}

void OrderChecker::removeTie(Node node)
{
    if (const auto tie = tieOf(node))
        m_ties.erase(*tie);
}

/// A waiting node with the same first number as this one, and a smaller second.
std::optional<OrderChecker::Tie> OrderChecker::tieBefore(Node node) const
{
    const auto own = tieOf(node);
    if (!own)
        return std::nullopt;
    const auto least =
        m_ties.lower_bound({own->first, own->fingerprint, -float(infiniteCost), noNode});
    if (least == m_ties.end() || least->first != own->first
        || least->fingerprint != own->fingerprint || !m_audit.exceeds(own->second, least->second))
        return std::nullopt;
    return *least;
}

void OrderChecker::checkSecond(Position index, Node node)
{
    const auto least = tieBefore(node);
    if (!least)
        return;
    m_audit.faults.add(index, FaultKind::OutOfOrder, node, [&] {
        return Text::tr(
            "it is expanded with the key [{0}, {1}], but {2} is waiting with [{0}, {3}]",
            shortNumber(least->first), shortNumber(keyEventOf(node)->key().second),
            m_audit.nodes.nameOf(least->node), shortNumber(least->second));
    });
    excusePassed(node);
}

void OrderChecker::blameFirst(Position index, Node node, sdk::OpenList::Entry least)
{
    m_audit.faults.add(index, FaultKind::OutOfOrder, node, [&] {
        const std::string key = shortNumber(keyOf(node));
        const std::string other = m_audit.nodes.nameOf(least.cell);
        const std::string otherKey = shortNumber(least.key);
        if (m_order == Order::ByKey)
            return Text::tr("it is expanded with the key {0}, but {1} is waiting with {2}", key,
                            other, otherKey);
        const char* const letter = m_order == Order::ByH ? "h" : "f";
        return m_audit.nodes.isOwn(node)
                   ? Text::tr("this node is expanded with {0} = {1}, but {2} is waiting with {3}",
                              letter, key, other, otherKey)
                   : Text::tr("this cell is expanded with {0} = {1}, but {2} is waiting with {3}",
                              letter, key, other, otherKey);
    });
    excusePassed(node);
}

/// The nodes that this one has passed over are not held against later expansions.
void OrderChecker::excusePassed(Node node)
{
    for (auto passed = leastWaiting(); passed && m_audit.exceeds(keyOf(node), passed->key);
         passed = leastWaiting())
        close(passed->cell);
    while (const auto passed = tieBefore(node))
        close(passed->node);
}

} // namespace pathscope
