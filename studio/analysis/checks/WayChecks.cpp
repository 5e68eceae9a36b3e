#include "analysis/checks/WayChecks.h"

#include "analysis/checks/AnswerCost.h"
#include "analysis/checks/Goals.h"
#include "analysis/checks/PassingOver.h"

namespace pathscope {

namespace {

Course opposite(Course course)
{
    return course == Course::Forward ? Course::Backward : Course::Forward;
}

class WayChecker
{
public:
    WayChecker(Audit& audit, std::span<const std::unique_ptr<SideChecker>> sides,
               const LinkGraph& graph, Position resetAt, const Task& task)
        : m_audit(audit)
        , m_outcome(*audit.outcome)
        , m_log(audit.run.log())
        , m_sides(sides)
        , m_graph(graph)
        , m_resetAt(resetAt)
        , m_task(task)
    {}

    Result<LoggedWays> check()
    {
        if (anySide(&Lineage::hasRaised))
            return LoggedWays{.areAnswersComparable = false};
        LoggedWays logged{.areAnswersComparable = checkAnswerCost(m_audit, lastSide(), isGFinal())};
        if (!m_audit.faults.isEmpty())
            return logged;
        for (const auto& side : m_sides)
            PATHSCOPE_TRY(checkAdmissible(*side));
        const bool hasBounds = !m_outcome.improvements.all().empty();
        if (m_audit.faults.isEmpty() && (promisesTheCheapest() || hasBounds || deniesAPath()))
            PATHSCOPE_TRY(checkCheapest(lastSide(), logged));
        return logged;
    }

private:
    bool anySide(bool (Lineage::*has)() const) const
    {
        return std::ranges::any_of(m_sides,
                                   [&](const auto& side) { return (side->lineage().*has)(); });
    }

    bool runsBothWays() const
    {
        return m_sides.size() == 2
               && m_audit.counts.of({EventKind::Generate, EventKind::Expand}) > 0;
    }

    /// Two directions meet anywhere, and rewiring changes g unreported.
    bool isGFinal() const { return !runsBothWays() && !anySide(&Lineage::hasRewired); }

    bool claimsASolution() const { return m_audit.counts.of({EventKind::Solution}) > 0; }

    bool promisesTheCheapest() const
    {
        return m_audit.has(PATHSCOPE_OPTIMAL) && m_outcome.isComplete()
               && (m_outcome.cost() || claimsASolution());
    }

    /// Where the map cannot tell. A search that waits may reach the goal too early.
    bool deniesAPath() const
    {
        return m_outcome.status == Status::NoPath && m_audit.has(PATHSCOPE_OWN_COSTS)
               && !m_audit.has(PATHSCOPE_WAITS) && !m_audit.has(PATHSCOPE_INCOMPLETE)
               && !m_audit.isForeign && !claimsASolution();
    }

    /// The one that gave the answer: the other may only have served its heuristic.
    const SideChecker& lastSide() const
    {
        const std::uint64_t count = m_audit.counts.of(kinds::expanding);
        if (count == 0)
            return *m_sides.back();
        return *m_sides[std::size_t(courseOf(m_log[m_log.find(kinds::expanding, count - 1)]))];
    }

    /// Its goals, and the roots of the other direction if that searches the same sort of node.
    std::vector<Terminal> endsOf(const SideChecker& side, std::span<const Node> goals) const
    {
        std::vector<Terminal> ends;
        for (const Node goal : goals)
            ends.push_back({goal});
        if (m_sides.size() == 2) {
            const bool hasOwnNodes = m_audit.nodes.isOwn(side.lineage().current());
            for (const Terminal& root : m_sides[std::size_t(opposite(side.course()))]->roots()) {
                if (m_audit.nodes.isOwn(root.node) == hasOwnNodes)
                    ends.push_back(root);
            }
        }
        return ends;
    }

