#pragma once

#include "bench/BenchPlan.h"
#include "trace/Outcome.h"

namespace pathscope {

/// Legal is for an answer whose cost cannot be compared with the least, such as a plan
/// that is dearer than its lower bound.
enum class Verdict { Optimal, Suboptimal, Legal, Wrong, Failed };

std::string_view idOf(Verdict verdict);
std::optional<Verdict> verdictOfId(std::string_view id);
/// In the user's language.
std::string nameOf(Verdict verdict);

/// A point of an anytime search's curve.
struct TimedCost
{
    double seconds = 0;
    double cost = 0;

    bool operator==(const TimedCost&) const = default;
};

/// One algorithm's answer to one query.
struct BenchRow
{
    std::string scenario;
    int row = 0;
    int bucket = 0;
    std::string algorithm;
    Status status = Status::Stopped;
    double cost = infiniteCost;
    double expectedCost = infiniteCost;
    Verdict verdict = Verdict::Failed;
    std::uint64_t expanded = 0;
    std::uint64_t generated = 0;
    std::optional<double> searchSeconds;
    std::string message;
    std::optional<double> prepareSeconds; ///< of the instance that answered
    std::string mapHash;
    std::string queryHash;
    std::string algorithmHash;
    /// What the scenario gives, where that is not the true cost. As there, 0 may mean no path.
    std::optional<double> faultyScenarioCost;
    std::uint64_t faultyLine = 0; ///< where it gives that. Not kept in CSV
    bool wasStopped = false;      ///< by a limit, and yet it has an answer: its best until then
    std::string map;              ///< its file's name
    std::string folder;           ///< the name of the scenario's
    std::optional<double> peakBytes;
    std::optional<double> prepareBytes;
    std::optional<double> reExpansions; ///< only where events were counted, as is the next
    std::optional<double> peakFrontier;
    /// Those that it reported on its way, each cheaper than the one before. Otherwise empty.
    std::vector<TimedCost> solutions;
    std::vector<Measurement> measures; ///< under the names of their columns
    int agents = 0;                    ///< if there are any, the expected cost is the lower bound
    std::optional<double> makespan;

    /// If the answer disagrees with a scenario's cost, it is judged by `trueCost`, if given.
    static BenchRow of(const BenchQuery& query, std::string algorithm, const Outcome& outcome,
                       const std::function<double()>& trueCost = {});
    /// For a walk among scheduled changes, whose least cost nobody knows.
    static BenchRow withoutExpectation(BenchQuery query, std::string algorithm,
                                       const Outcome& outcome);

    /// Sets wasStopped, and the message that says so.
    void noteStop();

    /// Its place for a message, such as "den.scen row 4".
    std::string place() const;
    std::optional<double> agentCount() const;
    std::optional<double> lowerBound() const;

    /// Whether it counts as an answer, and its figures belong in statistics.
    bool isAcceptable() const { return verdict < Verdict::Wrong && searchSeconds; }
    /// For a search that reported none on its way, this is its answer.
    std::optional<TimedCost> firstSolution() const;
    /// A cost of its own over the expected one. Nothing unless both are of a path.
    std::optional<double> ratioOf(double ownCost) const;

    /// The scenario and row keep a query that is asked twice as two. It points into the row.
    using QueryKey = std::tuple<std::string_view, int, std::string_view>;
    /// A label gives the parameters, and stands for one build within any set of results.
    using Key = std::pair<QueryKey, std::string_view>;

    struct KeyHash
    {
        std::size_t operator()(const QueryKey& key) const;
        std::size_t operator()(const Key& key) const;
    };

    static QueryKey keyOf(const BenchQuery& query)
    {
        return {query.scenario, query.row, query.hash};
    }
    QueryKey queryKey() const { return {scenario, row, queryHash}; }
    Key key() const { return {queryKey(), algorithm}; }
};

/// The one row that stands for several runs of a query: the worst if their verdicts differ, and
/// with the median times.
BenchRow medianOf(std::vector<BenchRow> runs);

} // namespace pathscope
