// The subgoal hierarchy against entries of the GPPC, each wrapped by `new-plugin --gppc`.
#include "bench/BenchRow.h"
#include "benchmarks/Harness.h"
#include "solvers/RunnerProcess.h"

#include <deque>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace pathscope::testing {

namespace {

constexpr int queriesOnAMap = 400;
constexpr int rounds = 9;

struct Champion
{
    const char* name;
    const char* variable; ///< names its library
};

/// Preparing is held to the first.
constexpr std::array champions{Champion{"SGCH-JPD", "PATHSCOPE_SGCH_JPD"},
                               Champion{"subgoal-fast", "PATHSCOPE_SUBGOAL_FAST"},
                               Champion{"JPS+", "PATHSCOPE_JPS_PLUS"}};

/// One algorithm, prepared once, and the times of its answers.
class Racer
{
public:
    Racer(const BenchPlan& plan, const QString& specification)
        : m_plan(plan)
        , m_specification(specification)
        , m_seconds(plan.queries.size())
    {
        const Algorithm algorithm = algorithmOf(specification);
        if (!m_runner.start(*algorithm.image)
            || !m_runner.prepare(plan.maps.front(), algorithm.values))
            qFatal("%s did not prepare", qPrintable(specification));
    }

    void runRound()
    {
        for (std::size_t index = 0; index < m_seconds.size(); ++index) {
            const BenchQuery& query = m_plan.queries[index];
            const Outcome outcome = m_runner.search(query.start, query.goal, nullptr);
            if (BenchRow::of(query, {}, outcome).verdict != Verdict::Optimal)
                qFatal("%s is wrong on %s row %d", qPrintable(m_specification),
                       query.scenario.c_str(), query.row);
            m_seconds[index].push_back(outcome.searchSeconds.value());
            // An entry is not charged for reading back the index that it wrote.
            m_preparing = outcome.measure("prepare_preprocess_seconds")
                              .value_or(outcome.prepareSeconds.value());
        }
    }

    double preparing() const { return m_preparing; }

    /// The mean of each query's median.
    double query() const
    {
        double sum = 0;
        for (const std::vector<double>& seconds : m_seconds)
            sum += median(seconds);
        return sum / double(m_seconds.size());
    }

private:
    const BenchPlan& m_plan;
    QString m_specification;
    RunnerProcess m_runner{{}, {}};
    std::vector<std::vector<double>> m_seconds;
    double m_preparing = 0;
};

/// Returns our time to prepare, as a share of the first champion's.
double raceChampions(const std::string& map, const BenchPlan& plan)
{
    Racer ours(plan, "subgoal");
    std::deque<Racer> theirs;
    for (const Champion& champion : champions)
        theirs.emplace_back(plan, qEnvironmentVariable(champion.variable));
    // In turns, so that a busy moment of the machine slows all alike.
    for (int round = 0; round < rounds; ++round) {
        ours.runRound();
        std::ranges::for_each(theirs, &Racer::runRound);
    }

    std::vector<std::string> details;
    details.reserve(champions.size());
    for (std::size_t index = 0; index < champions.size(); ++index)
        details.push_back(
            fmt::format("{} {:.3g}", champions.at(index).name, theirs[index].query() * 1e6));
    const double best = std::ranges::min_element(theirs, {}, &Racer::query)->query();
    atLeast("subgoal against the best entry, " + map, best / ours.query(), 2,
            fmt::format("{:.3g} µs against {}; prepares in {}", ours.query() * 1e6,
                        fmt::join(details, ", "),
                        versus(ours.preparing(), theirs.front().preparing())));
    return ours.preparing() / theirs.front().preparing();
}

BenchPlan randomQueriesOn(const char* kind, int side)
{
    return planOf(generated(kind, side), {.randomQueries = queriesOnAMap, .diagonals = true});
}

} // namespace

void benchSubgoal()
{
    const std::string work = "subgoal against the GPPC's entries";
    if (dataPath().isEmpty())
        return absent(work, "PATHSCOPE_DATA is not set");
    for (const auto& [name, variable] : champions) {
        if (qEnvironmentVariableIsEmpty(variable))
            return absent(work, fmt::format("{} does not name the library of {}", variable, name));
    }

    double slowest = 0;
    const auto race = [&](const std::string& map, const BenchPlan& plan) {
        slowest = std::max(slowest, raceChampions(map, plan));
    };
    if (qEnvironmentVariableIsSet("PATHSCOPE_TUNING")) {
        for (const char* map : {"den520d", "Boston_0_512"})
            race(map, planOf(map, queriesOnAMap));
    } else {
        for (const char* map : {"arena", "lak203d", "brc202d", "AR0011SR", "Berlin_0_256",
                                "Paris_0_1024", "16room_000", "maze512-8-0"})
            race(map, planOf(map, queriesOnAMap));
        race("a narrow maze", randomQueriesOn("backtracker", 511));
        // At 512 cells a side, SGCH-JPD takes minutes to prepare one.
        race("scattered walls", randomQueriesOn("random", 128));
    }
    atMost("subgoal's preparing against SGCH-JPD's, worst map", slowest, 1, "");
}

} // namespace pathscope::testing
