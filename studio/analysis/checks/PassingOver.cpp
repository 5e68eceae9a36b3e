#include "analysis/checks/PassingOver.h"

namespace pathscope {

PassingOver findPassingOver(const Audit& audit, const SideChecker& side,
                            const LinkGraph::Ways& ways, Node end, Position resetAt)
{
    const Records& records = side.records();
    Node missed = noNode;
    for (Node node = end; ways.previous[node] != noNode; node = ways.previous[node]) {
        if (!records.isReached(node) || audit.exceeds(records[node].g, ways.costs[node]))
            missed = node;
    }
    if (missed == noNode)
        return {audit.lastEvent(), end};
    const Node before = ways.previous[missed];
    if (records[before].isOpen && !records[before].isExpanded) // It ended too soon.
        return {audit.lastEvent(), before};

    const bool isForward = side.course() == Course::Forward;
    const Node from = isForward ? before : missed;
    const Node to = isForward ? missed : before;
    Position blamed = audit.lastEvent();
    bool awaitsLink = false;
    bool hadItsG = false;
    audit.run.log().forEach(
        resetAt, audit.run.log().size(), [&](const Event& event, Position index) {
            const EventKind kind = event.kind();
            if (kind == EventKind::Link) {
                if (event.linkSource() == from && event.node() == to
                    && std::exchange(awaitsLink, false))
                    blamed = index;
                return;
            }
            if (courseOf(event) != side.course())
                return;
            if (event.node() == before && kinds::movingANode.contains(kind)) {
                blamed = index;
                awaitsLink = true;
            } else if (event.node() == missed && kinds::generating.contains(kind)) {
                const bool hasItsG = !audit.exceeds(event.g(), ways.costs[missed]);
                if (std::exchange(hadItsG, hasItsG) && !hasItsG)
                    blamed = index;
            }
        });
    return {blamed, missed};
}

} // namespace pathscope
