#include "analysis/checks/AnswerCost.h"

namespace pathscope {

namespace {

/// What a log tells of the nodes that an answer may end on.
struct Arrivals
{
    bool fitsTheAnswer = false; ///< one of them has its cost as g
    std::optional<Event> last;  ///< of the one that the search ended on
    bool isNamed = false;       ///< that one is known to be a goal
};

constexpr KindSet kindsWithG = kinds::generating | kinds::expanding;

/// The nodes of its own that a search has named as solutions, in order. None if it went on after
/// the last, since it may then have found another.
std::vector<Node> namedSolutions(const Audit& audit)
{
    std::vector<Node> named;
    Node last = noNode;
    audit.run.log().forEach(0, audit.run.log().size(), [&](const Event& event, Position) {
        if (event.kind() == EventKind::Solution && audit.nodes.isOwn(event.node()))
            named.push_back(last = event.node());
        else if (kindsWithG.contains(event.kind()) && event.node() != last)
            last = noNode;
    });
    return last == noNode ? std::vector<Node>() : named;
}

Arrivals arrivalsOfRoute(const Audit& audit, const SideChecker& side, double cost)
{
    const Node last = side.lineage().current();
    Arrivals found;
    audit.run.log().forEach(0, audit.run.log().size(), [&](const Event& event, Position) {
        if (!kindsWithG.contains(event.kind()))
            return;
        const Node node = event.node();
        const bool isAtGoal = audit.isAt(node, audit.targetOf(courseOf(event)));
        const bool isNowhere = !isAtGoal && !audit.nodes.placeOf(node);
        if ((isAtGoal || isNowhere) && audit.agrees(event.g(), cost))
            found.fitsTheAnswer = true;
        if ((isAtGoal && (!found.last || found.last->node() != last))
            || (isNowhere && node == last))
            found.last = event;
    });
    return found;
}

/// A puzzle's goal has no cell. It is a node that was named, or else the last, or any with no h.
Arrivals arrivalsOfPuzzle(const Audit& audit, const SideChecker& side, double cost)
{
    const EventLog& log = audit.run.log();
    std::vector<Node> named = namedSolutions(audit);
    Node last = named.empty() ? noNode : named.back();
    std::ranges::sort(named);
    if (const auto count = audit.counts.of(kinds::expanding); named.empty() && count > 0)
        last = log[log.find(kinds::expanding, count - 1)].node();
    const auto mayBeGoal = [&](const Event& event) {
        const Node node = event.node();
        if (!named.empty())
            return std::ranges::binary_search(named, node);
        if (kinds::generating.contains(event.kind()))
            return node == last || event.h() == 0;
        return node == last || (side.records().isReached(node) && side.records()[node].h == 0);
    };
    Arrivals found{.isNamed = !named.empty()};
    log.forEach(0, log.size(), [&](const Event& event, Position) {
        if (!kindsWithG.contains(event.kind()) || std::isnan(event.g()))
            return;
        if (audit.agrees(event.g(), cost) && mayBeGoal(event))
            found.fitsTheAnswer = true;
        if (event.node() == last)
            found.last = event;
    });
    return found;
}

/// A search with its own costs may leave the cost of its answer to the map.
bool isCostedByTheMap(const Audit& audit, const Route& route)
{
    const Problem& problem = audit.run.problem();
    const auto measured =
        measureRoute(CostModel(problem.map, problem.rules), {route.cells, route.points},
                     problem.start.value_or(Point()), problem.goal, audit.traits);
    return measured && audit.agrees(measured->cost, route.cost);
}

bool descendsFromTheOrigin(const Audit& audit, const SideChecker& side, Node node)
{
    const Records& records = side.records();
    for (Node climbs = 0; records.isReached(node) && climbs < audit.nodes.end(); ++climbs) {
        if (records[node].parent == noNode)
            return audit.isAt(node, audit.originOf(side.course()));
        node = records[node].parent;
    }
    return false;
}

/// Whether a path with waits, which we have costed, cannot be the one that led to this event.
bool contradictsWaits(const Audit& audit, const SideChecker& side, const Event& end, double cost)
{
    // Refining, smoothing or a better ancestor may all shorten a path after its end was reached.
    const bool mayBeShorter = audit.has(PATHSCOPE_SHORTCUTS) || audit.has(PATHSCOPE_ANY_ANGLE)
                              || !audit.outcome->route.value().points.empty()
                              || side.lineage().hasRevised();
    return (cost > end.g() || !mayBeShorter) && descendsFromTheOrigin(audit, side, end.node());
}

} // namespace

bool checkAnswerCost(Audit& audit, const SideChecker& side, bool isGFinal)
{
    const std::optional<Route>& route = audit.outcome->route;
    const std::optional<double> cost = audit.outcome->cost();
    const bool isStated = audit.has(PATHSCOPE_OWN_COSTS);
    const bool hasWaits =
        route && audit.has(PATHSCOPE_WAITS) && !audit.has(PATHSCOPE_IGNORES_COSTS);
    if (!cost || !(isStated || hasWaits))
        return true;
    const Arrivals arrivals = (route ? arrivalsOfRoute : arrivalsOfPuzzle)(audit, side, *cost);
    if (arrivals.fitsTheAnswer)
        return true;
    if (isStated && route && isCostedByTheMap(audit, *route))
        return false;
    if (!arrivals.last || std::isnan(arrivals.last->g()) || !isGFinal || audit.isForeign
        || !audit.faults.isEmpty())
        return true;

    const Event& end = *arrivals.last;
    // A puzzle's last node may only be next to a goal that was seen, and not reported.
    const bool mayGoOn = !route && !arrivals.isNamed && *cost > end.g();
    if (isStated ? mayGoOn : !contradictsWaits(audit, side, end, *cost))
        return true;
    audit.faults.add(audit.lastEvent(), FaultKind::WrongG, end.node(), [&] {
        const std::string claimed = shortNumber(*cost);
        const std::string g = shortNumber(end.g());
        return isStated ? Text::tr("the path is said to cost {0}, but the search reached its end "
                                   "with g = {1}",
                                   claimed, g)
                        : Text::tr("the path costs {0} with its waits, but the search reached its "
                                   "end with g = {1}",
                                   claimed, g);
    });
    return true;
}

} // namespace pathscope
