// The subgoal hierarchy against entries of the GPPC, each wrapped by `new-plugin --gppc`.
#include "bench/BenchRow.h"
#include "benchmarks/Harness.h"
#include "solvers/RunnerProcess.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace pathscope::testing {

namespace {

constexpr int queriesOnAMap = 400;

struct Champion
{
    const char* name;
    const char* variable; ///< names its library
};

/// Preparing is held to the first.
constexpr std::array champions{Champion{"SGCH-JPD", "PATHSCOPE_SGCH_JPD"},
                               Champion{"subgoal-fast", "PATHSCOPE_SUBGOAL_FAST"},
                               Champion{"JPS+", "PATHSCOPE_JPS_PLUS"}};

struct PreparedTimes
{
    double preparing = 0;
    double query = 0;
};

/// Prepares once, and gives the mean of each query's median of three rounds.
PreparedTimes preparedTimesOf(const BenchPlan& plan, const QString& specification)
{
    const Algorithm algorithm = algorithmOf(specification);
    RunnerProcess runner({}, {});
    if (!runner.start(*algorithm.image) || !runner.prepare(plan.maps.front(), algorithm.values))
        qFatal("%s did not prepare", qPrintable(specification));
    PreparedTimes times;
    std::vector<std::vector<double>> rounds(plan.queries.size());
    for (std::size_t asked = 0; asked < 3 * rounds.size(); ++asked) {
        const BenchQuery& query = plan.queries[asked % rounds.size()];
        const Outcome outcome = runner.search(query.start, query.goal, nullptr);
        if (BenchRow::of(query, {}, outcome).verdict != Verdict::Optimal)
            qFatal("%s is wrong on %s row %d", qPrintable(specification), query.scenario.c_str(),
                   query.row);
        rounds[asked % rounds.size()].push_back(outcome.searchSeconds.value());
        // An entry is not charged for reading back the index that it wrote.
        times.preparing =
            outcome.measure("prepare_preprocess_seconds").value_or(outcome.prepareSeconds.value());
    }
    for (const std::vector<double>& seconds : rounds)
        times.query += median(seconds) / double(rounds.size());
    return times;
}

/// Returns our time to prepare, as a share of the first champion's.
double raceChampions(const std::string& map, const BenchPlan& plan)
{
    const PreparedTimes ours = preparedTimesOf(plan, "subgoal");
    std::vector<PreparedTimes> theirs;
    std::vector<std::string> details;
    for (const auto& [name, variable] : champions) {
        theirs.push_back(preparedTimesOf(plan, qEnvironmentVariable(variable)));
        details.push_back(fmt::format("{} {:.3g}", name, theirs.back().query * 1e6));
    }
    const double best = std::ranges::min(theirs, {}, &PreparedTimes::query).query;
    atLeast("subgoal against the best entry, " + map, best / ours.query, 2,
            fmt::format("{:.3g} µs against {}; prepares in {}", ours.query * 1e6,
                        fmt::join(details, ", "),
                        versus(ours.preparing, theirs.front().preparing)));
    return ours.preparing / theirs.front().preparing;
}

BenchPlan randomQueriesOn(const char* kind, int side)
{
    return must(
        planBench({.randomQueries = queriesOnAMap, .diagonals = true}, generated(kind, side), {}));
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
