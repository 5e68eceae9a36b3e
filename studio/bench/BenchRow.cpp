#include "bench/BenchRow.h"

#include "base/Strings.h"

#include <set>

namespace pathscope {

namespace {

constexpr std::array<std::string_view, 5> verdictIds{"optimal", "suboptimal", "legal", "wrong",
                                                     "failed"};

double toleranceOf(const BenchQuery& query)
{
    // Scenarios round to two decimals or to six digits. Searches hold a cell's cost in a float.
    return query.isCostRounded ? std::max(0.0051, query.expectedCost * 5.1e-6)
                               : query.expectedCost * 1e-6;
}

bool agrees(double cost, const BenchQuery& query)
{
    const double expected = query.expectedCost;
    return expected == infiniteCost ? cost == expected
                                    : std::abs(cost - expected) <= toleranceOf(query);
}

Verdict judge(const Outcome& outcome, double cost, const BenchQuery& query)
{
    const double expected = query.expectedCost;
    if (!outcome.isComplete())
        return outcome.status == Status::InvalidPath ? Verdict::Wrong : Verdict::Failed;
    if (cost == infiniteCost && expected != infiniteCost)
        return outcome.followsTheMap() && !outcome.has(PATHSCOPE_INCOMPLETE) ? Verdict::Wrong
                                                                             : Verdict::Failed;
    // Water and cliffs stop steps, but neither lines nor the moves of a puzzle.
    const bool takesSteps = outcome.route && outcome.route->points.empty();
    if (cost != infiniteCost && !takesSteps)
        return Verdict::Legal;
    if (expected == infiniteCost)
        return cost == expected ? Verdict::Optimal : Verdict::Wrong;
    if (!outcome.followsTheMap())
        return Verdict::Legal;
    const double tolerance = toleranceOf(query);
    if (cost > expected + tolerance)
        return outcome.has(PATHSCOPE_OPTIMAL) ? Verdict::Wrong : Verdict::Suboptimal;
    return cost >= expected - tolerance || outcome.has(PATHSCOPE_ANY_ANGLE) ? Verdict::Optimal
                                                                            : Verdict::Wrong;
}

std::string finiteOrBlank(double value)
{
    return value == infiniteCost ? "" : fmt::format("{:.10g}", value);
}

} // namespace

std::string_view idOf(Verdict verdict)
{
    return verdictIds.at(std::size_t(verdict));
}

std::optional<Verdict> verdictOfId(std::string_view id)
{
    const auto* const found = std::ranges::find(verdictIds, id);
    return found == verdictIds.end() ? std::nullopt
                                     : std::optional(Verdict(found - verdictIds.begin()));
}

BenchRow BenchRow::of(const BenchQuery& query, std::string algorithm, const Outcome& outcome,
                      const std::function<double()>& trueCost)
{
    const double cost = outcome.cost().value_or(infiniteCost);
    if (trueCost && query.isCostRounded && outcome.isComplete() && !agrees(cost, query)) {
        BenchQuery mended = query;
        mended.expectedCost = trueCost();
        mended.isCostRounded = false;
        if (!agrees(mended.expectedCost, query)) {
            BenchRow row = of(mended, std::move(algorithm), outcome);
            row.faultyScenarioCost = query.expectedCost == infiniteCost ? 0 : query.expectedCost;
            row.faultyLine = query.line;
            return row;
        }
    }
    BenchRow row{.scenario = query.scenario,
                 .row = query.row,
                 .bucket = query.bucket,
                 .algorithm = std::move(algorithm),
                 .status = outcome.status,
                 .cost = cost,
                 .expectedCost = query.expectedCost,
                 .verdict = judge(outcome, cost, query),
                 .expanded = outcome.expanded,
                 .generated = outcome.generated,
                 .searchSeconds = outcome.searchSeconds,
                 .message = outcome.message,
                 .prepareSeconds = outcome.prepareSeconds,
                 .queryHash = query.hash};
    if (outcome.wasStopped)
        row.noteStop();
    return row;
}

void BenchRow::noteStop()
{
    wasStopped = true;
    message = Text::tr("it was stopped by a limit, and this is the best path that it had found");
}

TableRow BenchRow::leadingHeader()
{
    return {"scenario",      "row",     "bucket",   "algorithm", "status",        "cost",
            "expected_cost", "verdict", "expanded", "generated", "search_seconds"};
}

TableRow BenchRow::header()
{
    TableRow names = leadingHeader();
    names.insert(names.end(), {"prepare_seconds", "map_hash", "query_hash", "algorithm_hash",
                               "faulty_scenario_cost", "stopped"});
    return names;
}

TableRow BenchRow::fields() const
{
    return {scenario,
            std::to_string(row),
            std::to_string(bucket),
            algorithm,
            std::string(idOf(status)),
            finiteOrBlank(cost),
            finiteOrBlank(expectedCost),
            std::string(idOf(verdict)),
            std::to_string(expanded),
            std::to_string(generated),
            finiteOrBlank(searchSeconds.value_or(infiniteCost)),
            finiteOrBlank(prepareSeconds.value_or(infiniteCost)),
            mapHash,
            queryHash,
            algorithmHash,
            finiteOrBlank(faultyScenarioCost.value_or(infiniteCost)),
            wasStopped ? "1" : "0"};
}

Notes faultsOfScenarios(std::span<const BenchRow> rows)
{
    std::map<BenchRow::QueryKey, const BenchRow*> faults;
    std::set<std::string_view> scenarios;
    for (const BenchRow& row : rows) {
        if (row.faultyScenarioCost) {
            faults[row.queryKey()] = &row;
            scenarios.insert(row.scenario);
        }
    }
    if (faults.empty())
        return {};
    const BenchRow& first = *faults.begin()->second;
    const std::string place = first.faultyLine > 0
                                  ? Text::tr("line {0}", first.faultyLine)
                                  : Text::tr("row {0} (counted from 0)", first.row);
    return {Text::tr("{0} is at fault: {1} gives the cost {2}, but the true cost is {3}. "
                     "Answers are judged by the true cost. Such rows: {4}; scenarios with any: {5}",
                     first.scenario, place, shortNumber(first.faultyScenarioCost.value_or(0)),
                     first.expectedCost == infiniteCost ? Text::tr("infinite (no path)")
                                                        : shortNumber(first.expectedCost),
                     faults.size(), scenarios.size())};
}

} // namespace pathscope
