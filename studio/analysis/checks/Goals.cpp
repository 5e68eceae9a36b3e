#include "analysis/checks/Goals.h"

namespace pathscope {

std::vector<Node> acceptedGoals(const Audit& audit, const SideChecker& side, Position resetAt)
{
    const Cell target = audit.targetOf(side.course());
    const Records& records = side.records();
    const Outcome& outcome = *audit.outcome;
    const double cost = outcome.cost().value_or(graph::unstated);
    const auto costsAsTheAnswer = [&](Node node) { return audit.agrees(records[node].g, cost); };
    const auto isOwnAndReached = [&](Node node) {
        return audit.nodes.isOwn(node) && records.isReached(node);
    };
    // Where two directions meet, a node without a place may seem to be the end of either.
    const bool isAlone = audit.counts.of(kinds::backward) == 0
                         || audit.counts.of({EventKind::Expand, EventKind::Generate}) == 0;
    const auto mayBeGoal = [&](Node node) {
        return isOwnAndReached(node)
               && (audit.isAt(node, target)
                   || (isAlone && !audit.nodes.placeOf(node) && records[node].h == 0));
    };

    std::vector<Node> goals;
    Node lastFitting = noNode;
    audit.run.log().forEach(resetAt, audit.run.log().size(), [&](const Event& event, Position) {
        const Node node = event.node();
        if (event.kind() == EventKind::Solution && mayBeGoal(node))
            goals.push_back(node);
        else if (kinds::generating.contains(event.kind()) && isOwnAndReached(node)
                 && records[node].h == 0 && costsAsTheAnswer(node) && audit.isAt(node, target))
            lastFitting = node;
    });

    const Node last = side.lineage().current();
    const bool hasRoute = outcome.route && !outcome.wasStopped;
    if (!outcome.wasStopped && mayBeGoal(last)
        && ((hasRoute && records[last].h == 0) || costsAsTheAnswer(last)))
        goals.push_back(last);
    else if (hasRoute && goals.empty() && lastFitting != noNode)
        goals.push_back(lastFitting);
    // A search over nodes of its own may also have searched cells, for its heuristic.
    if (goals.empty() && target != noCell && !audit.nodes.isOwn(last))
        goals.push_back(target);
    return goals;
}

std::vector<Node> neglectedGoals(const Audit& audit, const SideChecker& side, double cost)
{
    // A key, or the other direction, may know better than h does.
    if (audit.counts.of(kinds::keying | kinds::backward) > 0)
        return {};
    std::vector<Node> goals;
    for (Node node = audit.nodes.firstOwn(); node < audit.nodes.end(); ++node) {
        const Record& record = side.records()[node];
        if (!side.records().isReached(node) || audit.nodes.cellOf(node) != audit.goal
            || !audit.exceeds(cost, record.g))
            continue;
        if (record.isExpanded) // It went on from there, so the cell alone makes no goal.
            return {};
        if (record.isOpen && record.h == 0)
            goals.push_back(node);
    }
    return goals;
}

} // namespace pathscope
