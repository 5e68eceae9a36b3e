#include "stress/Stress.h"

#include "analysis/JointSearch.h"
#include "base/Strings.h"
#include "grid/PlanCheck.h"
#include "solvers/ProgramRun.h"
#include "solvers/Recipes.h"
#include "solvers/Replanner.h"
#include "stress/Cases.h"
#include "stress/FirstThat.h"
#include "stress/Shrinking.h"

#include <QJsonArray>

namespace pathscope {

namespace {

/// An interpreter takes far longer to start than a library.
int defaultCasesFor(const Algorithm& algorithm)
{
    return algorithm.image && algorithm.image->interpreter.empty() ? 1000 : 200;
}

/// A program cannot say what it supports, so it is asked only what every one must answer.
std::uint32_t featuresToTry(const Algorithm& algorithm)
{
    return algorithm.isProgram() ? 0 : algorithm.features;
}

/// Only an instance that is prepared for a changing map tells whether it takes updates.
Walks walksToTry(const Trial& trial, Rules rules)
{
    if (trial.algorithm.isProgram())
        return Walks::Some;
    const Map map(2, 1);
    const auto planner = makeReplanner(trial.algorithm, map, rules, featuresOf(map, rules),
                                       trial.limits, trial.task);
    const Outcome outcome = planner->search({}, {0, 0}, {1, 0}, nullptr);
    if (outcome.has(PATHSCOPE_REAL_TIME))
        return Walks::FirstAndMost;
    return planner->keepsState() ? Walks::Most : Walks::Some;
}

/// Nor can a program say that it is for agents.
Crowds crowdsToTry(const Algorithm& algorithm, const StressOptions& options, Rules rules)
{
    if (options.onlyAgents || algorithm.needsAgents())
        return Crowds::All;
    const bool takesBoth = !algorithm.isProgram() && algorithm.takesAgents;
    return takesBoth && !options.onlyWalks && !rules.diagonals ? Crowds::Half : Crowds::None;
}

/// Whether a sound algorithm may search it for ever, or as good as. The work of conflict-based
/// search multiplies with each step that agents lose to each other, and with the room that
/// they have to cross in. Without a plan it has no end.
bool mayTakeLong(const Problem& problem)
{
    constexpr int mostStepsLost = 4;
    constexpr int mostCells = 25;
    if (!problem.hasAgents())
        return false;
    if (problem.map.width() * problem.map.height() > mostCells || !isTiny(problem))
        return true;
    const std::optional<Plan> cheapest = cheapestPlan(problem);
    return !cheapest
           || cheapest->sumOfCosts()
                  > lowerBoundOf(problem.map, problem.agents).value().value() + mostStepsLost;
}

class FailureHunt
{
public:
    FailureHunt(const Algorithm& algorithm, const StressOptions& options, const Task& task)
        : m_trial{algorithm, options.limits, task, options.promise}
        , m_cases{.seed = options.seed,
                  .features = featuresToTry(algorithm),
                  .rules = options.rules,
                  .walks = options.onlyWalks ? Walks::All : Walks::Some,
                  .sensor = options.sensor}
        , m_count(options.cases.value_or(defaultCasesFor(algorithm)))
    {
        m_cases.crowds = crowdsToTry(algorithm, options, m_cases.allowed({}));
    }

    Result<StressReport> run()
    {
        PATHSCOPE_TRY(checkAskable());
        if (m_cases.walks != Walks::All && m_cases.crowds != Crowds::All)
            m_cases.walks = walksToTry(m_trial, m_cases.allowed({}));
        const Stopwatch stopwatch;
        while (!m_report.failure) {
            const std::optional<Failure> found = nextFailure();
            PATHSCOPE_TRY(m_trial.task.proceed());
            if (!found)
                break;
            // A command that is mistyped is no fault of an algorithm.
            if (found->kind == Failure::crash && m_trial.algorithm.isProgram())
                PATHSCOPE_TRY(checkStartable(m_trial.algorithm, found->problem(), m_trial.limits,
                                             m_trial.task));
            m_report.firstArea = found->problem().map.area();
            m_report.firstAgentCount = found->problem().agents.size();
            m_report.failure = found->kind == Failure::hang ? shrinkHang(*found) : shrunk(*found);
            PATHSCOPE_TRY(m_trial.task.proceed());
        }
        if (m_slowCases > 0)
            m_report.notices.push_back(Text::tr(
                "cases that were left unchecked, as slow rather than endless: {0}", m_slowCases));
        if (m_cutShort > 0 && !m_report.failure)
            m_report.notices.push_back(
                Text::tr("cases that were cut short, as hard or without a plan: {0}", m_cutShort));
        if (m_cases.longestSide < Map::longestSide)
            m_report.notices.push_back(
                Text::tr("to keep within the time limit, later maps had at most {0} cells a side",
                         m_cases.longestSide));
        m_report.seconds = stopwatch.seconds();
        return m_report;
    }

private:
    Result<> checkAskable() const
    {
        Problem sample{Map(), m_cases.allowed({})};
        if (m_cases.crowds == Crowds::All)
            sample.agents.emplace_back();
        else
            sample.start = sample.goal = Point();
        // So that walks and agents are refused together.
        if (m_cases.walks == Walks::All && sample.hasAgents())
            sample.sensor = 1;
        return checkSearchable(m_trial.algorithm, sample);
    }

    /// What came of one search, or of two.
    struct Verdict
    {
        std::optional<Failure> failure;
        bool wasCutShort = false;
        std::optional<double> seconds; ///< if it passed, and had the whole time limit
    };