    Result<> checkAdmissible(const SideChecker& side)
    {
        if (!m_audit.has(PATHSCOPE_ADMISSIBLE))
            return {};
        const auto ends = endsOf(side, acceptedGoals(m_audit, side, m_resetAt));
        if (ends.empty())
            return {};
        auto ways = m_graph.waysFrom(ends, opposite(side.course()), m_task);
        PATHSCOPE_TRY(ways);
        m_log.forEach(m_resetAt, m_log.size(), [&](const Event& event, Position index) {
            if (!kinds::generating.contains(event.kind()) || courseOf(event) != side.course()
                || !m_audit.nodes.contains(event.node()))
                return;
            double& rest = ways->costs[event.node()];
            if (!m_audit.exceeds(event.h(), rest))
                return;
            m_audit.faults.add(index, FaultKind::InadmissibleH, event.node(), [&] {
                return Text::tr(
                    "h is {0}, but the reported links lead from here to the goal for {1}",
                    shortNumber(event.h()), shortNumber(rest, 5));
            });
            rest = infiniteCost; // so that the node is blamed once
        });
        return {};
    }

    /// What the search paid to reach a goal, in the terms of g. NaN if that is unknown.
    double paidFor(const SideChecker& side, std::span<const Node> goals, bool isRouteInG) const
    {
        if (!isRouteInG && !isGFinal())
            return graph::unstated;
        double paid = isRouteInG ? m_outcome.route->cost : graph::unstated;
        for (const Node goal : goals) {
            if (side.records().isReached(goal))
                paid = std::fmin(paid, side.records()[goal].g);
        }
        return paid;
    }

    Result<> checkCheapest(const SideChecker& side, LoggedWays& logged)
    {
        const std::vector<Node> goals = acceptedGoals(m_audit, side, m_resetAt);
        const auto hasPlace = [&](Node node) { return m_audit.nodes.placeOf(node).has_value(); };
        const bool isRouteInG =
            m_outcome.route && logged.areAnswersComparable
            && (m_audit.has(PATHSCOPE_OWN_COSTS)
                || (!m_audit.has(PATHSCOPE_IGNORES_COSTS) && std::ranges::all_of(goals, hasPlace)));
        const double paid = paidFor(side, goals, isRouteInG);
        std::vector<Terminal> ends = endsOf(side, goals);
        if (promisesTheCheapest()) {
            for (const Node goal : neglectedGoals(m_audit, side, paid))
                ends.push_back({goal});
        }
        if (ends.empty())
            return {};

        const auto ways = m_graph.waysFrom(side.roots(), side.course(), m_task);
        PATHSCOPE_TRY(ways);
        const auto costOf = [&](const Terminal& end) { return ways->costs[end.node] + end.cost; };
        const Terminal best = std::ranges::min(ends, {}, costOf);
        const double least = costOf(best);
        logged.leastCost = isRouteInG ? least : infiniteCost;
        if (deniesAPath() && least != infiniteCost) {
            m_audit.faults.add(m_audit.lastEvent(), FaultKind::FalseNoPath, best.node, [&] {
                return Text::tr("no path was found, but there is one that costs {0}",
                                shortNumber(least, 5));
            });
        } else if (promisesTheCheapest() && m_audit.exceeds(paid, least)) {
            const auto [event, node] = findPassingOver(m_audit, side, *ways, best.node, m_resetAt);
            m_audit.faults.add(event, FaultKind::CheaperPath, node, [&, passed = node] {
                return Text::tr(
                    "the answer costs {0}, but the reported links lead through {1} to the "
                    "goal for {2}",
                    shortNumber(paid), m_audit.nodes.nameOf(passed), shortNumber(least, 5));
            });
        }
        return {};
    }

    Audit& m_audit;
    const Outcome& m_outcome;
    const EventLog& m_log;
    std::span<const std::unique_ptr<SideChecker>> m_sides;
    const LinkGraph& m_graph;
    Position m_resetAt;
    const Task& m_task;
};

} // namespace

Result<LoggedWays> checkWays(Audit& audit, std::span<const std::unique_ptr<SideChecker>> sides,
                             const LinkGraph& graph, Position resetAt, const Task& task)
{
    if (audit.isPlain)
        return LoggedWays();
    return WayChecker(audit, sides, graph, resetAt, task).check();
}

} // namespace pathscope
