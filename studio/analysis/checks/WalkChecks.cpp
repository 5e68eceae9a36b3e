#include "analysis/checks/WalkChecks.h"

#include "analysis/checks/FaultList.h"
#include "grid/Referee.h"

namespace pathscope {

namespace {

class WalkChecker
{
public:
    explicit WalkChecker(const Run& run)
        : m_outcome(run.outcome())
        , m_goal(run.problem().goal.value_or(run.problem().start.value_or(Point())))
        , m_walk(run.walkAtFirst())
        , m_referee(belief(), run.problem().rules, featuresOf(run.problem()))
        , m_faults(run.nodes())
    {}

    void take(const Event& event, Position index)
    {
        m_walk.apply(event, index, [this](Point cell) {
            const CellUpdate update = CellUpdate::of(belief(), cell);
            m_referee.apply({&update, 1});
        });
        const auto blame = [&](FaultKind kind, const std::string& message) {
            m_faults.add(index, kind, event.node(), [&] { return message; });
        };
        // The walk ends at either of these, and its message says which search it was.
        if (event.kind() == EventKind::Circling)
            blame(FaultKind::Circling, withoutId(m_outcome->message));
        if (event.kind() != EventKind::Answer)
            return;
        if (std::isnan(event.planCost())) {
            blame(FaultKind::BrokenPath, withoutId(m_outcome->message));
        } else if (const auto objection = m_referee.judge(m_walk.robot(), m_goal, event.planCost(),
                                                          m_outcome->traits)) {
            blame(
                objection->kind == Referee::Objection::Kind::Suboptimal ? FaultKind::SuboptimalPath
                                                                        : FaultKind::FalseNoPath,
                nameOfSearch(m_walk.searchCount() - 1, m_walk.time()) + ": " + objection->message);
        }
    }

    CheckReport takeReport() { return m_faults.takeReport(); }

private:
    const Map& belief() const { return m_walk.surroundings().belief(); }

    /// A run's message begins with its algorithm's id, which a fault's does not.
    std::string withoutId(const std::string& message) const
    {
        const std::size_t start =
            message.find(nameOfSearch(m_walk.searchCount() - 1, m_walk.time()));
        return message.substr(start == std::string::npos ? 0 : start);
    }

    std::shared_ptr<const Outcome> m_outcome;
    Point m_goal;
    WalkState m_walk;
    Referee m_referee;
    FaultList m_faults;
};

} // namespace

Result<CheckReport> checkWalk(const Run& run, const Task& task)
{
    WalkChecker checker(run);
    const EventLog& log = run.log();
    constexpr Position batch = 1 << 10;
    for (Position begin = 0; begin < log.size(); begin += batch) {
        PATHSCOPE_TRY(task.advance(double(begin), double(log.size())));
        log.forEach(begin, std::min(begin + batch, log.size()),
                    [&](const Event& event, Position index) {
                        if (kinds::ofTheWalk.contains(event.kind()))
                            checker.take(event, index);
                    });
    }
    return checker.takeReport();
}

} // namespace pathscope
