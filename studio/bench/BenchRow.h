#pragma once

#include "bench/BenchPlan.h"
#include "formats/Table.h"
#include "trace/Outcome.h"

namespace pathscope {

/// Legal is for an answer whose cost cannot be compared with the grid's.
enum class Verdict { Optimal, Suboptimal, Legal, Wrong, Failed };

std::string_view idOf(Verdict verdict);
std::optional<Verdict> verdictOfId(std::string_view id);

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
    std::string message;                  ///< not kept in CSV
    std::optional<double> prepareSeconds; ///< of the instance that answered
    std::string mapHash;
    std::string queryHash;
    std::string algorithmHash;
    /// What the scenario gives, where that is not the true cost. As there, 0 may mean no path.
    std::optional<double> faultyScenarioCost;
    std::uint64_t faultyLine = 0; ///< where it gives that. Not kept in CSV
    bool wasStopped = false;      ///< by a limit, and yet it has an answer: its best until then

    /// If the answer disagrees with a scenario's cost, it is judged by `trueCost`, if given.
    static BenchRow of(const BenchQuery& query, std::string algorithm, const Outcome& outcome,
                       const std::function<double()>& trueCost = {});

    /// Sets wasStopped, and the message that says so.
    void noteStop();

    /// The columns that every file has.
    static TableRow leadingHeader();
    static TableRow header();
    TableRow fields() const;

    /// The scenario and row keep a query that is asked twice as two.
    using QueryKey = std::tuple<std::string, int, std::string>;
    /// A label gives the parameters, and stands for one build within any set of results.
    using Key = std::pair<QueryKey, std::string>;

    static QueryKey keyOf(const BenchQuery& query)
    {
        return {query.scenario, query.row, query.hash};
    }
    QueryKey queryKey() const { return {scenario, row, queryHash}; }
    Key key() const { return {queryKey(), algorithm}; }
};

/// A sentence on the scenarios that the rows have found to give wrong costs, if there are any.
Notes faultsOfScenarios(std::span<const BenchRow> rows);

} // namespace pathscope