    /// A case that may take long gets only a moment, and passing a limit is then no failure.
    Verdict judge(const Problem& problem, bool asksTwice) const
    {
        const bool isHard = mayTakeLong(problem);
        Trial trial = m_trial;
        if (isHard)
            trial.limits.seconds = briefSeconds(100);
        const Stopwatch stopwatch;
        const auto failure = asksTwice ? trial.searchTwice(problem) : trial.search(problem);
        if (isHard && failure && failure->run->outcome()->status == Status::Stopped)
            return {.wasCutShort = true};
        return {failure, false,
                failure || isHard ? std::nullopt : std::optional(stopwatch.seconds())};
    }

    std::optional<Failure> nextFailure()
    {
        std::map<int, Failure> failures;
        const int first = firstThat(m_report.cases, m_count, m_trial.task, [&](int number) {
            std::ignore = m_trial.task.advance(number, m_count);
            const Problem problem = m_cases.at(number);
            const auto [failure, wasCutShort, seconds] =
                judge(problem, m_cases.isAskedTwice(number) && !problem.isWalk());
            const std::scoped_lock lock(m_mutex);
            if (failure)
                failures.emplace(number, *failure);
            m_cutShort += int(wasCutShort);
            if (seconds && m_passingSeconds.size() < 100)
                m_passingSeconds.insert(std::ranges::upper_bound(m_passingSeconds, *seconds),
                                        *seconds);
            return failure.has_value();
        });
        m_report.cases = std::min(first + 1, m_count);
        return first < m_count ? std::optional(failures.at(first)) : std::nullopt;
    }

    Problem leastLike(const Failure& found, Simpler aim,
                      const std::function<bool(const Problem&)>& fails) const
    {
        const auto stillFails = [&](const Problem& problem) {
            return m_cases.admits(problem) && fails(problem);
        };
        return shrink(found.problem(), aim, stillFails, m_trial.task);
    }

    Failure shrunk(const Failure& found)
    {
        const bool asksTwice = found.kind == Failure::secondSearch;
        // Agents are easiest to follow where they have no room to spare.
        const Simpler aim =
            found.problem().hasAgents() ? Simpler::FewerOpenCells : Simpler::FewerWalls;
        const Problem least = leastLike(found, aim, [&](const Problem& problem) {
            const auto failure = judge(problem, asksTwice).failure;
            return failure && failure->isLike(found);
        });
        if (const auto failure = asksTwice ? m_trial.searchTwice(least) : m_trial.search(least);
            failure && failure->isLike(found))
            return *failure;
        m_report.notices.push_back(
            Text::tr("the failure does not come every time, so the case is not shrunk"));
        return found;
    }

    /// One of so many parts of the limit, and yet well more than a search usually takes.
    double briefSeconds(int parts) const
    {
        const std::scoped_lock lock(m_mutex);
        if (m_passingSeconds.empty())
            return m_trial.limits.seconds / 20;
        const double usual = m_passingSeconds[m_passingSeconds.size() / 2];
        return std::min(std::max(m_trial.limits.seconds / parts, 4 * usual),
                        m_trial.limits.seconds);
    }

    /// The least map that takes more than a brief time takes little more, if the algorithm is only
    /// slow. So one that still passes the whole limit is a hang.
    std::optional<Failure> shrinkHang(const Failure& found)
    {
        Trial brief = m_trial;
        brief.limits.seconds = briefSeconds(20);
        const Problem least =
            leastLike(found, Simpler::FewerOpenCells, [&](const Problem& problem) {
                return !mayTakeLong(problem) && brief.overruns(problem);
            });
        if (!m_trial.overruns(least)) {
            ++m_slowCases;
            if (least != found.problem() && !least.hasAgents())
                keepBelow(least.map);
            return std::nullopt;
        }
        // Its first moments show where it is stuck, without millions of events.
        Failure failure = brief.search(least).value_or(found);
        if (!failure.isLike(found))
            return found;
        failure.message =
            Text::tr("the search does not end within {0} s", shortNumber(m_trial.limits.seconds));
        return failure;
    }

    void keepBelow(const Map& slow)
    {
        int openCells = 0;
        slow.area().forEach([&](Point cell) { openCells += isWall(slow.tiles.at(cell)) ? 0 : 1; });
        m_cases.longestSide =
            std::max(std::min(int(std::sqrt(openCells)), m_cases.longestSide - 1), 3);
    }

    Trial m_trial;
    Cases m_cases;
    int m_count;
    int m_slowCases = 0;
    mutable std::mutex m_mutex;           ///< for the next two
    std::vector<double> m_passingSeconds; ///< in rising order
    int m_cutShort = 0;
    StressReport m_report;
};

} // namespace

Result<StressReport> findFailingCase(const Algorithm& algorithm, const StressOptions& options,
                                     const Task& task)
{
    return FailureHunt(algorithm, options, task).run();
}

Project projectOf(const Failure& failure, const Algorithm& algorithm)
{
    Project project{.problem = failure.problem(), .view = {{"isLive", true}}};
    project.add({.run = failure.run, .recipe = recipeOf(algorithm)});
    if (failure.event) {
        project.view["event"] = qint64(*failure.event + 1);
        project.view["iteration"] = qint64(failure.run->log().iterationAt(*failure.event + 1));
    }
    if (failure.time) {
        QJsonArray agents;
        std::ranges::copy(failure.agents, std::back_inserter(agents));
        project.view["chosenAgents"] = agents;
        project.view["plan"] = QJsonObject{{"time", *failure.time}};
    } else if (failure.cell)
        project.view["pinnedCell"] = QJsonArray{failure.cell->x, failure.cell->y};
    return project;
}

} // namespace pathscope
