#pragma once

#include "analysis/checks/Audit.h"
#include "analysis/checks/Records.h"

namespace pathscope {

/// The parents of one direction: which nodes may have none, whether they lead to a root, and which
/// g they explain. It needs only the log.
class Lineage
{
public:
    Lineage(Audit& audit, Records& records, Course course);

    void reset();
    void noteExpansion(Node node) { m_current = node; }
    void noteRemoval(Node node);
    void noteRaise() { m_hasRaised = true; }
    /// Whether a g has gone up, so that costs seem to have changed.
    bool hasRaised() const { return m_hasRaised; }
    /// Whether an ancestor has been generated again.
    bool hasRevised() const { return m_hasRevised; }
    /// Whether an ancestor has changed without being reopened, so that the g of its descendants
    /// may have changed unreported.
    bool hasRewired() const { return m_hasRewired; }
    /// The node that was expanded last, or noNode.
    Node current() const { return m_current; }

    /// For an event without a parent.
    bool mayBeRoot(const Event& event, Position index);

    /// Whether the event's parent was reached, and does not descend from its node.
    bool checkParent(const Event& event, Position index)
    {
        if (!m_records.isReached(event.parent())) [[unlikely]] {
            blameUnknownParent(event, index);
            return false;
        }
        m_records[event.parent()].isAncestor = true;
        return !m_records[event.node()].isAncestor || checkNewParent(event, index);
    }

    /// Whether `g` is what a change to an ancestor makes of the node's g, plus `step`. If so, the
    /// node's true g follows suit.
    bool explains(Node node, double step, double g);
    /// The least that the search can hold the node's g to be.
    double leastGOf(Node node) const;

private:
    void blameUnknownParent(const Event& event, Position index);
    bool checkNewParent(const Event& event, Position index);
    bool isOriginSeeded(Position index);

    Audit& m_audit;
    Records& m_records;
    Course m_course;
    Node m_current = noNode;
    std::optional<bool> m_isOriginSeeded;
    bool m_hasGeneratedARoot = false;
    bool m_hasRevised = false;
    bool m_hasRewired = false;
    bool m_hasRaised = false;
    std::int64_t m_climbsLeft; ///< so that no log takes quadratic time
};

} // namespace pathscope
