#include "stress/Stress.h"

#include "base/Strings.h"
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

class FailureHunt
{
public:
    FailureHunt(const Algorithm& algorithm, const StressOptions& options, const Task& task)
        : m_trial{algorithm, options.limits, task}
        , m_cases{.seed = options.seed,
                  .features = featuresToTry(algorithm),
                  .rules = options.rules,
                  .walks = options.onlyWalks ? Walks::All : Walks::Some,
                  .sensor = options.sensor}
        , m_count(options.cases.value_or(defaultCasesFor(algorithm)))
    {}

    Result<StressReport> run()
    {
        const Rules asked = m_cases.allowed({});
        PATHSCOPE_TRY(checkSearchable(m_trial.algorithm, {Map(), asked, Point(), Point()}));
        if (m_cases.walks != Walks::All)
            m_cases.walks = walksToTry(m_trial, asked);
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
            m_report.failure = found->kind == Failure::hang ? shrinkHang(*found) : shrunk(*found);
            PATHSCOPE_TRY(m_trial.task.proceed());
        }
        if (m_slowCases > 0)
            m_report.notices.push_back(Text::tr(
                "cases that were left unchecked, as slow rather than endless: {0}", m_slowCases));
        if (m_cases.longestSide < Map::longestSide)
            m_report.notices.push_back(
                Text::tr("to keep within the time limit, later maps had at most {0} cells a side",
                         m_cases.longestSide));
        m_report.seconds = stopwatch.seconds();
        return m_report;
    }

private:
    std::optional<Failure> nextFailure()
    {
        std::mutex mutex;
        std::map<int, Failure> failures;
        const int first = firstThat(m_report.cases, m_count, m_trial.task, [&](int number) {
            std::ignore = m_trial.task.advance(number, m_count);
            const Problem problem = m_cases.at(number);
            const Stopwatch stopwatch;
            // A second search takes another process, and its faults show on almost any map.
            const auto failure = number % 8 == 7 && !problem.isWalk() ? m_trial.searchTwice(problem)
                                                                      : m_trial.search(problem);
            const std::scoped_lock lock(mutex);
            if (failure)
                failures.emplace(number, *failure);
            else if (m_passingSeconds.size() < 100)
                m_passingSeconds.push_back(stopwatch.seconds());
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
        const auto failureOn = [&](const Problem& problem) {
            const auto failure = found.kind == Failure::secondSearch ? m_trial.searchTwice(problem)
                                                                     : m_trial.search(problem);
            return failure && failure->isLike(found) ? failure : std::nullopt;
        };
        const Problem least = leastLike(found, Simpler::FewerWalls, [&](const Problem& problem) {
            return failureOn(problem).has_value();
        });
        if (const auto failure = failureOn(least))
            return *failure;
        m_report.notices.push_back(
            Text::tr("the failure does not come every time, so the case is not shrunk"));
        return found;
    }

    /// Far less than the limit, and yet well more than a search usually takes.
    double briefSeconds()
    {
        std::ranges::sort(m_passingSeconds);
        const double usual =
            m_passingSeconds.empty() ? 0 : m_passingSeconds[m_passingSeconds.size() / 2];
        return std::min(std::max(m_trial.limits.seconds / 20, 4 * usual), m_trial.limits.seconds);
    }

    /// The least map that takes more than a brief time takes little more, if the algorithm is only
    /// slow. So one that still passes the whole limit is a hang.
    std::optional<Failure> shrinkHang(const Failure& found)
    {
        Trial brief = m_trial;
        brief.limits.seconds = briefSeconds();
        const Problem least =
            leastLike(found, Simpler::FewerOpenCells,
                      [&](const Problem& problem) { return brief.overruns(problem); });
        if (!m_trial.overruns(least)) {
            ++m_slowCases;
            if (least != found.problem())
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
    std::vector<double> m_passingSeconds;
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
    if (failure.cell)
        project.view["pinnedCell"] = QJsonArray{failure.cell->x, failure.cell->y};
    return project;
}

} // namespace pathscope
