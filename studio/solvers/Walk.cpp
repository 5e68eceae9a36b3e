#include "solvers/Walk.h"

#include "solvers/Replanner.h"
#include "solvers/Robot.h"

#include <set>
#include <unordered_map>

namespace pathscope {

namespace {

/// A search that has learnt something says so in a measure of this name.
constexpr std::string_view learning = "learnt";
/// How often a robot may ask in one cell, with nothing learnt in between.
constexpr int mostIdleVisits = 100;

/// A plan that follows wrong values goes round until its author's own limit stops it. Where it then
/// ends tells nothing, so it is cut where it first comes back.
void explainLoop(Outcome& search, Point goal)
{
    std::vector<Point>& cells = search.attempt;
    if (cells.empty() || cells.back() == goal)
        return;
    std::set<std::pair<int, int>> passed{{cells[0].x, cells[0].y}};
    for (std::size_t index = 1; index < cells.size(); ++index) {
        if (cells[index] == cells[index - 1]
            || passed.emplace(cells[index].x, cells[index].y).second)
            continue;
        search.message = Text::tr("the plan goes round in a loop: from {0} it leads back to {1}",
                                  toText(cells[index - 1]), toText(cells[index]));
        cells.resize(index + 1);
        return;
    }
}

/// The searches of a walk, added up.
class Tally
{
public:
    void add(const Outcome& search)
    {
        if (m_count++ == 0) {
            m_sum.traits = search.traits;
            m_sum.prepareSeconds = search.prepareSeconds;
            m_sum.prepareBytes = search.prepareBytes;
        } else if (search.searchSeconds) {
            m_longest = std::max(m_longest, *search.searchSeconds);
        }
        m_sum.expanded += search.expanded;
        m_sum.generated += search.generated;
        m_sum.peakBytes = std::max(m_sum.peakBytes, search.peakBytes);
        if (search.searchSeconds)
            m_sum.searchSeconds = m_sum.searchSeconds.value_or(0) + *search.searchSeconds;
        for (const Measurement& measure : search.measures) {
            const auto known = std::ranges::find(m_sum.measures, measure.name, &Measurement::name);
            if (known == m_sum.measures.end())
                m_sum.measures.push_back(measure);
            else if (!measure.name.starts_with(Measurement::preparing))
                known->value += measure.value;
        }
    }

    std::uint64_t replans() const { return std::max<std::uint64_t>(m_count, 1) - 1; }

    Outcome outcome(const Robot& robot) const
    {
        std::vector<Measurement> own{{std::string(walking::replans), double(replans())},
                                     {std::string(walking::walked), robot.route().cost},
                                     {std::string(walking::steps), double(robot.time())}};
        if (m_sum.searchSeconds)
            own.push_back({std::string(walking::longestReplan), m_longest});
        Outcome outcome = m_sum;
        std::erase_if(outcome.measures, [&](const Measurement& measure) {
            return std::ranges::count(own, measure.name, &Measurement::name) > 0;
        });
        outcome.measures.insert(outcome.measures.begin(), own.begin(), own.end());
        return outcome;
    }

private:
    Outcome m_sum;
    std::uint64_t m_count = 0;
    double m_longest = 0;
};

class Walker
{
public:
    Walker(const Algorithm& algorithm, const Problem& problem, const Limits& limits,
           Scrutiny scrutiny, Run* run, const Task& task)
        : m_goal(problem.goal.value())
        , m_scrutiny(scrutiny)
        , m_run(run)
        , m_watchdog(limits, task)
        , m_log(run)
        , m_robot(problem, m_log)
        , m_planner(makeReplanner(algorithm, m_robot.belief(), problem.rules, featuresOf(problem),
                                  limits, task))
    {}

    Outcome walk()
    {
        std::optional<Halt> end;
        while (!end) {
            end = turn();
            if (const auto written = m_log.flush(); !written)
                end = Halt{Status::Stopped, written.error().cause};
        }
        Outcome outcome = m_tally.outcome(m_robot);
        outcome.end(end->status, end->message);
        if (outcome.status == Status::Solved)
            outcome.route = m_robot.route();
        else
            outcome.attempt = m_robot.route().cells;
        return outcome;
    }

    Replanner& planner() { return *m_planner; }

private:
    /// Makes one step, after a search if that is due. Returns how the walk has ended, if it has.
    std::optional<Halt> turn()
    {
        const bool hasSearched = m_robot.time() > 0;
        if (hasSearched && m_robot.cell() == m_goal)
            return Halt{Status::Solved};
        if (const auto halt = m_watchdog.checkTime())
            return halt;
        if (m_robot.time() == Timetable::mostSteps)
            return Halt{Status::Stopped,
                        Text::tr("the robot passed the limit of {0} steps", Timetable::mostSteps)};
        if (m_robot.hasNews() || (m_plan.empty() && !m_isBarred)) {
            if (const auto halt = replan())
                return halt;
        }
        if (m_robot.cell() == m_goal)
            return Halt{Status::Solved};
        if (m_isBarred && !m_robot.hasChangesToWaitFor())
            return Halt{Status::NoPath};
        m_robot.step(m_plan.empty() ? m_robot.cell() : m_plan.back());
        if (!m_plan.empty())
            m_plan.pop_back();
        return std::nullopt;
    }

