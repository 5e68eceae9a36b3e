#include "analysis/PlanStudy.h"

#include "analysis/PlanQueries.h"

namespace pathscope {

namespace {

/// Counts in the cells of a map. A row is made when it is first counted in.
class TallyKeeper
{
public:
    explicit TallyKeeper(const Map& map)
        : m_area(map.area())
        , m_tally{{map.width(), map.height(), 0}}
        , m_rows(map.height())
    {}

    void add(Point cell, int amount)
    {
        if (!m_area.contains(cell))
            return;
        std::uint32_t*& row = m_rows[cell.y];
        if (!row)
            row = m_tally.counts.mutableRow(cell.y).data();
        m_tally.most = std::max(m_tally.most, row[cell.x] += amount);
    }

    PlanStudy::Tally take() { return std::move(m_tally); }

private:
    Area m_area;
    PlanStudy::Tally m_tally;
    std::vector<std::uint32_t*> m_rows;
};

/// A count at each time, kept as its changes.
class CountOverTime
{
public:
    explicit CountOverTime(int lastStep)
        : m_changes(std::size_t(lastStep) + 2)
    {}

    void addFrom(int time) { ++changeAt(time); }
    void addBetween(int from, int until)
    {
        ++changeAt(from);
        --changeAt(until);
    }

    void addTo(Series& series, PlanCurve curve) const
    {
        Series::Field& field = series.fields.emplace_back();
        field.name = planCurveIds[std::size_t(curve)];
        field.buckets.resize(series.lastIteration / series.iterationsPerBucket + 1);
        int count = 0;
        for (std::size_t time = 0; time <= series.lastIteration; ++time) {
            count += m_changes[time];
            field.buckets[time / series.iterationsPerBucket].add(count);
            field.overall.add(count);
        }
    }

private:
    int& changeAt(int time) { return m_changes[std::clamp(time, 0, int(m_changes.size()) - 1)]; }

    std::vector<int> m_changes;
};

} // namespace

std::string titleOfPlanCurve(std::string_view id)
{
    return std::array{Text::tr("Agents arrived"), Text::tr("Agents moving"),
                      Text::tr("Agents waiting"), Text::tr("Errands done")}
        .at(std::ranges::find(planCurveIds, id) - planCurveIds.begin());
}

Result<PlanStudy> studyPlan(const Plan& plan, const Problem& problem, const Task& task)
{
    const int lastStep = plan.lastStep();
    PlanStudy study;
    TallyKeeper traffic(problem.map);
    TallyKeeper waits(problem.map);
    CountOverTime finished(lastStep);
    CountOverTime moving(lastStep);
    CountOverTime waiting(lastStep);
    for (int agent = 0; agent < plan.agentCount(); ++agent) {
        PATHSCOPE_TRY(task.proceed());
        int& waited = study.waits.emplace_back();
        forEachDeed(
            plan, agent,
            [&](const Wait& wait) {
                waited += wait.until - wait.from;
                waits.add(wait.cell, wait.until - wait.from);
                waiting.addBetween(wait.from, wait.until);
            },
            [&](int time, Pose before, Pose after) {
                moving.addBetween(time - plan.stepsPerMove, time);
                if (before.place() != after.place())
                    traffic.add(after.cell(), 1);
            });
        const AgentPath& path = plan.paths[agent];
        if (!plan.isLifelong() && path.end() == problem.agents.at(agent).goal)
            finished.addFrom(path.arrival());
    }
    for (const Errand& errand : plan.errands) {
        if (plan.isLifelong() && errand.isDone)
            finished.addFrom(errand.until);
    }

    study.traffic = traffic.take();
    study.waiting = waits.take();
    study.series.lastIteration = lastStep;
    study.series.iterationsPerBucket = std::size_t(lastStep) / Series::mostBuckets + 1;
    if (!plan.isLifelong() || !plan.errands.empty())
        finished.addTo(study.series, plan.isLifelong() ? PlanCurve::Errands : PlanCurve::Arrived);
    moving.addTo(study.series, PlanCurve::Moving);
    waiting.addTo(study.series, PlanCurve::Waiting);
    return study;
}

} // namespace pathscope
