#include "analysis/checks/AnswerChecks.h"

#include "base/Strings.h"

namespace pathscope {

namespace {

class AnswerChecker
{
public:
    AnswerChecker(Audit& audit, std::optional<double> optimum, const LoggedWays& logged)
        : m_audit(audit)
        , m_outcome(*audit.outcome)
        , m_faults(audit.faults)
        , m_optimum(optimum)
        , m_logged(logged)
        , m_areFlawsExplained(
              m_faults.has(FaultKind::IllegalMove) || m_faults.has(FaultKind::OffMap)
              || m_faults.has(FaultKind::ParentCycle) || m_faults.has(FaultKind::CheapShortcut))
    {
        // On terrain, steps pay for slopes and exposure, and lines do not.
        if (audit.run.problem().map.terrain && m_outcome.route && !m_outcome.route->points.empty())
            m_optimum.reset();
    }

    void check()
    {
        const EventLog& log = m_audit.run.log();
        const std::vector<Improvement>& all = m_outcome.improvements.all();
        log.forEach(0, all.empty() ? 0 : log.size(), [&](const Event& event, Position index) {
            const std::size_t number = event.improvementNumber();
            if (event.kind() == EventKind::Solution && number > 0 && number <= all.size())
                checkImprovement(all[number - 1], index);
        });
        checkOutcome();
    }

private:
    /// The cost of a path that is known to exist, and so no less than the cheapest.
    double leastKnownCost() const
    {
        if (m_optimum || !m_logged.areAnswersComparable)
            return m_optimum.value_or(infiniteCost);
        const std::optional<Improvement>& best = m_outcome.improvements.best();
        return std::min({m_logged.leastCost, best ? best->cost : infiniteCost,
                         m_outcome.route ? m_outcome.route->cost : infiniteCost});
    }

    void checkFlaw(const std::string& flaw, Position index)
    {
        if (!m_areFlawsExplained && m_flaws.insert(flaw).second)
            m_faults.add(index, FaultKind::BrokenPath, m_audit.goal, [&] { return flaw; });
    }

    void checkImprovement(const Improvement& improvement, Position index)
    {
        if (!improvement.flaw.empty()) {
            checkFlaw(improvement.flaw, index);
            return;
        }
        const double least = leastKnownCost();
        if (!m_audit.exceeds(improvement.cost, improvement.bound * least)
            || isBlamed(improvement.cost))
            return;
        m_blamedCost = improvement.cost;
        m_faults.add(index, FaultKind::BrokenBound, m_audit.goal, [&] {
            return Text::tr("this solution should cost at most {0} times the cheapest, but costs "
                            "{1}, and there is a path for {2}",
                            shortNumber(improvement.bound), shortNumber(improvement.cost),
                            shortNumber(least));
        });
    }

    /// Whether a path at this cost has been found too dear already.
    bool isBlamed(double cost) const
    {
        return cost == m_blamedCost
               || (m_faults.has(FaultKind::CheaperPath) && m_outcome.route
                   && cost == m_outcome.route->cost);
    }

    void checkOutcome()
    {
        const Position last = m_audit.lastEvent();
        const double optimum = m_optimum.value_or(infiniteCost);
        const std::optional<Route>& route = m_outcome.route;
        if (m_outcome.status == Status::InvalidPath) {
            checkFlaw(m_outcome.message, last);
        } else if (m_outcome.status == Status::NoPath && optimum != infiniteCost
                   && !m_audit.has(PATHSCOPE_INCOMPLETE)) {
            m_faults.add(last, FaultKind::FalseNoPath, m_audit.goal, [&] {
                return Text::tr("no path was found, but there is one that costs {0}",
                                shortNumber(optimum));
            });
        } else if (route && m_audit.has(PATHSCOPE_OPTIMAL) && route->cost > optimum * (1 + 2e-7)
                   && !isBlamed(route->cost)) {
            m_faults.add(last, FaultKind::SuboptimalPath, m_audit.goal, [&] {
                return Text::tr("the path costs {0}, but the cheapest costs {1}",
                                shortNumber(route->cost), shortNumber(optimum));
            });
        }
    }

    Audit& m_audit;
    const Outcome& m_outcome;
    FaultList& m_faults;
    std::optional<double> m_optimum;
    LoggedWays m_logged;
    bool m_areFlawsExplained; ///< by a link that has been blamed
    std::unordered_set<std::string> m_flaws;
    double m_blamedCost = graph::unstated;
};

} // namespace

void checkAnswers(Audit& audit, std::optional<double> optimum, const LoggedWays& logged)
{
    AnswerChecker(audit, optimum, logged).check();
}

} // namespace pathscope