    std::optional<Halt> replan()
    {
        const Point here = m_robot.cell();
        m_plan.clear();
        // Few algorithms expect a goal in a wall, and nobody needs them to tell what that means.
        m_isBarred = groundCost(m_robot.belief(), m_goal) == infiniteCost;
        const bool hasNews = m_robot.hasNews();
        std::ranges::copy(m_robot.takeNews(), std::back_inserter(m_untold));
        if (m_isBarred)
            return std::nullopt;
        m_log.replan(here, !m_planner->keepsState() && !m_untold.empty());
        if (!m_planner->keepsState() && m_untold.empty())
            m_log.reset();
        if (const auto written = m_log.flush(); !written)
            return Halt{Status::Stopped, written.error().cause};
        Outcome search = m_planner->search(std::exchange(m_untold, {}), here, m_goal, m_run);
        m_tally.add(search);
        if (search.wasStopped)
            search.end(Status::Stopped, search.notices.back());
        else if (search.isComplete() && search.status != Status::NoPath && !search.route)
            search.end(Status::InvalidPath,
                       Text::tr("the answer has a cost, but no path on the map"));
        explainLoop(search, m_goal);
        m_log.answer(here, search);
        if (!search.isComplete())
            return blame(search.status, search.message);
        if (const auto objection = scrutinise(search))
            return blame(Status::InvalidPath, objection->message);
        m_isBarred = !search.route;
        if (const auto& route = search.route) {
            const bool isOfSteps = route->points.empty() && !search.has(PATHSCOPE_ANY_ANGLE);
            adopt(isOfSteps ? route->cells : stepsAlong(*route));
        }
        return m_isBarred ? std::nullopt : watchForCircles(search, hasNews);
    }

    std::optional<Referee::Objection> scrutinise(const Outcome& search)
    {
        if (m_scrutiny == Scrutiny::Legality)
            return std::nullopt;
        return m_robot.referee().judge(m_robot.cell(), m_goal, search.cost().value_or(infiniteCost),
                                       search.traits);
    }

    Halt blame(Status status, const std::string& why) const
    {
        return {status, nameOfSearch(m_tally.replans(), m_robot.time()) + ": " + why};
    }

    void adopt(const std::vector<Point>& cells) { m_plan.assign(cells.rbegin(), cells.rend() - 1); }

    /// A robot moves by the grid's steps, so it takes the cheapest between a plan's far corners.
    std::vector<Point> stepsAlong(const Route& route)
    {
        std::vector<Point> cells{m_robot.cell()};
        const auto addLeg = [&](Point next) {
            const auto steps = m_robot.referee().router().cheapestPath(cells.back(), next);
            cells.insert(cells.end(), steps.begin() + (steps.empty() ? 0 : 1), steps.end());
        };
        std::ranges::for_each(route.cells, addLeg);
        if (route.cells.back() != m_goal && !route.points.empty())
            addLeg(m_goal); // It may end on the goal's edge.
        return cells;
    }

    /// A search that looks only so far cannot tell that the goal is cut off, so we do.
    std::optional<Halt> watchForCircles(const Outcome& search, bool hasNews)
    {
        m_quietSearches = hasNews ? 0 : m_quietSearches + 1;
        if (hasNews || search.measure(learning).value_or(0) != 0)
            m_idleVisits = {};
        const Point here = m_robot.cell();
        const bool isCircling =
            ++m_idleVisits[m_robot.belief().geometry().cellAt(here)] > mostIdleVisits;
        const bool isDoubtful = m_quietSearches >= 64 && std::has_single_bit(m_quietSearches);
        if ((isCircling || isDoubtful)
            && m_robot.referee().router().leastCost(here, m_goal) == infiniteCost) {
            m_isBarred = true;
            m_plan.clear();
        } else if (isCircling) {
            m_log.circling(here);
            return blame(Status::Stopped,
                         Text::tr("the robot goes round in circles: it has asked {0} times in {1}, "
                                  "and learnt nothing in between",
                                  mostIdleVisits, toText(here)));
        }
        return std::nullopt;
    }

    Point m_goal;
    Scrutiny m_scrutiny;
    Run* m_run;
    Watchdog m_watchdog;
    WalkLog m_log;
    Robot m_robot;
    std::unique_ptr<Replanner> m_planner;
    Tally m_tally;
    std::vector<CellUpdate> m_untold;
    std::vector<Point> m_plan; ///< backwards, so the next cell is the last
    bool m_isBarred = false;   ///< the robot believes that there is no path
    std::uint64_t m_quietSearches = 0;
    std::unordered_map<Cell, int> m_idleVisits;
};

} // namespace

Outcome walk(const Algorithm& algorithm, const Problem& problem, const Limits& limits,
             Scrutiny scrutiny, Run* run, std::string& printed, const Task& task)
{
    Walker walker(algorithm, problem, limits, scrutiny, run, task);
    Outcome outcome = walker.walk();
    printed += walker.planner().takeOutput();
    return outcome;
}

Outcome transcribeWalk(const Algorithm& algorithm, const Problem& problem, const Limits& limits,
                       std::string& job, const Task& task)
{
    Walker walker(algorithm, problem, limits, Scrutiny::Legality, nullptr, task);
    walker.planner().transcribeTo(job);
    return walker.walk();
}

} // namespace pathscope
