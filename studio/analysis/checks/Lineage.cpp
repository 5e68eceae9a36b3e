#include "analysis/checks/Lineage.h"

namespace pathscope {

namespace {

constexpr int longestClimb = 1 << 16;

} // namespace

Lineage::Lineage(Audit& audit, Records& records, Course course)
    : m_audit(audit)
    , m_records(records)
    , m_course(course)
    , m_climbsLeft((1 << 24) + 64 * std::int64_t(audit.run.log().size()))
{}

void Lineage::reset()
{
    m_current = noNode;
    m_isOriginSeeded.reset();
    m_hasGeneratedARoot = m_hasRevised = m_hasRewired = false;
}

void Lineage::noteRemoval(Node node)
{
    m_hasRewired = m_hasRewired || (m_hasRevised && m_records[node].isAncestor);
}

bool Lineage::mayBeRoot(const Event& event, Position index)
{
    const Cell origin = m_audit.originOf(m_course);
    const bool isGenerated = kinds::generating.contains(event.kind());
    m_hasGeneratedARoot = m_hasGeneratedARoot || isGenerated;
    if (origin == noCell || m_audit.isAt(event.node(), origin))
        return true;
    const bool isSeed = m_current == noNode;
    if (m_audit.isPlain)
        return isSeed && !kinds::expanding.contains(event.kind()) && event.g() == 0
               && isOriginSeeded(index);
    // A search that reports the generation of one root would report that of the next.
    return isSeed || m_audit.isForeign
           || (!(event.g() > 0) && (isGenerated || !m_hasGeneratedARoot));
}

/// Whether the origin is among the nodes that are generated before the first expansion. Without
/// it, they are no region round it: the search has begun in the wrong place.
bool Lineage::isOriginSeeded(Position index)
{
    if (!m_isOriginSeeded) {
        const EventLog& log = m_audit.run.log();
        const Cell origin = m_audit.originOf(m_course);
        const auto endsSeeding = [](const Event& event) {
            return (kinds::expanding | KindSet{EventKind::Reset}).contains(event.kind());
        };
        bool isSeeded = m_records.isReached(origin);
        for (; !isSeeded && index < log.size() && !endsSeeding(log[index]); ++index) {
            const Event& event = log[index];
            isSeeded = kinds::generating.contains(event.kind()) && courseOf(event) == m_course
                       && event.node() == origin && event.parent() == noNode;
        }
        m_isOriginSeeded = isSeeded;
    }
    return *m_isOriginSeeded;
}

void Lineage::blameUnknownParent(const Event& event, Position index)
{
    const Nodes& nodes = m_audit.nodes;
    m_audit.faults.add(index, FaultKind::UnknownParent, event.node(), [&] {
        if (nodes.contains(event.parent()))
            return Text::tr("its parent should have been reached first, but {0} never was",
                            nodes.nameOf(event.parent()));
        if (event.parent() == noNode && !kinds::generating.contains(event.kind()))
            return Text::tr("it is expanded, but was never generated");
        return nodes.isOwn(event.node())
                   ? Text::tr("it should come from a node that was reached, but has no such parent")
                   : Text::tr(
                         "it should come from a cell that was reached, but has no such parent");
    });
}

/// For a node that may have descendants.
bool Lineage::checkNewParent(const Event& event, Position index)
{
    const Node node = event.node();
    m_hasRevised = true;
    // While a rise in g spreads, a node may lean on a descendant that has not yet heard of it.
    if (m_hasRaised || (event.parent() == node && m_audit.has(PATHSCOPE_WAITS)))
        return true;
    // An ancestor of the parent is no dearer than it, so a true improvement ends this at once.
    int climbs = 0;
    for (Node above = event.parent();
         m_records.isReached(above) && m_records[above].trueG >= m_records[node].trueG
         && ++climbs < longestClimb && --m_climbsLeft > 0;
         above = m_records[above].parent) {
        if (above != node)
            continue;
        m_audit.faults.add(index, FaultKind::ParentCycle, node, [&] {
            const std::string parent = m_audit.nodes.nameOf(event.parent());
            return m_audit.nodes.isOwn(node)
                       ? Text::tr("parents should lead to a root, but {0} descends from this node",
                                  parent)
                       : Text::tr(
                             "parents should lead to the start, but {0} descends from this cell",
                             parent);
        });
        return false;
    }
    return true;
}

bool Lineage::explains(Node node, double step, double g)
{
    if (!m_hasRevised)
        return false;
    double below = 0;
    int climbs = 0;
    for (Node above = node; m_records.isReached(above); above = m_records[above].parent) {
        // Where we cannot tell, only a search that is known to rewire has the benefit of the doubt.
        if (std::isnan(below) || ++climbs == longestClimb || --m_climbsLeft <= 0)
            return m_hasRewired;
        for (const double base : {m_records[above].trueG, double(m_records[above].g)}) {
            if (m_audit.agrees(g, base + below + step)) {
                m_records[node].trueG = base + below;
                return true;
            }
        }
        below += m_records[above].step;
    }
    return false;
}

double Lineage::leastGOf(Node node) const
{
    if (m_hasRewired && node != m_current)
        return 0;
    const Record& record = m_records[node];
    return record.isExpanded ? std::min(record.g, record.expandedG) : record.g;
}

} // namespace pathscope
